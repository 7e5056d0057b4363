#include "judge/checks/explanation.hpp"

#include <optional>

#include "judge/base/text.hpp"
#include "judge/checks/checked_build.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/faults.hpp"

namespace judge {
namespace {

// The first that can explain how the `plain` build failed. Sanitizers make frames larger, so a full
// stack explains only a crash. Any endless loop may make a counter overflow.
std::optional<Fault> first_fault(const RunResult& run, const Solution& solution,
                                 const Failure& plain) {
  for (const Fault& fault : faults_in(run, solution)) {
    if (fault.sort == Sort::range) continue;
    if (fault.sort == Sort::overflow && plain.over_a_limit()) break;
    if (fault.sort == Sort::full_stack && !plain.crashed()) break;
    return fault;
  }
  return std::nullopt;
}

// A stack as small as the verdict's shows an overflow that the checks' larger one would hide.
std::optional<Fault> address_fault(CheckedBuild& address, const Finding& finding,
                                   process::Limits within, process::Limits verdicts) {
  if (!address.trouble().empty()) return std::nullopt;
  const auto fault_within = [&](process::Limits limits) {
    return first_fault(address.run(finding.grid, limits), address.solution(), finding.failure);
  };
  std::optional<Fault> fault = fault_within(within);
  if (fault || finding.failure.run.ending != process::Ending::signalled) return fault;
  return fault_within({within.seconds, verdicts.megabytes});
}

// With unset variables filled, a steady answer that differs means that the program reads one.
Explanation compare(const RunResult& run, const CheckedBuild& undefined, const Finding& finding) {
  const Failure& plain = finding.failure;
  if (plain.over_a_limit()) return {};
  if (!run.succeeded() && !plain.same_kind({plain.expected, run}))
    return {{}, "didn't finish: " + ending_of(run, checked_limits)};
  const bool answered = plain.run.succeeded() && plain.kind() != Kind::extra_output;
  if (!answered || trimmed(run.out) == trimmed(plain.run.out)) return {};
  if (undefined.run(finding.grid, checked_limits).out == run.out) return {{}, "", true};
  return {{}, "didn't settle: their answer changes from run to run"};
}

Explanation by_running(const Finding& finding, const Solution& solution, process::Limits limits) {
  CheckedBuild undefined(solution, Checks::undefined);
  CheckedBuild address(solution, Checks::address);
  // A run that broke a limit is likely to go on for ever, and a fault that causes that comes early.
  const process::Limits within = finding.failure.over_a_limit()
                                     ? process::Limits{0.5, checked_limits.megabytes}
                                     : checked_limits;
  std::optional<RunResult> run;
  if (undefined.trouble().empty()) run = undefined.run(finding.grid, within);
  std::optional<Fault> fault = run ? first_fault(*run, solution, finding.failure) : std::nullopt;
  if (!fault || fault->sort == Sort::signal) {
    if (const auto better = address_fault(address, finding, within, limits)) fault = better;
  }
  if (fault) return {{fault->blame}};
  return run ? compare(*run, undefined, finding) : Explanation{{}, undefined.trouble()};
}

}  // namespace

Explanation explain(const Finding& finding, const Solution& solution, process::Limits limits) {
  Explanation found = by_running(finding, solution, limits);
  const bool doubts = found.undefined || !found.trouble.empty();
  if (!found.blames.empty() || !(doubts || finding.failure.over_a_limit())) return found;

  CheckedBuild warned(solution, Checks::warnings);
  if (const std::string& trouble = warned.trouble(); found.trouble.empty()) found.trouble = trouble;
  (found.undefined ? found.blames : found.warnings) =
      unset_variable(warned.message(), solution, doubts);
  if (finding.comes_and_goes && found.blames.empty()) found.undefined = false;  // it may be chance
  const bool returns_unchecked = !found.trouble.empty() || !solution.language().checks_returns;
  if (returns_unchecked && found.blames.empty())
    add_missing_returns(warned.message(), solution, found.warnings);
  return found;
}

}  // namespace judge
