#include "judge/checks/luck.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "judge/base/printable.hpp"
#include "judge/checks/faults.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

constexpr double all_boards_seconds = 8;  // of CPU time
constexpr std::size_t most_closer_looks = 4;

using Faults = std::vector<Fault>;

std::optional<Blame> first_of(const Faults& faults, bool (*fits)(Sort)) {
  const auto fault =
      std::find_if(faults.begin(), faults.end(), [&](const Fault& one) { return fits(one.sort); });
  return fault == faults.end() ? std::nullopt : std::optional(fault->blame);
}

bool is_confirmed(Sort sort) { return sort == Sort::bad_index; }
bool is_unconfirmed(Sort sort) { return sort == Sort::doubtful_index || sort == Sort::range; }
bool is_worth_a_warning(Sort sort) { return sort != Sort::range && sort != Sort::full_stack; }

// Examines each run of the light build.
class Inspector {
 public:
  Inspector(const Solution& solution, process::Limits limits)
      : solution_(solution), limits_(limits) {}

  std::optional<Failure> examine(const RunResult& run, const NamedBoard& board) {
    const std::optional<Failure> failure = failure_of(run, board.grid);
    Faults faults = faults_in(run, solution_);
    const bool is_over = failure && failure->over_a_limit();
    const bool is_unclear = failure || first_of(faults, is_unconfirmed);
    if (is_unclear && !is_over && !first_of(faults, is_confirmed)) look_closer(run, board, faults);

    const std::optional<Blame> bad_index = first_of(faults, is_confirmed);
    if (bad_index && board.grid.size() <= largest_legal_size)
      return Failure{board.grid.solve().value(), {}, bad_index};
    if (!doubt_) doubt_ = doubt_about(faults, failure, board);
    if (is_over) throw std::runtime_error(ending_of(run, checked_limits));
    if ((spent_ += run.cpu_seconds) > all_boards_seconds)
      throw std::runtime_error("they ran out of time after " + board.name);
    return std::nullopt;
  }

  const std::optional<Doubt>& doubt() const { return doubt_; }

 private:
  // The light build gives no line for an assertion, and can't see what a pointer touches. ASan is
  // slow, so it gets only the first board with each symptom, and that board when it comes again.
  void look_closer(const RunResult& run, const NamedBoard& board, Faults& faults) {
    std::string symptom = ending_of(run, checked_limits) + (run.succeeded() ? "" : run.err);
    for (const Fault& fault : faults) symptom += ' ' + std::to_string(fault.blame.line);
    if (looked_at_.size() < most_closer_looks) looked_at_.emplace(symptom, board.name);
    const auto first = looked_at_.find(symptom);
    if (first == looked_at_.end() || first->second != board.name) return;
    if (!address_) address_.emplace(solution_, Checks::address);
    if (!address_->trouble().empty()) return;
    for (const Fault& fault : faults_in(address_->run(board.grid, checked_limits), solution_))
      faults.push_back(fault);
  }

  std::optional<Doubt> doubt_about(const Faults& faults, const std::optional<Failure>& failure,
                                   const NamedBoard& board) {
    if (const auto blame = first_of(faults, is_worth_a_warning))
      return Doubt{board.name, {{*blame}}};
    if (!failure || !failure->run.succeeded() || std::exchange(explained_, true))
      return std::nullopt;
    // Another build gave another answer, as when a variable is read unset.
    const Failure as_it_passed = {failure->expected, {{{}, std::to_string(failure->expected), ""}}};
    const Explanation found = explain({board.grid, as_it_passed}, solution_, limits_);
    return found.found_any() ? std::optional(Doubt{board.name, found}) : std::nullopt;
  }

  const Solution& solution_;
  process::Limits limits_;
  std::optional<CheckedBuild> address_;
  std::map<std::string, std::string> looked_at_;  // the board for each symptom
  std::optional<Doubt> doubt_;
  bool explained_ = false;
  double spent_ = 0;
};

}  // namespace

Luck check_for_luck(const Solution& solution, CheckedBuild& light, const Boards& boards,
                    Terms terms) {
  Luck luck;
  Inspector inspector(solution, terms.limits);
  const auto examine = [&inspector](const RunResult& run, const NamedBoard& board) {
    return inspector.examine(run, board);
  };
  try {
    luck.trouble = light.trouble();
    if (!luck.trouble.empty()) return luck;
    Outcome outcome = run_series(light.solution(), boards, {checked_limits, terms.jobs}, examine);
    if (outcome.failure) luck.bad_index = std::move(outcome);
  } catch (const process::Stopped&) {
    throw;  // an interrupted judging is never a pass
  } catch (const std::runtime_error& error) {
    luck.trouble = "didn't finish: " + escaped(error.what());
  }
  luck.doubt = inspector.doubt();
  return luck;
}

}  // namespace judge
