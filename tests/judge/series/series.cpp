#include "judge/series/series.hpp"

#include <chrono>
#include <csignal>
#include <list>

#include "judge/base/console.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/toolchain_check.hpp"

namespace judge {
namespace {

constexpr std::size_t most_forgiven = 2;  // more stalls than this are the solution's own

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Other runs can take its time, or so much memory that the system kills it.
bool may_come_from_load(const Failure& failure) {
  return failure.over_a_limit() ||
         (failure.run.ending == process::Ending::signalled && failure.run.code == SIGKILL);
}

struct Attempt {
  Attempt(NamedBoard on, const Solution& solution, process::Limits limits)
      : board(std::move(on)), run(solution, board.grid.text(), limits) {}

  NamedBoard board;
  Run run;
  bool crowded = false;  // another run was beside it
};

class Series {
 public:
  Series(const Solution& solution, Boards boards, Terms terms)
      : solution_(solution), boards_(std::move(boards)), terms_(terms) {}

  // nullopt if a run failed beside others and not alone: that was our load, or it comes and goes.
  std::optional<Outcome> run() {
    outcome_.boards = boards_.count();
    while (std::optional<Failure> failure = first_failure()) {
      const NamedBoard& board = outcome_.origin;
      if (started_ == 1 && !solution_.runs_here()) check_tools(solution_.language());
      const std::optional<Failure> alone =
          crowded_ ? trial(board.grid, terms_.limits.seconds) : failure;
      // No load makes a run need four times as much of a CPU.
      const bool spins = !alone && failure->spun() && 4 * last_seconds_ < terms_.limits.seconds;
      if (may_come_from_load(*failure) && !spins) failure = alone;
      if (failure) outcome_.finding = look_into(*failure);
      if (auto& found = outcome_.finding; found && !alone && found->grid.rows == board.grid.rows) {
        found->comes_and_goes = true;
        found->crowded = !spins;
      }
      if (outcome_.finding) break;
      if (crowded_) {
        tell("a run on " + board.name +
             " failed beside others, but not alone; starting again, as with --jobs 1");
        return std::nullopt;
      }
      outcome_.forgiven.push_back(board.name);
    }
    return std::move(outcome_);
  }

 private:
  // In the order of the boards. It leaves the failure's board in outcome_, and nothing running.
  std::optional<Failure> first_failure() {
    std::optional<Failure> first;
    std::list<Attempt> running;
    for (fill(running); !running.empty();) {
      std::vector<const process::Job*> jobs;
      for (const Attempt& attempt : running) jobs.push_back(&attempt.run.job());
      const auto one = std::next(running.begin(), std::ptrdiff_t(process::Job::first_to_end(jobs)));
      const std::optional<process::Result> result = one->run.wait();
      if (!result) continue;
      std::optional<Failure> failure = judged(*result, one->board.grid, one->board.name);
      if (failure) {
        first = failure;
        outcome_.origin = std::move(one->board);
        crowded_ = one->crowded;
      }
      running.erase(one, failure ? running.end() : std::next(one));
      if (!first) fill(running);
    }
    return first;
  }

  // The first board runs alone: most solutions that fail do so there, as do broken tools.
  void fill(std::list<Attempt>& running) {
    const std::int64_t count = boards_.count();
    for (const int most = started_ == 0 ? 1 : terms_.jobs;
         started_ < count && int(running.size()) < most; ++started_) {
      const Attempt& next = running.emplace_back(boards_.next(), solution_, terms_.limits);
      show_progress("board " + std::to_string(started_ + 1) + " of " + std::to_string(count) +
                    ", " + dimensions(next.board.grid) +
                    time_left(started_, count, now() - start_));
    }
    for (Attempt& attempt : running) attempt.crowded = attempt.crowded || running.size() > 1;
  }

  std::optional<Failure> judged(const process::Result& run, const support::Grid& grid,
                                const std::string& name) {
    if (std::optional<Failure> failure = failure_of(run, grid)) return failure;
    last_seconds_ = run.own_seconds();
    if (outcome_.boards == 1) outcome_.pass = run;
    if (run.own_seconds() >= outcome_.seconds) outcome_.slowest = name;
    outcome_.seconds = std::max(outcome_.seconds, run.own_seconds());
    outcome_.megabytes = std::max(outcome_.megabytes, run.megabytes);
    return std::nullopt;
  }

  std::optional<Failure> trial(const support::Grid& grid, double seconds) {
    show_progress("now at " + dimensions(grid));
    return judged(Run(solution_, grid.text(), {seconds, terms_.limits.megabytes}).finish(), grid,
                  outcome_.origin.name);
  }

  std::optional<Finding> look_into(const Failure& failure) {
    const NamedBoard& board = outcome_.origin;
    const bool logs = outcome_.boards == 1 && !failure.run.err.empty() && !failure.crashed();
    const bool keeps = logs || (board.given && failure.kind() == Kind::extra_output);
    const std::string next = keeps ? "; running it again" : "; shrinking it";
    const auto announce = [&](bool certain) {
      if (!terms_.announces) return;
      tell(certain ? "found a failure on " + board.name + next + " (Ctrl-C reports it now)"
                   : "a run on " + board.name + " was over the time limit; running it again");
    };
    const auto again = [this](const support::Grid& grid, double seconds) {
      return trial(grid, seconds);
    };
    const bool forgives = outcome_.forgiven.size() < most_forgiven;
    return investigate({board.grid, failure}, {terms_.limits.seconds, again, now, announce,
                                               terms_.shrinks, forgives, keeps});
  }

  const Solution& solution_;
  Boards boards_;
  Terms terms_;
  Outcome outcome_;
  std::int64_t started_ = 0;
  bool crowded_ = false;     // the run of the last failure
  double last_seconds_ = 0;  // of the last run that passed
  double start_ = now();
};

}  // namespace

// Boards are copied only where runs can overlap, since each run inherits our size.
Outcome run_series(const Solution& solution, Boards boards, Terms terms) try {
  if (terms.jobs > 1 && boards.count() > 2) {
    if (std::optional<Outcome> outcome = Series(solution, boards, terms).run()) return *outcome;
  }
  terms.jobs = 1;
  return Series(solution, std::move(boards), terms).run().value();
} catch (const std::system_error& error) {
  const int code = error.code().value();
  if (terms.jobs == 1 || (code != EMFILE && code != ENFILE && code != EAGAIN)) throw;
  throw std::runtime_error(error.what() + std::string("; give --jobs a lower number"));
}

}  // namespace judge
