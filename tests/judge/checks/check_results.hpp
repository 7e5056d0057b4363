// Looks for the line at fault when a C or C++ source has failed a board.
#pragma once

#include <string>

#include "judge/series/investigate.hpp"
#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct CheckResults {
  LinesAtFault causes = {};    // that a run bears out
  std::string trouble = {};    // why the checks didn't run, or didn't finish
  bool undefined = false;      // they change the answer
  LinesAtFault asides = {};    // that a run shows, but which may well not be the cause
  LinesAtFault warnings = {};  // that only the compiler gives

  bool found_any() const { return !causes.empty() || undefined; }
};

// It takes seconds. `limits` are those of the verdict.
CheckResults run_checks(const ShrunkFailure& shrunk, const Solution& solution,
                        process::Limits limits);

}  // namespace judge
