// --save, which must never cost the user a file.
#pragma once

#include <string>
#include <vector>

namespace judge {

// Throws std::runtime_error unless the path can be written, and is new, a stream, or a file that is
// empty or holds a board and nothing more. It must be none of the `inputs`, by any name.
void check_saveable(const std::string& path, const std::vector<std::string>& inputs);

// Says whether it was saved, and tells why not.
bool save(const std::string& path, const std::string& text);

}  // namespace judge
