#include "judge/report.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "judge/text.hpp"
#include "support/oracles.hpp"

namespace judge {
namespace {

using support::Grid;

constexpr int largest_drawn = 100, largest_with_table = 10;
constexpr std::size_t last_lines = 10;  // of output
constexpr int screenful = 24;           // lines

std::string board_and_route(const Finding& finding) {
  const Grid& grid = finding.grid;
  if (grid.size() > largest_drawn)
    return "the board is " + dimensions(grid) + ", too large to show\n";
  const mirror::Board board = grid.board();
  const int mirrors = finding.failure.expected;
  return grid.text() + "\na right route, with " + std::to_string(mirrors) +
         (mirrors == 1 ? " mirror:\n" : " mirrors:\n") +
         mirror::draw(board, mirror::find_route(board).value()) + '\n';
}

// Empty if opening() has shown the end already.
std::string stderr_end(const std::vector<std::string>& lines) {
  const std::size_t count = lines.size();
  if (count == 0 || (count <= first_lines && lines.back().size() <= longest_line)) return "";
  const std::size_t from =
      count <= first_lines ? count - 1 : std::max(first_lines, count - last_lines);
  std::string text = "its stderr ends:\n";
  for (std::size_t i = from; i < count; ++i)
    text += "  " + both_ends_of(lines[i], longest_line) + '\n';
  return text;
}

std::string rounded(double number, int decimals) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(decimals) << number;
  return out.str();
}

}  // namespace

std::string table_of_costs(const Grid& grid, support::Position door) {
  if (grid.size() > largest_with_table) return "";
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

std::string report(const Finding& finding, const NamedBoard& origin, process::Limits limits,
                   const std::string& saved) {
  const auto& [grid, failure, comes_and_goes, cut_short] = finding;
  const std::string headline = failure.headline(limits);
  const std::string start = opening("its stderr", failure.run.err);
  std::string text = headline;
  if (grid.size() < origin.grid.size()) {
    text += " (shrunk from " + dimensions(origin.grid) + " to " + dimensions(grid) + ')';
  }
  text += '\n' + board_and_route(finding) + (failure.crashed() ? start : "");
  text += "first failed on " + origin.name + '\n' + saved +
          table_of_costs(grid, grid.find('#').front());
  const std::string more = (failure.crashed() ? "" : start) + stderr_end(lines_of(failure.run.err));
  if (!more.empty()) text += '\n' + more;
  if (comes_and_goes)
    text += "\nthis failure comes and goes: another run on this board did not repeat it\n";
  if (std::count(text.begin(), text.end(), '\n') >= screenful)
    text += "\nverdict: " + headline + '\n';
  return text;
}

std::string closeness(const Outcome& pass, const Language& language, process::Limits limits) {
  std::ostringstream out;
  out << "judged as " << language.name << "; slowest on " << pass.slowest << ", "
      << rounded(pass.seconds, 3) << " s of " << limits.seconds << " s; peak memory "
      << rounded(pass.megabytes, 0) << " MB of " << limits.megabytes << " MB";
  return out.str();
}

std::string in_columns(const std::string& verdict, const std::string& detail) {
  return padded(verdict, 15) + detail;
}

std::string in_brief(const Outcome& outcome) {
  if (!outcome.finding)
    return in_columns("passed", "slowest " + rounded(outcome.seconds, 3) + " s");
  return in_columns(verdict_of(outcome.finding->failure.kind()), outcome.origin.name);
}

}  // namespace judge
