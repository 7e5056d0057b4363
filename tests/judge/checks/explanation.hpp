// Looks for the line at fault when a C or C++ source has failed a board.
#pragma once

#include <string>

#include "judge/series/investigate.hpp"
#include "judge/solution/blame.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct Explanation {
  Blames blames = {};        // that a run bears out
  std::string trouble = {};  // why the checks didn't run, or didn't finish
  bool undefined = false;    // they change the answer
  Blames asides = {};        // that a run shows, but which may well not be the cause
  Blames warnings = {};      // that only the compiler gives

  bool found_any() const { return !blames.empty() || undefined; }
};

// It takes seconds. `limits` are those of the verdict.
Explanation explain(const Finding& finding, const Solution& solution, process::Limits limits);

}  // namespace judge
