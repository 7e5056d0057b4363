#include "judge/report/sheet.hpp"

#include <algorithm>
#include <exception>

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/report/hints.hpp"
#include "judge/report/report.hpp"
#include "judge/solution/traceback.hpp"

namespace judge {
namespace {

constexpr std::size_t widest_cause = 100;  // bytes

// The verdicts that no FailureKind has.
const std::string passed = "passed", did_not_compile = "compile error", no_verdict = "not judged";

bool stdin_stays_unread(const Outcome& failed, const Solution& solution,
                        process::Limits limits) try {
  return leaves_stdin_unread({failed.board.grid, failed.failure.value()}, solution, limits);
} catch (const std::exception&) {  // such as Ctrl-C: the verdict still holds
  return false;
}

// A wrong number is the search's, even after an exception that was caught.
std::string short_cause(const Outcome& failed, const Solution& solution, process::Limits limits) {
  const FailedRun& failure = failed.failure.value();
  if (failure.bad_index) return start_of(failure.bad_index->cause, widest_cause);
  HintEvidence found;
  found.thrown = exception_in(failure.run, solution.source(), solution);
  if (found.thrown && (failure.crashed() || failure.kind() == FailureKind::no_output))
    return in_brief(*found.thrown, widest_cause);
  found.unread = stdin_stays_unread(failed, solution, limits);
  if (never_read_the_board(failure, found)) return "it never read the board";
  if (found.unread && !failure.run.succeeded())
    return ending_of(failure.run, limits) + ", before it read the board";
  if (failure.over_a_limit()) return "";
  if (failure.kind() == FailureKind::extra_output) return "extra output on stdout";
  return failure.what_was_seen(limits);
}

SheetEntry of_a_failure(const Outcome& outcome, const Solution& solution, process::Limits limits) {
  const FailedRun& failure = outcome.failure.value();
  std::string detail = outcome.board.name;
  if (failure.bad_index) detail += ", line " + std::to_string(failure.bad_index->line);
  const std::string warning =
      outcome.only_beside_others ? "only beside other runs: a fixed path needs --jobs 1" : "";
  for (const std::string& more :
       {short_cause(outcome, solution, limits), warning, trimmed(about_size(outcome.board.grid))}) {
    if (!more.empty()) detail += "; " + more;
  }
  return {verdict_of(failure.kind()), detail};
}

}  // namespace

std::string SheetEntry::text() const { return trimmed(padded(verdict, 15) + without_tabs(detail)); }

SheetEntry sheet_entry(const Judgement& judged, const Solution& solution, process::Limits limits) {
  if (const std::optional<process::Result>& build = judged.failed_build) {
    if (build->ending != process::Ending::exited)
      return {did_not_compile, "the compiler stopped: " + ending_of(*build, build_limits)};
    return {did_not_compile,
            in_brief(first_error(build->err, solution.source_name()), widest_cause)};
  }
  if (judged.outcome.failure) return of_a_failure(judged.outcome, solution, limits);
  std::string detail = "slowest " + in_seconds(judged.outcome.slowest.cpu_seconds);
  if (judged.warning) detail += "; warning: " + in_brief(*judged.warning);
  return {passed, detail};
}

SheetEntry not_judged(const std::string& why) { return {no_verdict, escaped(why)}; }

std::string without_tabs(const std::string& text) { return replaced(text, "\t", "\\t"); }

std::string totals(const std::vector<SheetEntry>& entries) {
  Lines counts;
  for (const std::string& verdict :
       {passed, verdict_of(FailureKind::wrong_number), verdict_of(FailureKind::crash),
        verdict_of(FailureKind::bad_index), verdict_of(FailureKind::time_limit),
        verdict_of(FailureKind::memory_limit), did_not_compile, no_verdict}) {
    const auto has_it = [&verdict](const SheetEntry& entry) { return entry.verdict == verdict; };
    if (const auto count = std::count_if(entries.begin(), entries.end(), has_it); count > 0)
      counts.push_back(std::to_string(count) + ' ' + verdict);
  }
  return "totals: " + joined(counts, ", ") + '\n';
}

std::vector<std::string> once_each(const std::vector<Note>& notes) {
  Lines lines;
  for (auto note = notes.begin(); note != notes.end(); ++note) {
    const auto is_alike = [&note](const Note& other) { return other.topic == note->topic; };
    if (std::any_of(notes.begin(), note, is_alike)) continue;
    const auto count = std::count_if(note, notes.end(), is_alike);
    lines.push_back((count == 1 ? "" : std::to_string(count) + " sources have a note like this: ") +
                    note->text);
  }
  return lines;
}

}  // namespace judge
