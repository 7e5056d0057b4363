#include "judge/checks/luck.hpp"

#include <stdexcept>
#include <utility>

#include "judge/base/printable.hpp"
#include "judge/checks/faults.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

constexpr double seconds_for_all_boards = 12;  // of CPU time

// Gathers what the runs of one checked build show.
struct Inspector {
  const Solution& solution;
  Luck luck = {};
  std::optional<NamedBoard> other_answer = {};  // the first board on which it was wrong
  double seconds = 0;

  std::optional<Failure> bad_index_in(const RunResult& run, const NamedBoard& board) {
    const Faults faults = settled(faults_in(run, solution));
    for (const auto& [blame, sort] : faults) {
      if (sort == Sort::bad_index && board.grid.size() <= largest_legal_size)
        return Failure{board.grid.solve().value(), {}, blame};
      if (sort != Sort::full_stack && !luck.doubt) luck.doubt = {board, {{blame}}};
    }
    const std::optional<Failure> failure = failure_of(run, board.grid);
    if (failure && failure->over_a_limit())
      throw std::runtime_error(ending_of(run, checked_limits));
    if (failure && run.succeeded() && !other_answer) other_answer = board;
    if (!run.succeeded() && !luck.doubt && luck.trouble.empty()) {
      luck.trouble = "didn't finish on " + board.name + ": " +
                     (faults.empty() ? ending_of(run, checked_limits) : "they filled the stack");
    }
    if ((seconds += run.cpu_seconds) > seconds_for_all_boards)
      throw std::runtime_error("they ran out of time after " + board.name);
    return std::nullopt;
  }
};

// Another build gave another answer, as when a variable is read unset.
std::optional<Doubt> doubt_about(const NamedBoard& board, const Solution& solution,
                                 process::Limits limits) {
  const int answer = board.grid.solve().value();
  const Failure as_it_passed = {answer, {{{}, std::to_string(answer), ""}}};
  const Explanation found = explain({board.grid, as_it_passed}, solution, limits);
  return found.found_any() ? std::optional(Doubt{board, found}) : std::nullopt;
}

Luck luck_with(CheckedBuild& build, const Solution& solution, const Boards& boards, Terms terms) {
  if (!build.trouble().empty()) return {{}, {}, build.trouble()};
  Inspector inspector = {solution};
  Luck& luck = inspector.luck;
  try {
    const auto examine = [&inspector](const RunResult& run, const NamedBoard& board) {
      return inspector.bad_index_in(run, board);
    };
    Outcome outcome = run_series(build.solution(), boards, {checked_limits, terms.jobs}, examine);
    if (outcome.failure) return {std::move(outcome), {}, ""};
  } catch (const process::Stopped&) {
    throw;  // an interrupted judging is never a pass
  } catch (const std::runtime_error& error) {
    luck.trouble = "didn't finish: " + escaped(error.what());
  }
  if (!luck.doubt && inspector.other_answer)
    luck.doubt = doubt_about(*inspector.other_answer, solution, terms.limits);
  return luck;
}

}  // namespace

// Where ASan can't build, start or finish, UBSan alone may still find something.
Luck LuckCheck::run(const Boards& boards, Terms terms) {
  Luck luck = luck_with(both_, solution_, boards, terms);
  if (luck.trouble.empty()) return luck;
  CheckedBuild light(solution_, Checks::light);
  Luck lighter = luck_with(light, solution_, boards, terms);
  if (lighter.bad_index) return lighter;
  if (!luck.doubt) luck.doubt = std::move(lighter.doubt);
  return luck;
}

}  // namespace judge
