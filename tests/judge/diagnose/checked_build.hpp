// Builds a C or C++ source again with checks, to find its faults. It has no part in the verdict.
#pragma once

#include "judge/boards/boards.hpp"
#include "judge/diagnose/compiler_output.hpp"
#include "judge/series/investigate.hpp"

namespace judge {

struct Explanation {
  Blames blames = {};        // that a run bears out
  std::string trouble = {};  // why the checks didn't run, or didn't finish
  bool undefined = false;    // they change the answer
  Blames warnings = {};      // that only the compiler gives
  std::string board = {};    // after a pass, the one that they stopped on
};

// Starts to build at once, in a folder of its own, so that the judged program stays as it is.
struct Rebuild {
  explicit Rebuild(const Solution& judged);  // with the lighter checks, for a pass
  Rebuild(const Solution& judged, const std::string& flags);
  std::string finish();  // waits for it, and gives the trouble: empty if it built

  Solution copy;
  process::Limits limits;
  process::Job job;
  process::Result build;  // once finished
};

// Neither throws. `limits` are those of the verdict.
Explanation explain(const Finding& finding, const Solution& solution, process::Limits limits);
Explanation doubt_pass(Boards boards, const Solution& solution, process::Limits limits,
                       Rebuild& checked);

}  // namespace judge
