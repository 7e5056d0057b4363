#include "judge/series/series.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <iterator>
#include <list>
#include <stdexcept>
#include <system_error>
#include <utility>
#include <vector>

#include "judge/base/console.hpp"

namespace judge {
namespace {

struct Attempt {
  Attempt(NamedBoard on, std::int64_t at, const Solution& solution, process::Limits limits)
      : board(std::move(on)), place(at), run(solution, board.grid.text(), limits) {}

  NamedBoard board;
  std::int64_t place;
  Run run;
};

// One pass over the boards, with up to `terms.jobs` of them running at a time.
class Pass {
 public:
  Pass(const Solution& solution, Boards boards, Terms terms)
      : solution_(solution), boards_(std::move(boards)), terms_(terms) {}

  // After a failure, only the earlier boards go on, since one of them may fail too.
  Outcome run(const Examiner& examine) {
    outcome_.boards = boards_.count();
    for (start_more(); !running_.empty(); start_more()) {
      const auto attempt = first_to_end();
      std::optional<RunResult> result = attempt->run.wait();
      if (!result) continue;
      if (std::optional<FailedRun> failure = examine(*result, attempt->board)) {
        outcome_.failure = std::move(failure);
        outcome_.board = std::move(attempt->board);
        outcome_.place = attempt->place;
        if (!outcome_.failure->may_come_of_load()) lasting_ = outcome_;
        running_.erase(attempt, running_.end());
      } else {
        note_pass(std::move(*result), std::move(attempt->board));
        running_.erase(attempt);
      }
    }
    return std::move(outcome_);
  }

  // The earliest failure that load can't have caused, even if an earlier board failed too.
  const std::optional<Outcome>& lasting() const { return lasting_; }

 private:
  // The first board runs alone: most solutions that fail do so there, as do broken tools.
  void start_more() {
    const auto most = std::size_t(started_ == 0 ? 1 : terms_.jobs);
    while (!outcome_.failure && started_ < boards_.count() && running_.size() < most) {
      const Attempt& next =
          running_.emplace_back(boards_.next(), started_, solution_, terms_.limits);
      const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
      show_progress("board " + std::to_string(started_ + 1) + " of " +
                    std::to_string(boards_.count()) + ", " + dimensions(next.board.grid) +
                    time_left(started_, boards_.count(), spent.count()));
      ++started_;
    }
  }

  std::list<Attempt>::iterator first_to_end() {
    std::vector<const process::Job*> jobs;
    for (const Attempt& attempt : running_) jobs.push_back(&attempt.run.job());
    return std::next(running_.begin(), std::ptrdiff_t(process::Job::first_to_end(jobs)));
  }

  void note_pass(RunResult run, NamedBoard board) {
    outcome_.megabytes = std::max(outcome_.megabytes, run.megabytes);
    if (outcome_.failure || run.cpu_seconds < outcome_.slowest.cpu_seconds) return;
    outcome_.slowest = std::move(run);
    outcome_.board = std::move(board);
  }

  const Solution& solution_;
  Boards boards_;
  Terms terms_;
  std::list<Attempt> running_;  // in the order of the boards
  std::int64_t started_ = 0;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Outcome outcome_;
  std::optional<Outcome> lasting_;
};

Outcome seen_only_beside_others(Outcome failed) {
  failed.only_beside_others = true;
  return failed;
}

}  // namespace

std::optional<FailedRun> by_its_answer(const RunResult& run, const NamedBoard& board) {
  return failure_of(run, board.grid);
}

Outcome run_series(const Solution& solution, const Boards& boards, Terms terms,
                   const Examiner& examine) try {
  Pass side_by_side(solution, boards, terms);
  Outcome outcome = side_by_side.run(examine);
  const bool ran_alone = terms.jobs == 1 || outcome.place == 0;
  if (!outcome.failure || outcome.failure->bad_index || ran_alone) return outcome;

  const NamedBoard& board = outcome.board;
  if (auto alone = examine(Run(solution, board.grid.text(), terms.limits).finish(), board)) {
    outcome.failure = std::move(alone);
    return outcome;
  }
  if (!outcome.failure->may_come_of_load()) return seen_only_beside_others(outcome);

  Outcome one_at_a_time = Pass(solution, boards, {terms.limits, 1}).run(examine);
  if (!one_at_a_time.failure && side_by_side.lasting())
    return seen_only_beside_others(*side_by_side.lasting());
  one_at_a_time.disturbed = board.name;
  return one_at_a_time;
} catch (const std::system_error& error) {
  const int code = error.code().value();
  if (terms.jobs == 1 || (code != EMFILE && code != ENFILE && code != EAGAIN)) throw;
  throw std::runtime_error(error.what() + std::string("; give --jobs a lower number"));
}

}  // namespace judge
