// Sees whether a C or C++ source passed by luck, as when a bad index happens to do no harm.
#pragma once

#include <optional>
#include <string>

#include "judge/checks/checked_build.hpp"
#include "judge/checks/explanation.hpp"
#include "judge/series/series.hpp"

namespace judge {

struct Doubt {
  std::string board;  // on which the checks found it
  Explanation found;
};

struct Luck {
  std::optional<Outcome> bad_index;  // confirmed, on a legal board: a failure
  std::optional<Doubt> doubt;        // the first other finding: a warning
  std::string trouble;               // why the checks didn't run, or didn't finish
};

// `light` is the solution's build with Checks::light. `terms` are those of the verdict.
Luck check_for_luck(const Solution& solution, CheckedBuild& light, const Boards& boards,
                    Terms terms);

}  // namespace judge
