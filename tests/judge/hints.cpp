#include "judge/hints.hpp"

#include "judge/checks.hpp"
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
         "a right search expands each state (a cell and a direction) at most once, and this board "
         "has " +
         std::to_string(states) +
         ".\ncount your expansions, and stop at that many. If you get there, look at when a state "
         "is "
         "marked\nas visited, and at whether equal costs are queued again. If not, look for an "
         "endless loop,\n"
         "slow work for each state, or a huge array\n";
}

// C and C++ say nothing of a file that they can't open, but they leave stdin unread.
bool misses_a_file(const process::Result& run, const std::string& source) {
  const bool opens_one =
      contains(source, "fopen") || contains(source, "freopen") || contains(source, "ifstream");
  return contains(run.err, "No such file") || contains(run.err, "NoSuchFile") ||
         contains(run.err, "ENOENT") ||
         (opens_one && !run.read_input && !contains(source, "dev/stdin"));
}

}  // namespace

std::string hints(const Finding& finding, const NamedBoard& origin, const Solution& solution) {
  const Failure& failure = finding.failure;
  const support::Grid statement = support::samples().front().grid();
  const bool no_file = misses_a_file(failure.run, solution.source().text);
  const auto [blames, undefined] = no_file ? Explanation() : explain(finding, solution);
  std::string text;
  if (failure.crashed() || failure.kind() == Kind::extra_output)
    text += opening("its stdout", failure.run.out);
  if (failure.kind() == Kind::extra_output)
    text +=
        "stdout must hold the answer alone: debug prints belong on stderr, which this report "
        "shows\n";
  if (failure.over_a_limit()) text += about_limit(finding, solution.language());
  if (origin.grid.rows == statement.rows) {
    if (no_file || (failure.kind() == Kind::no_output && blames.empty())) {
      text +=
          "it failed the statement's own sample: check first that the program reads stdin and "
          "prints only the answer\n";
    }
  } else if (no_file) {
    text += "it seems to open a file: check first that the program reads stdin\n";
  } else if (std::error_code absent; solution.runs_here() &&
                                     answered(failure.run, statement.solve().value()) &&
                                     std::filesystem::exists("input.txt", absent)) {
    text += "it repeats the statement's answer: does it read input.txt, and not stdin?\n";
  }
  text += with_their_lines("a build with checks found this, so look here first", blames,
                           solution.source());
  if (undefined && blames.empty()) {
    text +=
        "a build with checks gives another result on this board: look for a variable or a local "
        "array "
        "that is read before it is set\n";
  }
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
