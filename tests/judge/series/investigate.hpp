// Turns a failed board into a small one that fails in the same way.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "judge/series/series.hpp"
#include "judge/solution/verdict.hpp"
#include "support/grid.hpp"

namespace judge {

struct ShrunkFailure {
  support::Grid grid;
  FailedRun failure;  // on that grid
  bool comes_and_goes = false;
  std::string cut_short = {};  // by what, if the investigation didn't finish
};

// Not after a limit or a bad index, for a board that passes alone, above N = 50, or where the user
// is debugging on this board.
bool is_worth_shrinking(const Outcome& failed);

// Shrinks the board if that is worth it, and sees whether the failure repeats. A limit or a bad
// index is given back at once. If a run throws, the smallest board so far is kept.
ShrunkFailure investigate(const Outcome& failed, const Solution& solution, process::Limits limits);

// The same for any way to run a board, within a number of seconds on `clock`. nullopt is a pass.
using Trial = std::function<std::optional<FailedRun>(const support::Grid&, double)>;
ShrunkFailure investigate(const Outcome& failed, const Trial& trial,
                          const std::function<double()>& clock);

}  // namespace judge
