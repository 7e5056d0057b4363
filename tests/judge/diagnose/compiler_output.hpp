// Finds the user's line, and the cause, in what compilers and sanitizers print.
#pragma once

#include "judge/solution/solution.hpp"
#include "judge/solution/verdict.hpp"

namespace judge {

struct Blame {
  std::size_t line;  // from 1; a blame of line 0 is left unsaid
  std::string cause;
};
using Blames = std::vector<Blame>;

// The first error, unless it is on a line of the user's and among the lines that are shown.
Blames hidden_error(const std::string& message, const std::string& name, std::size_t lines_shown);

// The first fault in a run with sanitizers that can explain how the `plain` build failed.
Blames sanitizer_stop(const std::string& err, const Solution& solution, Kind plain);

// From a compiler's warnings. Right programs often get those that say "may", so these count only
// where there are other `doubts`.
Blames unset_variable(const std::string& message, const Solution& solution, bool doubts);
void add_missing_returns(const std::string& message, const Solution& solution, Blames& found);

}  // namespace judge
