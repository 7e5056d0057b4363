// Finds the user's line in what Python, the JVM and Node print of an uncaught exception.
#pragma once

#include "judge/diagnose/compiler_output.hpp"

namespace judge {

// `name` is that of the source as it ran, such as Main.py. The cause is the exception's first line.
Blames uncaught_exception(const process::Result& run, const Source& source,
                          const std::string& name);

}  // namespace judge
