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
constexpr std::size_t first_lines = 20, last_lines = 10, longest_line = 200;  // of stderr
constexpr int screenful = 24;                                                 // lines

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

std::string table_of_costs(const Grid& grid) {
  if (grid.size() > largest_with_table) return "";
  const auto costs = support::mirrors_to_light(grid);
  const support::Position door = grid.find('#').front();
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

std::vector<std::string> lines_of(const std::string& text) {
  std::istringstream in(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

std::string stderr_start(const std::vector<std::string>& lines) {
  std::string text = lines.empty() ? "" : "its stderr starts:\n";
  for (std::size_t i = 0; i < std::min(lines.size(), first_lines); ++i) {
    text += "  " + start_of(lines[i], longest_line) + '\n';
  }
  return text + (lines.size() > first_lines ? "  ...\n" : "");
}

// Empty if stderr_start has shown the end already.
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

}  // namespace

std::string dimensions(const Grid& grid) {
  return std::to_string(grid.size()) + 'x' + std::to_string(grid.size());
}

std::string report(const Finding& finding, const NamedBoard& origin, process::Limits limits,
                   const std::string& saved) {
  const auto& [grid, failure, comes_and_goes] = finding;
  const std::string headline = failure.headline(limits);
  const std::vector<std::string> lines = lines_of(failure.run.err);
  std::string text = headline;
  if (grid.size() < origin.grid.size()) {
    text += " (shrunk from " + dimensions(origin.grid) + " to " + dimensions(grid) + ')';
  }
  text += '\n' + board_and_route(finding) + (failure.crashed() ? stderr_start(lines) : "");
  text += "first failed on " + origin.name + '\n' + saved + table_of_costs(grid);
  const std::string more = (failure.crashed() ? "" : stderr_start(lines)) + stderr_end(lines);
  if (!more.empty()) text += '\n' + more;
  if (comes_and_goes)
    text += "\nthis failure comes and goes: another run on this board did not repeat it\n";
  if (std::count(text.begin(), text.end(), '\n') >= screenful)
    text += "\nverdict: " + headline + '\n';
  return text;
}

}  // namespace judge
