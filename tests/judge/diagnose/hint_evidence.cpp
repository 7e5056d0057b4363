#include "judge/diagnose/hint_evidence.hpp"

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <map>

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/diagnose/read_log.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/traceback.hpp"

namespace judge {
namespace {

// A word names a source as it stands, or as the class does in `java Main`.
Source source_of(const Solution& solution) {
  if (!solution.runs_here()) return solution.source();
  const Lines extensions = words_of(solution.language().extensions);
  for (const std::string& word : solution.words()) {
    for (const std::string& path : {word, extensions.empty() ? word : word + extensions.front()}) {
      std::error_code absent;
      if (is_source(path) && std::filesystem::is_regular_file(path, absent))
        return read_source(path);
    }
  }
  return {};
}

CheckResults checks_of(const ShrunkFailure& shrunk, const Solution& solution,
                       process::Limits limits) try {
  return solution.has_checks() ? run_checks(shrunk, solution, limits) : CheckResults();
} catch (const std::exception& error) {
  return {{}, "didn't finish: " + escaped(error.what())};
}

std::optional<double> number_in(const std::string& text) {
  const std::string word = trimmed(text);
  char* end = nullptr;
  const double number = std::strtod(word.c_str(), &end);
  return word.empty() || *end != '\0' ? std::nullopt : std::optional(number);
}

// A file that ends in anything but a number is more likely a log.
std::string answer_file_of(const FailedRun& failure) {
  if (failure.kind() != FailureKind::no_output) return "";
  for (const auto& [name, text] : failure.run.files) {
    const Lines lines = lines_of(trimmed(text));
    if (!lines.empty() && number_in(lines.back())) return name;
  }
  return "";
}

// It read the board and ended by itself, so its search gave the wrong number, or none.
bool search_is_in_doubt(const FailedRun& failure, const HintEvidence& found) {
  if (found.unread || found.checks.found_any() || found.fails_only_at_full_size) return false;
  if (failure.kind() == FailureKind::no_output) return !found.thrown && found.answer_file.empty();
  return failure.kind() == FailureKind::wrong_number && !has_the_right_value(failure);
}

Printed printed_by(const RunResult& run) {
  return {run.succeeded() ? number_in(run.out) : std::nullopt, run.diagnostics(),
          run.lost_lines == 0};
}

// Each board is run once. A search may never end on one with no route, so that run is cut short.
void run_controls(const ShrunkFailure& shrunk, const Solution& solution, process::Limits limits,
                  HintEvidence& found) {
  const RunResult& failed = shrunk.failure.run;
  const process::Limits brief = {std::min(limits.seconds, 1 + 3 * failed.cpu_seconds),
                                 limits.megabytes};
  std::map<std::string, Printed> known;
  const Runner run = [&](const support::Grid& grid) {
    const std::string board = grid.text();
    if (known.count(board) == 0)
      known[board] = printed_by(Run(solution, board, grid.solve() ? limits : brief).finish());
    return known[board];
  };
  const bool has_no_line = !found.thrown && found.checks.causes.empty();
  found.fails_only_at_full_size = has_no_line && fails_only_at_full_size(run, shrunk.grid);
  if (search_is_in_doubt(shrunk.failure, found))
    found.log = read_log(shrunk.grid, printed_by(failed), run);
}

}  // namespace

bool has_the_right_value(const FailedRun& failure) {
  return failure.kind() == FailureKind::wrong_number &&
         number_in(failure.run.out) == failure.expected;
}

// On Linux, opening /dev/stdin reads a file afresh, and that goes unseen. A pipe hides nothing.
bool leaves_stdin_unread(const ShrunkFailure& shrunk, const Solution& solution,
                         process::Limits limits) {
  const FailedRun& failure = shrunk.failure;
  if (failure.run.read_input || (failure.over_a_limit() && !solution.has_checks())) return false;
  const std::string start = shrunk.grid.text().substr(0, 4096);  // which any pipe can hold
  process::Pipe pipe = process::make_pipe();
  pipe.writer.write(start);
  pipe.writer.close();
  const FailedRun again = {failure.expected, Run(solution, pipe.reader, limits).finish()};
  return again.same_kind(failure) && pipe.reader.read_all() == start;
}

HintEvidence gather_evidence(const ShrunkFailure& shrunk, const Solution& solution,
                             process::Limits limits) {
  const FailedRun& failure = shrunk.failure;
  HintEvidence found;
  try {
    found.source = source_of(solution);
    if (failure.bad_index) return found;
    // C and C++ print no frames, so their line comes from the checks.
    if (!solution.has_checks()) found.thrown = exception_in(failure.run, found.source, solution);
    found.answer_file = answer_file_of(failure);
    found.checks = checks_of(shrunk, solution, limits);
    found.unread = leaves_stdin_unread(shrunk, solution, limits);
    const bool is_steady = failure.lies_in_the_route() && !shrunk.comes_and_goes;
    if (is_steady && shrunk.grid.size() <= largest_legal_size)
      run_controls(shrunk, solution, limits, found);
  } catch (const std::exception&) {  // such as Ctrl-C: what is known so far still holds
    return found;
  }
  return found;
}

}  // namespace judge
