// The variables with which a FILE is built and run.
#pragma once

namespace judge {

// Unsets all of this process's variables but those that say where tools, headers and libraries are,
// since any other might change a verdict. Sets a UTF-8 locale, which Java needs for a Korean class
// name.
void keep_only_tool_variables();

}  // namespace judge
