// Sees whether a C or C++ source passed by luck, as when a bad index happens to do no harm.
#pragma once

#include <optional>
#include <string>

#include "judge/checks/check_results.hpp"
#include "judge/checks/checked_build.hpp"
#include "judge/series/series.hpp"

namespace judge {

struct LuckWarning {
  NamedBoard board;  // on which the checks found it
  CheckResults found;
  std::string wrong_answer = {};  // of the checked build, as "expected 2, got 3", if that is all
};

struct Luck {
  std::optional<Outcome> bad_index;    // on a legal board: a failure
  std::optional<LuckWarning> warning;  // the first other finding: a warning
  std::string trouble;                 // why the checks didn't run, or didn't finish
};

// Its build starts at once, so make it before the boards run.
class LuckCheck {
 public:
  explicit LuckCheck(const Solution& solution) : solution_(solution) {}

  // Runs the checks on each board, up to the first bad index or the end of their time. `terms` are
  // those of the verdict.
  Luck run(const Boards& boards, Terms terms);

 private:
  const Solution& solution_;
  CheckedBuild both_{solution_, Checks::both};
};

}  // namespace judge
