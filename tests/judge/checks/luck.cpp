#include "judge/checks/luck.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "judge/base/printable.hpp"
#include "judge/checks/sanitizer_reports.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

// Of CPU time, for all that follows the first build, which is made while the boards are judged.
constexpr int seconds_for_all_checks = 12;

struct Abandoned : std::runtime_error {  // what() is the trouble
  using std::runtime_error::runtime_error;
};

// Gathers what the runs of one checked build show.
struct CheckedRuns {
  const Solution& solution;
  double& seconds_left;
  std::int64_t boards;
  const process::Limits limits = {std::min(checked_limits.seconds, seconds_left),
                                  checked_limits.megabytes};
  Luck luck = {};
  std::optional<LuckWarning> wrong_answer = {};  // the first
  std::optional<LuckWarning> ends = {};  // of arrays, which are told only if nothing surer is found
  std::int64_t seen = 0;
  bool has_failed = false;

  std::optional<FailedRun> bad_index_in(const RunResult& run, const NamedBoard& board) {
    const SanitizerReports reports = settled(sanitizer_reports_in(run, solution));
    for (const SanitizerReport& report : reports) {
      if (report.fault == CheckedFault::bad_index && board.grid.size() <= largest_legal_size) {
        has_failed = true;
        return FailedRun{board.grid.solve().value(), {}, report.at_fault};
      }
      const bool is_doubtful = !report.may_be_an_address() && !report.may_come_of_the_checks();
      if (is_doubtful && !luck.warning) luck.warning = {board, {{report.at_fault}}};
    }
    note_ends(reports, board);
    const std::optional<FailedRun> failure = failure_of(run, board.grid);
    if (failure && run.succeeded() && !wrong_answer)
      wrong_answer = {board, {}, failure->what_was_seen(limits)};
    const bool broke_a_limit = failure && failure->over_a_limit();
    if (!run.succeeded() && luck.trouble.empty() && (broke_a_limit || !luck.warning))
      luck.trouble = "didn't finish on " + board.name + ": " + cause_of_death(run, reports);
    // ASan that hangs or can't start does so on every board.
    if (++seen == 1 && (broke_a_limit || asan_was_refused(run))) throw Abandoned(luck.trouble);
    if (!has_failed) spend(run.cpu_seconds, board);  // or giving up would lose that failure
    return std::nullopt;
  }

  // A harmless one shows on every board, so the board with the most lines is kept.
  void note_ends(const SanitizerReports& reports, const NamedBoard& board) {
    LinesAtFault lines;
    for (const SanitizerReport& report : reports) {
      if (report.fault == CheckedFault::end_of_elements && !has_line(lines, report.at_fault.line))
        lines.push_back(report.with_its_caveat());
    }
    if (lines.size() > (ends ? ends->found.causes.size() : 0)) ends = {board, {lines}};
  }

  // The next board may take as long as this one.
  void spend(double seconds, const NamedBoard& board) {
    seconds_left -= seconds;
    if (seen == boards || seconds_left >= seconds) return;
    seconds_left = 0;
    throw Abandoned("stopped early, after " + board.name + ", to stay within " +
                    std::to_string(seconds_for_all_checks) + " s of CPU time");
  }

  std::string cause_of_death(const RunResult& run, const SanitizerReports& reports) const {
    if (reports.empty() || !reports.back().may_come_of_the_checks())
      return why_unfinished(run, limits);
    return reports.back().fault == CheckedFault::full_stack ? "they filled the stack"
                                                            : "ASan refused a delete or a free";
  }
};

// Another build gave another answer, as when a variable is read unset.
CheckResults explain_answer(const support::Grid& grid, const Solution& solution,
                            process::Limits limits) {
  const int answer = grid.solve().value();
  const FailedRun as_it_passed = {answer, {{{}, std::to_string(answer), ""}}};
  return run_checks({grid, as_it_passed}, solution, limits);
}

Luck luck_with(CheckedBuild& build, const Solution& solution, const Boards& boards, Terms terms,
               double& seconds_left) {
  if (!build.trouble().empty()) return {{}, {}, build.trouble()};
  CheckedRuns runs = {solution, seconds_left, boards.count()};
  Luck& luck = runs.luck;
  try {
    const auto examine = [&runs](const RunResult& run, const NamedBoard& board) {
      return runs.bad_index_in(run, board);
    };
    Outcome outcome = run_series(build.solution(), boards, {runs.limits, terms.jobs}, examine);
    if (outcome.failure) return {std::move(outcome), {}, ""};
  } catch (const Abandoned& abandoned) {
    luck.trouble = abandoned.what();
  } catch (const process::Stopped&) {
    throw;  // an interrupted judging is never a pass
  } catch (const std::runtime_error& error) {
    luck.trouble = "didn't finish: " + escaped(error.what());
  }
  if (!luck.warning && runs.wrong_answer) {
    luck.warning = runs.wrong_answer;
    if (seconds_left > 0)
      luck.warning->found = explain_answer(luck.warning->board.grid, solution, terms.limits);
  }
  if (!luck.warning) luck.warning = runs.ends;
  return luck;
}

}  // namespace

// Where ASan can't build, start or finish, UBSan alone may still find something.
Luck LuckCheck::run(const Boards& boards, Terms terms) {
  double seconds_left = seconds_for_all_checks;
  Luck luck = luck_with(both_, solution_, boards, terms, seconds_left);
  if (luck.trouble.empty() || seconds_left <= solution_.build_seconds()) return luck;
  CheckedBuild light(solution_, Checks::light);
  if (!light.trouble().empty() || (seconds_left -= light.cpu_seconds()) <= 0) return luck;
  Luck lighter = luck_with(light, solution_, boards, terms, seconds_left);
  if (lighter.bad_index) return lighter;
  if (!luck.warning) luck.warning = std::move(lighter.warning);
  return luck;
}

}  // namespace judge
