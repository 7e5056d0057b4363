#include "judge/report/report.hpp"

#include <algorithm>
#include <sstream>

#include "judge/base/console.hpp"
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

std::string board_and_route(const Finding& finding) {
  const support::Grid& grid = finding.grid;
  if (grid.size() > largest_drawn)
    return "the board is " + dimensions(grid) + ", too large to show\n";
  const mirror::Board board = grid.board();
  return grid.text() + "\na right route, with " +
         counted(std::size_t(finding.failure.expected), "mirror") + ":\n" +
         mirror::draw(board, mirror::find_route(board).value()) + '\n';
}

std::string first_failed_on(const NamedBoard& origin) {
  std::string line = "first failed on " + origin.name + '\n';
  if (origin.name.rfind("sample ", 0) != 0) return line;
  return line + "other mistakes fail this sample too, so yours may not be the one in its name\n";
}

std::string paragraph(const std::string& text) { return text.empty() ? "" : '\n' + text; }

std::string stderr_of(const process::Result& run, Room room) {
  const auto start = std::string_view(run.err).substr(0, process::max_output);  // before the loss
  if (run.lost_lines > 0)
    room.first = std::min(room.first, std::size_t(std::count(start.begin(), start.end(), '\n')));
  return paragraph(excerpt("its stderr", run.err, room, run.lost_lines));
}

std::string stdout_of(const Failure& failure) {
  const bool in_verdict = !failure.crashed() && failure.kind() != Kind::extra_output;
  return in_verdict ? "" : paragraph(excerpt("its stdout", failure.run.out));
}

std::string again_after(const std::string& text, const std::string& verdict) {
  return std::count(text.begin(), text.end(), '\n') < screenful ? "" : "verdict: " + verdict + '\n';
}

}  // namespace

void write_report(const Outcome& outcome, const Solution& solution, process::Limits limits,
                  const std::string& saved, const std::function<void(const std::string&)>& write) {
  const Finding& finding = outcome.finding.value();
  const Failure& failure = finding.failure;
  const std::string verdict = failure.headline(limits);
  const std::string facts = verdict + shrinking(outcome.origin.grid, finding.grid) + '\n' +
                            board_and_route(finding) + first_failed_on(outcome.origin) + saved;
  write(facts);
  show_progress("looking for the cause");
  const Diagnosis found = diagnose(finding, solution, limits);
  const std::string details = tables_of_costs(finding, found) +
                              stderr_of(failure.run, outcome.boards == 1 ? whole_log : both_ends) +
                              stdout_of(failure);
  const std::string cause =
      about_doubts(finding) + about_limit(finding, found, solution.language()) +
      about_answer(finding, found) + about_input(failure, found, solution) +
      about_checks(found.checks, found.source) +
      lines_at_fault("an exception stopped it here", found.thrown, found.source);
  write(details + paragraph(again_after(facts + details + cause, verdict) + cause));
}

std::string pass_report(const Outcome& pass) {
  std::string text = pass.boards == 1 ? "the board passed\n"
                                      : "all " + std::to_string(pass.boards) + " boards passed\n";
  for (const std::string& name : pass.forgiven)
    text += "one run on " + name + " was over the time limit, but the next passed\n";
  text += stderr_of(pass.pass, whole_log);
  return text + paragraph(again_after(text, "passed"));
}

std::string luck_warning(const Explanation& checks, const Source& source) {
  if (checks.blames.empty() && !checks.undefined) return about_checks({{}, checks.trouble}, source);
  return "warning: it may have passed by luck on " + checks.board + '\n' +
         about_checks(checks, source);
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

std::string closeness(const Outcome& pass, const Language& language, process::Limits limits) {
  std::ostringstream out;
  out << "judged as " << language.name << "; slowest on " << pass.slowest << ", "
      << rounded(pass.seconds, 3) << " s of " << limits.seconds << " s; peak memory "
      << rounded(pass.megabytes, 0) << " MB of " << limits.megabytes << " MB";
  return out.str();
}

}  // namespace judge
