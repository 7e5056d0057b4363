#include "judge/checks/explanation.hpp"

#include <algorithm>
#include <optional>

#include "judge/base/text.hpp"
#include "judge/checks/checked_build.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/faults.hpp"

namespace judge {
namespace {

// What the checks may have caused explains only a crash. Any endless loop may make a counter
// overflow.
bool may_explain(const Fault& fault, const Failure& plain) {
  if (fault.sort == Sort::overflow) return !plain.over_a_limit();
  return !fault.may_come_of_the_checks() || plain.crashed();
}

// An index seldom makes a search too slow or too large, and one in doubt may touch nothing.
bool is_an_aside(const Fault& fault, const Failure& plain) {
  return fault.is_in_doubt() || (fault.sort == Sort::bad_index && plain.over_a_limit());
}

// The first that is a likely cause, where a death that nothing explains comes last. The asides are
// all the other lines with an index out of bounds, since a harmless one often comes first. The
// usual end of a fill is left out after a wrong answer, which has likelier causes.
Explanation from_faults(Faults faults, const Failure& plain) {
  std::stable_partition(faults.begin(), faults.end(), [](const Fault& fault) {
    return fault.sort != Sort::bad_pointer && fault.sort != Sort::aborted &&
           fault.sort != Sort::bad_free;
  });
  Explanation found;
  const auto cause = std::find_if(faults.begin(), faults.end(), [&](const Fault& fault) {
    return may_explain(fault, plain) && !is_an_aside(fault, plain);
  });
  if (cause != faults.end()) found.blames = {cause->blame};
  for (const Fault& fault : faults) {
    const std::size_t line = fault.blame.line;
    if (!fault.names_an_index && !is_an_aside(fault, plain)) continue;
    if (fault.sort == Sort::end_of_rows && !plain.crashed() && !plain.over_a_limit()) continue;
    if (!has_line(found.blames, line) && !has_line(found.asides, line))
      found.asides.push_back(fault.with_its_caveat());
  }
  return found;
}

struct AsanRun {
  Faults faults;
  std::string trouble = {};
};

// A stack as small as the verdict's shows an overflow that the checks' larger one would hide.
AsanRun run_asan(CheckedBuild& address, const Finding& finding, process::Limits within,
                 process::Limits verdicts) {
  if (!address.trouble().empty()) return {{}, address.trouble()};
  const Failure& plain = finding.failure;
  const RunResult run = address.run(finding.grid, within);
  Faults faults = faults_in(run, address.solution());
  if (!faults.empty()) return {faults};
  const bool should_finish = plain.run.succeeded() && !run.succeeded();
  if (should_finish || asan_was_refused(run))
    return {{}, "didn't finish: " + why_unfinished(run, within)};
  if (plain.run.ending != process::Ending::signalled) return {};
  return {faults_in(address.run(finding.grid, {within.seconds, verdicts.megabytes}),
                    address.solution())};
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

// Where the runs name no line, the compiler may.
void add_warnings(Explanation& found, const Finding& finding, const Solution& solution) {
  const bool doubts = found.undefined || !found.trouble.empty();
  if (!doubts && !finding.failure.over_a_limit()) return;
  CheckedBuild warned(solution, Checks::warnings);
  if (const std::string& trouble = warned.trouble(); found.trouble.empty()) found.trouble = trouble;
  (found.undefined ? found.blames : found.warnings) =
      unset_variable(warned.message(), solution, doubts);
  if (finding.comes_and_goes && found.blames.empty()) found.undefined = false;  // it may be chance
  const bool returns_unchecked = !found.trouble.empty() || !solution.language().checks_returns;
  if (returns_unchecked && found.blames.empty())
    add_missing_returns(warned.message(), solution, found.warnings);
}

// What lies before an array differs between builds. So where the answer does too, and the
// compiler names no unset variable, a negative index is the cause.
void confirm_negative_indices(Faults& faults) {
  for (Fault& fault : faults) {
    if (fault.sort == Sort::negative_index) fault.sort = Sort::bad_index;
  }
}

}  // namespace

Explanation explain(const Finding& finding, const Solution& solution, process::Limits limits) {
  CheckedBuild undefined(solution, Checks::undefined);
  CheckedBuild address(solution, Checks::address);
  // A run that broke a limit is likely to go on for ever, and a fault that causes that comes early.
  const process::Limits within = finding.failure.over_a_limit()
                                     ? process::Limits{1, checked_limits.megabytes}
                                     : checked_limits;
  std::optional<RunResult> run;
  if (undefined.trouble().empty()) run = undefined.run(finding.grid, within);
  Faults faults = run ? faults_in(*run, solution) : Faults();
  const AsanRun with_asan = run_asan(address, finding, within, limits);
  faults.insert(faults.end(), with_asan.faults.begin(), with_asan.faults.end());
  faults = settled(faults);
  if (Explanation found = from_faults(faults, finding.failure); !found.blames.empty()) return found;

  Explanation compared =
      run ? compare(*run, undefined, finding) : Explanation{{}, undefined.trouble()};
  add_warnings(compared, finding, solution);
  if (compared.trouble.empty()) compared.trouble = with_asan.trouble;
  if (!compared.blames.empty()) return compared;
  if (compared.undefined) confirm_negative_indices(faults);
  Explanation found = from_faults(faults, finding.failure);
  if (!found.blames.empty()) return found;
  compared.asides = found.asides;
  return compared;
}

}  // namespace judge
