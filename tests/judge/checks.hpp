// Rebuilds a C or C++ source with checks, to say why it failed. It has no part in the verdict.
#pragma once

#include "judge/blame.hpp"
#include "judge/investigate.hpp"
#include "judge/solution.hpp"

namespace judge {

struct Explanation {
  Blames blames;
  bool undefined = false;  // the checked build gave another answer
};

// Takes 8 s at most, and never throws. It replaces the built program.
Explanation explain(const Finding& finding, const Solution& solution);

}  // namespace judge
