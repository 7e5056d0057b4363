#include "judge/checks/check_results.hpp"

#include <algorithm>
#include <optional>

#include "judge/base/text.hpp"
#include "judge/checks/checked_build.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/sanitizer_reports.hpp"

namespace judge {
namespace {

// What the checks may have caused explains only a crash. Any endless loop may make a counter
// overflow.
bool may_explain(const SanitizerReport& report, const FailedRun& plain) {
  if (report.fault == CheckedFault::overflow) return !plain.over_a_limit();
  return !report.may_come_of_the_checks() || plain.crashed();
}

// An index seldom makes a search too slow or too large, and one in doubt may touch nothing.
bool is_an_aside(const SanitizerReport& report, const FailedRun& plain) {
  return report.is_in_doubt() || (report.fault == CheckedFault::bad_index && plain.over_a_limit());
}

// The first that is a likely cause, where a death that nothing explains comes last. The asides are
// all the other lines with an index out of bounds, since a harmless one often comes first. The
// usual end of a fill is left out after a wrong answer, which has likelier causes.
CheckResults from_reports(SanitizerReports reports, const FailedRun& plain) {
  std::stable_partition(reports.begin(), reports.end(), [](const SanitizerReport& report) {
    return report.fault != CheckedFault::bad_pointer && report.fault != CheckedFault::aborted &&
           report.fault != CheckedFault::bad_free;
  });
  CheckResults found;
  const auto cause =
      std::find_if(reports.begin(), reports.end(), [&](const SanitizerReport& report) {
        return may_explain(report, plain) && !is_an_aside(report, plain);
      });
  if (cause != reports.end()) found.causes = {cause->at_fault};
  for (const SanitizerReport& report : reports) {
    const std::size_t line = report.at_fault.line;
    if (!report.names_an_index && !is_an_aside(report, plain)) continue;
    if (report.fault == CheckedFault::end_of_rows && !plain.crashed() && !plain.over_a_limit())
      continue;
    if (!has_line(found.causes, line) && !has_line(found.asides, line))
      found.asides.push_back(report.with_its_caveat());
  }
  return found;
}

struct AsanRun {
  SanitizerReports reports;
  std::string trouble = {};
};

// A stack as small as the verdict's shows an overflow that the checks' larger one would hide.
AsanRun run_asan(CheckedBuild& address, const ShrunkFailure& shrunk, process::Limits within,
                 process::Limits verdicts) {
  if (!address.trouble().empty()) return {{}, address.trouble()};
  const FailedRun& plain = shrunk.failure;
  const RunResult run = address.run(shrunk.grid, within);
  SanitizerReports reports = sanitizer_reports_in(run, address.solution());
  if (!reports.empty()) return {reports};
  const bool should_finish = plain.run.succeeded() && !run.succeeded();
  if (should_finish || asan_was_refused(run))
    return {{}, "didn't finish: " + why_unfinished(run, within)};
  if (plain.run.ending != process::Ending::signalled) return {};
  return {sanitizer_reports_in(address.run(shrunk.grid, {within.seconds, verdicts.megabytes}),
                               address.solution())};
}

// With unset variables filled, a steady answer that differs means that the program reads one.
CheckResults compare(const RunResult& run, const CheckedBuild& undefined,
                     const ShrunkFailure& shrunk) {
  const FailedRun& plain = shrunk.failure;
  if (plain.over_a_limit()) return {};
  if (!run.succeeded() && !plain.same_kind({plain.expected, run}))
    return {{}, "didn't finish: " + ending_of(run, checked_limits)};
  const bool answered = plain.run.succeeded() && plain.kind() != FailureKind::extra_output;
  if (!answered || trimmed(run.out) == trimmed(plain.run.out)) return {};
  if (undefined.run(shrunk.grid, checked_limits).out == run.out) return {{}, "", true};
  return {{}, "didn't settle: their answer changes from run to run"};
}

// Where the runs name no line, the compiler may.
void add_warnings(CheckResults& found, const ShrunkFailure& shrunk, const Solution& solution) {
  const bool doubts = found.undefined || !found.trouble.empty();
  if (!doubts && !shrunk.failure.over_a_limit()) return;
  CheckedBuild warned(solution, Checks::warnings);
  if (const std::string& trouble = warned.trouble(); found.trouble.empty()) found.trouble = trouble;
  (found.undefined ? found.causes : found.warnings) =
      unset_variable(warned.message(), solution, doubts);
  if (shrunk.comes_and_goes && found.causes.empty()) found.undefined = false;  // it may be chance
  const bool returns_unchecked = !found.trouble.empty() || !solution.language().checks_returns;
  if (returns_unchecked && found.causes.empty())
    add_missing_returns(warned.message(), solution, found.warnings);
}

// What lies before an array differs between builds. So where the answer does too, and the
// compiler names no unset variable, a negative index is the cause.
void confirm_negative_indices(SanitizerReports& reports) {
  for (SanitizerReport& report : reports) {
    if (report.fault == CheckedFault::negative_index) report.fault = CheckedFault::bad_index;
  }
}

// Two builds that differ in nothing else. If so, an unset variable is the cause, and no index.
bool filling_changes_the_answer(const RunResult& filled, const ShrunkFailure& shrunk,
                                const Solution& solution) {
  CheckedBuild unfilled(solution, Checks::light);
  return unfilled.trouble().empty() && unfilled.run(shrunk.grid, checked_limits).out != filled.out;
}

}  // namespace

CheckResults run_checks(const ShrunkFailure& shrunk, const Solution& solution,
                        process::Limits limits) {
  CheckedBuild undefined(solution, Checks::undefined);
  CheckedBuild address(solution, Checks::address);
  // A run that broke a limit is likely to go on for ever, and a fault that causes that comes early.
  const process::Limits within =
      shrunk.failure.over_a_limit() ? process::Limits{1, checked_limits.megabytes} : checked_limits;
  std::optional<RunResult> run;
  if (undefined.trouble().empty()) run = undefined.run(shrunk.grid, within);
  SanitizerReports reports = run ? sanitizer_reports_in(*run, solution) : SanitizerReports();
  const AsanRun with_asan = run_asan(address, shrunk, within, limits);
  reports.insert(reports.end(), with_asan.reports.begin(), with_asan.reports.end());
  reports = settled(reports);
  if (CheckResults found = from_reports(reports, shrunk.failure); !found.causes.empty())
    return found;

  CheckResults compared =
      run ? compare(*run, undefined, shrunk) : CheckResults{{}, undefined.trouble()};
  add_warnings(compared, shrunk, solution);
  if (compared.trouble.empty()) compared.trouble = with_asan.trouble;
  if (compared.undefined && compared.causes.empty()) confirm_negative_indices(reports);
  CheckResults found = from_reports(reports, shrunk.failure);
  if (!found.causes.empty()) return found;
  const bool has_both = !compared.causes.empty() && !found.asides.empty();
  if (!has_both || !filling_changes_the_answer(*run, shrunk, solution))
    compared.asides = found.asides;
  return compared;
}

}  // namespace judge
