#include "judge/report/report.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <string_view>

#include "judge/base/console.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/diagnose/hint_evidence.hpp"
#include "judge/report/hints.hpp"

namespace judge {
namespace {

constexpr int largest_drawn = 100;
constexpr int screenful = 24;  // lines
constexpr Room both_ends = {20, 10, 200}, whole_log = {4990, 10, 4000};

std::string shrinking(const support::Grid& from, const support::Grid& to) {
  if (to.size() == from.size()) return "";
  return " (shrunk from " + dimensions(from) + " to " + dimensions(to) + ')';
}

std::string board_and_route(const ShrunkFailure& shrunk) {
  const support::Grid& grid = shrunk.grid;
  if (grid.size() > largest_drawn)
    return "the board is " + dimensions(grid) + ", too large to show\n";
  if (!shrunk.failure.lies_in_the_route()) return grid.text() + '\n';
  const mirror::Board board = grid.board();
  return grid.text() + "\na right route, with " +
         counted(std::size_t(shrunk.failure.expected), "mirror") + ":\n" +
         mirror::draw(board, mirror::find_route(board).value()) + '\n';
}

std::string paragraph(const std::string& text) { return text.empty() ? "" : '\n' + text; }

std::string stderr_of(const process::Result& run, Room room) {
  const auto start = std::string_view(run.err).substr(0, process::max_output);  // before the loss
  if (run.lost_lines > 0)
    room.first = std::min(room.first, std::size_t(std::count(start.begin(), start.end(), '\n')));
  return paragraph(excerpt("its stderr", run.err, room, run.lost_lines));
}

std::string stdout_of(const FailedRun& failure) {
  const bool in_verdict = !failure.crashed() && failure.kind() != FailureKind::extra_output;
  return in_verdict ? "" : paragraph(excerpt("its stdout", failure.run.out));
}

std::string again_after(const std::string& text, const std::string& verdict) {
  return std::count(text.begin(), text.end(), '\n') < screenful ? "" : "verdict: " + verdict + '\n';
}

}  // namespace

void write_report(const Report& report, const Writer& write) {
  const auto& [outcome, shrunk, solution, limits, saved_as, again] = report;
  const FailedRun& failure = shrunk.failure;
  const std::string verdict = failure.headline(limits);
  const std::string facts = verdict + shrinking(outcome.board.grid, shrunk.grid) + '\n' +
                            board_and_route(shrunk) + "first failed on " + outcome.board.name +
                            '\n' +
                            (saved_as.empty() ? "" : "saved as " + escaped(saved_as) + '\n') +
                            about_simplifying(outcome.board, shrunk.grid) + count_of_states(shrunk);
  write(facts);
  show_progress("looking for the cause");
  const HintEvidence found = gather_evidence(shrunk, solution, limits);
  const std::string details =
      stderr_of(failure.run, outcome.boards == 1 ? whole_log : both_ends) + stdout_of(failure);
  const std::string cause =
      about_doubts(outcome, shrunk) + about_limit(failure, found, solution.language(), limits) +
      about_output(failure, found) + about_checks_that_prove_nothing(found.checks, found.source) +
      about_log(found, solution, again) + about_input(failure, found, solution) +
      about_the_code(found) + about_bad_index(failure, found.source) +
      about_exception(failure, found) + about_size(shrunk.grid);
  write(details + paragraph(again_after(facts + details + cause, verdict) + cause));
}

std::string pass_report(const Outcome& pass) {
  if (pass.boards > 1) return "all " + std::to_string(pass.boards) + " boards passed\n";
  const std::string text = "the board passed\n" + stderr_of(pass.slowest, whole_log);
  return text + paragraph(again_after(text, "passed"));
}

std::string luck_warning(const LuckWarning& warning, const Source& source) {
  return "warning: it may have passed by luck on " + warning.board.name + '\n' +
         (warning.found.found_any() ? about_checks(warning.found, source)
                                    : in_brief(warning) + '\n') +
         about_size(warning.board.grid);
}

std::string compile_error(const process::Result& build, const Solution& solution) {
  const std::string name = solution.source_name();
  std::string text = "compile error: built as " + name;
  if (build.ending != process::Ending::exited) {
    const bool flooded = build.ending == process::Ending::flooded;
    text += ", the compiler stopped (" + (flooded ? "" : verdict_of(kind_of(build)) + ": ") +
            ending_of(build, build_limits) + ')';
  }
  return text + '\n' + excerpt("the compiler's message", build.err) +
         lines_at_fault("the first error, and the line of yours that led to it",
                        hidden_error(build.err, name, short_start.first), solution.source());
}

std::string in_seconds(double seconds) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(3) << seconds << " s";
  return out.str();
}

std::string closeness(const Outcome& pass, const Language& language, process::Limits limits) {
  std::ostringstream out;
  out << "judged as " << language.name << "; slowest on " << pass.board.name << ", "
      << in_seconds(pass.slowest.cpu_seconds) << " of " << limits.seconds << " s; peak memory "
      << std::lround(pass.megabytes) << " MB of " << limits.megabytes << " MB";
  return out.str();
}

}  // namespace judge
