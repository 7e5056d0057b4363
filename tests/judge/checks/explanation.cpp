#include "judge/checks/explanation.hpp"

#include <algorithm>
#include <optional>

#include "judge/base/text.hpp"
#include "judge/checks/checked_build.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/faults.hpp"

namespace judge {
namespace {

// Sanitizers make frames larger, so a full stack explains only a crash. Any endless loop may make a
// counter overflow.
bool may_explain(const Fault& fault, const Failure& plain) {
  if (fault.sort == Sort::overflow) return !plain.over_a_limit();
  return fault.sort != Sort::full_stack || plain.crashed();
}

// An index seldom makes a search too slow or too large, and a negative one may touch nothing.
bool is_an_aside(const Fault& fault, const Failure& plain) {
  return fault.sort == Sort::negative_index ||
         (fault.sort == Sort::bad_index && plain.over_a_limit());
}

// The first that is a likely cause, where a death that nothing explains comes last.
Explanation from_faults(Faults faults, const Failure& plain) {
  std::stable_partition(faults.begin(), faults.end(), [](const Fault& fault) {
    return fault.sort != Sort::bad_pointer && fault.sort != Sort::aborted;
  });
  Explanation found;
  for (const Fault& fault : faults) {
    if (!may_explain(fault, plain)) continue;
    if (!is_an_aside(fault, plain)) {
      found.blames = {fault.blame};
      break;
    }
    if (found.asides.empty()) found.asides = {fault.blame};
  }
  return found;
}

// A stack as small as the verdict's shows an overflow that the checks' larger one would hide.
Faults address_faults(CheckedBuild& address, const Finding& finding, process::Limits within,
                      process::Limits verdicts) {
  if (!address.trouble().empty()) return {};
  const auto faults_within = [&](process::Limits limits) {
    return faults_in(address.run(finding.grid, limits), address.solution());
  };
  Faults faults = faults_within(within);
  if (!faults.empty() || finding.failure.run.ending != process::Ending::signalled) return faults;
  return faults_within({within.seconds, verdicts.megabytes});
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
                                     ? process::Limits{1, checked_limits.megabytes}
                                     : checked_limits;
  std::optional<RunResult> run;
  if (undefined.trouble().empty()) run = undefined.run(finding.grid, within);
  Faults faults = run ? faults_in(*run, solution) : Faults();
  for (const Fault& fault : address_faults(address, finding, within, limits))
    faults.push_back(fault);
  Explanation found = from_faults(settled(faults), finding.failure);
  if (!found.blames.empty()) return found;

  Explanation compared =
      run ? compare(*run, undefined, finding) : Explanation{{}, undefined.trouble()};
  if (compared.trouble.empty()) compared.trouble = address.trouble();
  // What lies outside an array differs between builds, so that is the cause, and no unset variable.
  if (compared.undefined && !found.asides.empty()) return {found.asides};
  compared.asides = found.asides;
  return compared;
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
