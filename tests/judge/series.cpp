#include "judge/series.hpp"

#include <chrono>

#include "judge/console.hpp"
#include "judge/control.hpp"

namespace judge {
namespace {

constexpr std::size_t most_forgiven = 2;  // more stalls than this are the solution's own

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

Outcome run_series(const Solution& solution, Boards boards, process::Limits limits, bool alone) {
  Outcome outcome;
  NamedBoard& board = outcome.origin;
  const auto attempt = [&](const support::Grid& grid, double seconds) {
    const process::Result run = solution.run(grid.text(), {seconds, limits.megabytes});
    std::optional<Failure> failure = failure_of(run, grid);
    if (failure) return failure;
    if (run.own_seconds() >= outcome.seconds) outcome.slowest = board.name;
    outcome.seconds = std::max(outcome.seconds, run.own_seconds());
    outcome.megabytes = std::max(outcome.megabytes, run.megabytes);
    return failure;
  };
  const Trial trial = [&](const support::Grid& grid, double seconds) {
    show_progress("now at " + dimensions(grid));
    return attempt(grid, seconds);
  };
  const auto announce = [&](bool certain) {
    if (!alone) return;
    tell(certain ? "found a failure on " + board.name + "; shrinking it (Ctrl-C reports it now)"
                 : "a run on " + board.name + " was over the time limit; running it again");
  };
  const double start = now();
  for (std::int64_t done = 0; done < boards.count() && !outcome.finding; ++done) {
    board = boards.next();
    show_progress("board " + std::to_string(done + 1) + " of " + std::to_string(boards.count()) +
                  ", " + dimensions(board.grid) + time_left(done, boards.count(), now() - start));
    const std::optional<Failure> failure = attempt(board.grid, limits.seconds);
    if (!failure) continue;
    if (done == 0 && !solution.runs_here()) check_tools(solution.language());
    const bool forgives = outcome.forgiven.size() < most_forgiven;
    outcome.finding = investigate({board.grid, *failure}, {limits.seconds, trial, now, announce,
                                                           alone, forgives, board.given});
    if (!outcome.finding) outcome.forgiven.push_back(board.name);
  }
  return outcome;
}

}  // namespace judge
