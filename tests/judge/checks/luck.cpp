#include "judge/checks/luck.hpp"

#include <map>
#include <stdexcept>
#include <utility>

#include "judge/base/printable.hpp"
#include "judge/checks/faults.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

constexpr double seconds_for_a_build = 8;  // of CPU time, on all its boards

// Gathers what the checked runs show.
class Inspector {
 public:
  explicit Inspector(const Solution& solution) : solution_(solution) {}

  // One build that can't run doesn't stop the other.
  void inspect(CheckedBuild& build, const Boards& boards, int jobs) try {
    if (!build.trouble().empty()) return note(build.trouble());
    double spent = 0;
    const auto examine = [&](const RunResult& run, const NamedBoard& board) {
      std::optional<Failure> failure = bad_index_in(run, board);
      if (!failure && (spent += run.cpu_seconds) > seconds_for_a_build)
        throw std::runtime_error("they ran out of time after " + board.name);
      return failure;
    };
    Outcome outcome = run_series(build.solution(), boards, {checked_limits, jobs}, examine);
    if (outcome.failure) luck.bad_index = std::move(outcome);
  } catch (const process::Stopped&) {
    throw;  // an interrupted judging is never a pass
  } catch (const std::runtime_error& error) {
    note("didn't finish: " + escaped(error.what()));
  }

  Luck luck;
  std::optional<NamedBoard> other_answer;  // the first on which a checked build was wrong
  std::string death;                       // the first of a checked run, which a doubt explains

 private:
  std::optional<Failure> bad_index_in(const RunResult& run, const NamedBoard& board) {
    Faults& on_board = faults_[board.grid.rows];
    for (const Fault& fault : faults_in(run, solution_)) on_board.push_back(fault);
    const Faults faults = settled(on_board);
    for (const auto& [blame, sort] : faults) {
      if (sort == Sort::bad_index && board.grid.size() <= largest_legal_size)
        return Failure{board.grid.solve().value(), {}, blame};
      if (sort != Sort::full_stack && !luck.doubt) luck.doubt = {board, {{blame}}};
    }
    if (const std::optional<Failure> failure = failure_of(run, board.grid)) {
      if (failure->over_a_limit()) throw std::runtime_error(ending_of(run, checked_limits));
      if (run.succeeded() && !other_answer) other_answer = board;
      if (!run.succeeded() && death.empty()) {
        death = "didn't finish on " + board.name + ": " +
                (faults.empty() ? ending_of(run, checked_limits) : "they filled the stack");
      }
    }
    return std::nullopt;
  }

  void note(const std::string& trouble) {
    if (luck.trouble.empty()) luck.trouble = trouble;
  }

  const Solution& solution_;
  std::map<std::vector<std::string>, Faults> faults_;  // of both builds, by the board's rows
};

// Another build gave another answer, as when a variable is read unset.
std::optional<Doubt> doubt_about(const NamedBoard& board, const Solution& solution,
                                 process::Limits limits) {
  const int answer = board.grid.solve().value();
  const Failure as_it_passed = {answer, {{{}, std::to_string(answer), ""}}};
  const Explanation found = explain({board.grid, as_it_passed}, solution, limits);
  return found.found_any() ? std::optional(Doubt{board, found}) : std::nullopt;
}

}  // namespace

Luck LuckCheck::run(const Boards& boards, Terms terms) {
  Inspector inspector(solution_);
  Luck& luck = inspector.luck;
  for (CheckedBuild* build : {&undefined_, &address_}) {
    inspector.inspect(*build, boards, terms.jobs);
    if (luck.bad_index) return {std::move(luck.bad_index), {}, ""};
  }
  if (!luck.doubt && inspector.other_answer)
    luck.doubt = doubt_about(*inspector.other_answer, solution_, terms.limits);
  if (!luck.doubt && luck.trouble.empty()) luck.trouble = inspector.death;
  return luck;
}

}  // namespace judge
