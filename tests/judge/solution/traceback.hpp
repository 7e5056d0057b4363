// Finds an exception, and the user's line, in what a program printed. Each language's record says
// what its exceptions look like.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "judge/solution/languages.hpp"
#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/run.hpp"

namespace judge {

// The last exception that passed through the source, or else the last of all, at line 0. The cause
// is its first line. `name` is that of the source as it ran, such as Main.py, and it has `lines`.
std::optional<LineAtFault> last_exception(const std::string& printed, const Traces& traces,
                                          const std::string& name = "", std::size_t lines = 0);

// The same for a run. `source` is the solution's own, or the one that its COMMAND names.
std::optional<LineAtFault> exception_in(const RunResult& run, const Source& source,
                                        const Solution& solution);

// Without its message, and in any language, since a script may start any. Empty if there is none.
std::string exception_name(const std::string& printed);

}  // namespace judge
