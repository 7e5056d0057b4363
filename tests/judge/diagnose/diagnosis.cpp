#include "judge/diagnose/diagnosis.hpp"

#include <algorithm>

#include "judge/diagnose/traceback.hpp"

namespace judge {
namespace {

// On Linux, opening /dev/stdin reads a file afresh, and that goes unseen. A pipe hides nothing.
bool leaves_stdin_unread(const Finding& finding, const Solution& solution, process::Limits limits) {
  const Failure& failure = finding.failure;
  if (failure.run.read_input || (failure.over_a_limit() && !solution.has_checks())) return false;
  const std::string start = finding.grid.text().substr(0, 4096);  // which any pipe can hold
  process::Pipe pipe = process::make_pipe();
  pipe.writer.write(start);
  pipe.writer.close();
  const Failure again = {failure.expected, solution.run(solution.command(), pipe.reader, limits)};
  return again.same_kind(failure) && pipe.reader.read_all() == start;
}

}  // namespace

Diagnosis diagnose(const Finding& finding, const Solution& solution, process::Limits limits) {
  Diagnosis found;
  try {
    const process::Command& words = solution.command();
    const auto script = std::find_if(words.begin(), words.end(), is_source);
    const bool is_script = solution.runs_here() && script != words.end();
    found.source = is_script ? read_source(*script) : solution.source();
    const std::string name = std::filesystem::path(found.source.path).filename();
    found.thrown = uncaught_exception(finding.failure.run, found.source,
                                      solution.runs_here() ? name : solution.source_name());
    if (solution.has_checks()) found.checks = explain(finding, solution, limits);
    found.unread = leaves_stdin_unread(finding, solution, limits);
  } catch (const std::exception&) {  // such as Ctrl-C: what is known so far still holds
  }
  return found;
}

}  // namespace judge
