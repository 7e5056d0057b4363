// Finds the user's line, and the cause, in a compiler's errors and warnings.
#pragma once

#include <cstddef>
#include <string>

#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

// From the first place such as Main.cpp:12, or 0.
std::size_t line_named(const std::string& text, const std::string& name);

// In any language, with the user's line that led to it, or 0. If none stands out, the first line.
LineAtFault first_error(const std::string& message, const std::string& name);

// The same, unless it is on a line of the user's and among the lines that are shown.
LinesAtFault hidden_error(const std::string& message, const std::string& name,
                          std::size_t lines_shown);

// Right programs often get the warnings that say "may", so those count only where there are other
// `doubts`.
LinesAtFault unset_variable(const std::string& message, const Solution& solution, bool doubts);
void add_missing_returns(const std::string& message, const Solution& solution, LinesAtFault& found);

}  // namespace judge
