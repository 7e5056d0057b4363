#include "judge/report/hints.hpp"

#include <algorithm>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#include "support/oracles.hpp"

namespace judge {
namespace {

constexpr int largest_with_tables = 10;

const std::string print_a_log =
    "to find the line, print the row, column, direction and cost to stderr at each pop.";
constexpr const char* if_too_high = R"(
in a 0-1 BFS or Dijkstra, that cost never goes down: check that first. Then follow the drawn route
from your starting door, cell by cell and in its direction, to the first cell that your log reaches
at too high a cost, or never: the fault is in the step to that cell
)";
constexpr const char* if_too_low = R"(
look for the first cell that costs less than the table from your starting door says: the fault is
in the step to that cell. If there is none, look at how the answer is taken from the costs
)";

std::string table_of_costs(const support::Grid& grid, support::Position door) {
  const auto costs = support::mirrors_to_light(grid, door);
  std::ostringstream out;
  out << "\nthe fewest mirrors that light each cell, from row " << door.row + 1 << ", column "
      << door.column + 1 << " (* wall, - dark):\n  ";
  for (int column = 1; column <= grid.size(); ++column) out << std::setw(3) << column;
  for (int row = 0; row < grid.size(); ++row) {
    out << '\n' << std::setw(2) << row + 1;
    for (int column = 0; column < grid.size(); ++column) {
      const support::Answer cost = costs[std::size_t(row)][std::size_t(column)];
      const char* const unlit = grid[{row, column}] == '*' ? "*" : "-";
      out << std::setw(3) << (cost ? std::to_string(*cost) : unlit);
    }
  }
  return out.str() + '\n';
}

// It read the board and ended by itself, so its search gave the wrong number, or none.
bool search_is_wrong(const Failure& failure, const Diagnosis& found) {
  const bool answers = failure.kind() == Kind::wrong_number || failure.kind() == Kind::no_output;
  return answers && !found.unread && found.thrown.empty();
}

// C and C++ say nothing of a file that they can't open.
bool names_a_file_call(const std::string& source) {
  const std::vector<std::string> lines = lines_of(source);
  return std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
    return contains_any(line.substr(0, line.find("//")), {"fopen", "freopen", "fstream "});
  });
}

}  // namespace

std::string tables_of_costs(const Finding& finding, const Diagnosis& found) {
  const support::Grid& grid = finding.grid;
  if (grid.size() > largest_with_tables || !search_is_wrong(finding.failure, found)) return "";
  return table_of_costs(grid, grid.find('#').front()) + table_of_costs(grid, grid.find('#').back());
}

std::string about_doubts(const Finding& finding) {
  if (!finding.cut_short.empty()) {
    return "checking stopped early (" + escaped(finding.cut_short) +
           "): this is the smallest failing board so far, and it is not confirmed\n";
  }
  if (!finding.comes_and_goes) return "";
  return "this failure comes and goes: another run on this board did not repeat it\n" +
         (finding.crowded ? "it failed " + try_one_job + '\n' : "");
}

std::string about_limit(const Finding& finding, const Diagnosis& found, const Language& language) {
  if (!finding.failure.over_a_limit()) return "";
  std::string text =
      "judged as " + language.name + "; to change the limit, use " +
      (finding.failure.too_slow() ? "--time-limit SECONDS\n" : "--memory-limit MB\n");
  if (found.unread) return text;
  const auto size = std::size_t(finding.grid.size());
  const std::size_t states = 4 * (size * size - finding.grid.find('*').size());
  text += "a right search expands each state (a cell and a direction) at most once, and this ";
  return text + "board has " + std::to_string(states) + R"(.
count your expansions, and stop at that many. If you get there, look at when a state is marked as
visited, and at whether equal costs are queued again. If not, look for an endless loop, slow work
for each state, or a huge array
)";
}

std::string about_answer(const Finding& finding, const Diagnosis& found) {
  const Failure& failure = finding.failure;
  if (failure.kind() == Kind::extra_output)
    return "stdout must hold the answer alone: debug prints belong on stderr\n";
  if (!search_is_wrong(failure, found) || finding.comes_and_goes) return "";
  if (!found.checks.blames.empty() || found.checks.undefined) return "";
  char* end = nullptr;
  const double number = std::strtod(failure.run.out.c_str(), &end);
  const bool found_route = end != failure.run.out.c_str() && number >= 0;
  if (found_route && number == failure.expected)
    return "the value is right: print its digits alone\n";
  if (!found_route || number > failure.expected) return print_a_log + if_too_high;
  return finding.grid.size() <= largest_with_tables ? print_a_log + if_too_low : "";
}

// A COMMAND such as `python3 typo.py` leaves stdin unread too, but no program of the user's ran.
std::string about_input(const Failure& failure, const Diagnosis& found, const Solution& solution) {
  if (!found.unread) return "";
  const bool unexplained = found.thrown.empty() && found.checks.blames.empty();
  const bool opens = solution.has_checks()
                         ? names_a_file_call(found.source.text)
                         : contains_any(failure.run.err, {"FileNotFound", "NoSuchFile", "ENOENT"});
  if (opens || (failure.run.succeeded() && unexplained))
    return "it never read the board: check first that the program reads stdin, and not a file\n";
  return solution.has_checks() ? "by then it had read nothing of the board\n" : "";
}

std::string about_checks(const Explanation& checks, const Source& source) {
  std::string text = checks.trouble.empty() ? "" : "the checks " + checks.trouble + '\n';
  if (checks.undefined && checks.blames.empty())
    text += "a build with checks gives another answer, as when a variable or array is read unset\n";
  const std::string doubtful = "the compiler warns of this, which may not be the cause";
  const std::string sure = "a build with checks found this, so look here first";
  return text + lines_at_fault(doubtful, checks.warnings, source) +
         lines_at_fault(sure, checks.blames, source);
}

std::string lines_at_fault(const std::string& heading, const Blames& blames, const Source& source) {
  const std::vector<std::string> lines = lines_of(source.text);
  std::string text;
  for (const auto& [line, cause] : blames) {
    if (line == 0 || line > lines.size()) continue;
    text += "  " + escaped(source.path) + ':' + std::to_string(line) + ": " +
            start_of(cause, short_start.width) + "\n    " +
            start_of(trimmed(lines[line - 1]), short_start.width) + '\n';
  }
  return text.empty() ? "" : heading + ":\n" + text;
}

}  // namespace judge
