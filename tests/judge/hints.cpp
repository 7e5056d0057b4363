#include "judge/hints.hpp"

#include "judge/checks.hpp"
#include "judge/files.hpp"
#include "judge/report.hpp"
#include "judge/text.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

std::string with_their_lines(const std::string& heading, const Blames& blames,
                             const Source& source) {
  const std::vector<std::string> lines = lines_of(source.text);
  std::string text;
  for (const auto& [line, cause] : blames) {
    if (line == 0 || line > lines.size()) continue;
    text += "  " + escaped(source.path) + ':' + std::to_string(line) + ": " +
            start_of(cause, longest_line) + "\n    " +
            start_of(trimmed(lines[line - 1]), longest_line) + '\n';
  }
  return text.empty() ? "" : heading + ":\n" + text;
}

std::string about_limit(const Finding& finding, const Language& language) {
  const auto size = std::size_t(finding.grid.size());
  const std::size_t states = 4 * (size * size - finding.grid.find('*').size());
  return "judged as " + language.name + "; to change the limit, use " +
         (finding.failure.too_slow() ? "--time-limit SECONDS\n" : "--memory-limit MB\n") +
         "a right search expands each state (a cell and a direction) at most once,"
         " and this board has " +
         std::to_string(states) + R"(.
count your expansions, and stop at that many. If you get there, look at when a state is marked as
visited, and at whether equal costs are queued again. If not, look for an endless loop, slow work
for each state, or a huge array
)";
}

// C and C++ say nothing of a file that they can't open, but they leave stdin unread. The built
// program is searched, since a source often keeps its freopen in a comment or under #ifndef.
bool misses_a_file(const process::Result& run, const Solution& solution) {
  if (contains_any(run.err, {"No such file", "NoSuchFile", "ENOENT"})) return true;
  if (run.read_input || !solution.has_checks()) return false;
  const std::string program = read_file(solution.folder() + "/Main");
  return contains_any(program, {"fopen", "freopen", "ifstream"}) && !contains(program, "dev/stdin");
}

std::string about_input(const Failure& failure, const NamedBoard& origin, const Solution& solution,
                        bool no_file, bool silent) {
  const support::Grid statement = support::samples().front().grid();
  const std::string check = "check first that the program reads stdin and prints only the answer\n";
  if (origin.grid.rows == statement.rows)
    return no_file || silent ? "it failed the statement's own sample: " + check : "";
  if (no_file) return "it seems to open a file: " + check;
  std::error_code absent;
  const bool repeats = solution.runs_here() && answered(failure.run, statement.solve().value()) &&
                       std::filesystem::exists("input.txt", absent);
  return repeats ? "it repeats the statement's answer: does it read input.txt, and not stdin?\n"
                 : "";
}

}  // namespace

std::string hints(const Finding& finding, const NamedBoard& origin, const Solution& solution) {
  const Failure& failure = finding.failure;
  const bool no_file = misses_a_file(failure.run, solution);
  const auto [blames, undefined] = no_file ? Explanation() : explain(finding, solution);
  const bool extra = failure.kind() == Kind::extra_output;
  std::string text = failure.crashed() || extra ? opening("its stdout", failure.run.out) : "";
  if (extra) text += "stdout must hold the answer alone: debug prints belong on stderr\n";
  if (failure.over_a_limit()) text += about_limit(finding, solution.language());
  text += about_input(failure, origin, solution, no_file,
                      failure.kind() == Kind::no_output && blames.empty());
  text += with_their_lines("a build with checks found this, so look here first", blames,
                           solution.source());
  if (undefined && blames.empty())
    text += "a build with checks answers otherwise: is a variable or local array read unset?\n";
  if (!finding.cut_short.empty()) {
    text += "checking stopped early (" + escaped(finding.cut_short) +
            "): this is the smallest failing board so far, and it is not confirmed\n";
  }
  return table_of_costs(finding.grid, finding.grid.find('#').back()) +
         (text.empty() ? "" : '\n' + text);
}

std::string compile_error(const process::Result& build, const Solution& solution) {
  const std::string name = solution.source_name();
  std::string text = "compile error: built as " + name;
  if (build.ending != process::Ending::exited) {
    const bool flooded = build.ending == process::Ending::flooded;
    text += ", the compiler stopped (" + (flooded ? "" : verdict_of(kind_of(build)) + ": ") +
            ending_of(build, build_limits) + ')';
  }
  return text + '\n' + opening("the compiler's message", build.err) +
         with_their_lines("the first error, and the line of yours that led to it",
                          hidden_error(build.err, name, first_lines), solution.source());
}

}  // namespace judge
