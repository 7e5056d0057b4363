#include "judge/series/investigate.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <exception>

#include "judge/base/console.hpp"
#include "judge/series/shrink.hpp"
#include "judge/solution/run.hpp"

namespace judge {
namespace {

using support::Grid;

constexpr double patience = 28;  // seconds, unless one run needs more
constexpr int most_reruns = 5;

struct SmallestFailure {
  ShrunkFailure best;
  const Trial& trial;
  const std::function<double()>& clock;
  double deadline = clock() + patience;

  double time_left() const { return deadline - clock(); }
  double one_run() const { return best.failure.run.clock_seconds; }

  void shrink_best() {
    const auto spare = [this] {  // the rest is kept for running the final board again
      return time_left() - std::max(2 * one_run(), 3.0);
    };
    const auto still_fails = [&](const Grid& grid) {
      const std::optional<FailedRun> failure = trial(grid, spare());
      if (!failure || !failure->same_kind(best.failure)) return false;
      best = {grid, *failure};
      return true;
    };
    shrink(best.grid, still_fails, [&] { return spare() > one_run(); });
  }

  bool repeats() const {
    for (int reruns = 0; reruns < most_reruns; ++reruns) {
      const std::optional<FailedRun> again = trial(best.grid, HUGE_VAL);
      if (!again || !again->same_kind(best.failure)) return false;
      if (time_left() < one_run()) break;
    }
    return true;
  }
};

}  // namespace

bool is_worth_shrinking(const Outcome& failed) {
  if (failed.only_beside_others) return false;
  const FailedRun& failure = failed.failure.value();
  const bool logs = failed.boards == 1 && !failure.run.err.empty() && !failure.crashed();
  const bool logs_to_stdout =
      !failed.board.path.empty() && failure.kind() == FailureKind::extra_output;
  return failure.lies_in_the_route() && failed.board.grid.size() <= largest_legal_size && !logs &&
         !logs_to_stdout;
}

ShrunkFailure investigate(const Outcome& failed, const Trial& trial,
                          const std::function<double()>& clock) {
  SmallestFailure smallest = {{failed.board.grid, failed.failure.value()}, trial, clock};
  ShrunkFailure& best = smallest.best;
  try {
    if (is_worth_shrinking(failed)) smallest.shrink_best();
    best.comes_and_goes =
        failed.only_beside_others || (best.failure.lies_in_the_route() && !smallest.repeats());
  } catch (const std::exception& error) {
    best.cut_short = error.what();
  }
  return best;
}

ShrunkFailure investigate(const Outcome& failed, const Solution& solution, process::Limits limits) {
  const auto trial = [&](const Grid& grid, double seconds) {
    show_progress("now at " + dimensions(grid));
    process::Limits within = limits;
    within.clock_seconds = std::min(limits.clock_seconds, seconds);
    return failure_of(Run(solution, grid.text(), within).finish(), grid);
  };
  return investigate(failed, trial, [] {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double>(now).count();
  });
}

}  // namespace judge
