#include "judge/diagnose/start.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "judge/diagnose/controls.hpp"
#include "support/oracles.hpp"

namespace judge {

using support::Grid;
using support::Position;
using support::same;

// Some searches pop a wall beside the door before they reject it, or even go on from there.
static bool starts_out_of(Position door, const Grid& grid, const Pops& pops) {
  const auto light = mirrors_to_light(grid, door);
  for (const auto& [cell, cost, text] : pops) {
    if (grid[cell] != '*')
      return light[std::size_t(cell.row)][std::size_t(cell.column)] == 0 && !same(cell, door);
    const auto [row, column] = pops.front().cell;
    const bool began_beside = std::abs(row - door.row) + std::abs(column - door.column) == 1;
    if (!began_beside || (cell.row != door.row && cell.column != door.column)) return false;
  }
  return true;
}

// For a log that starts at a site, whose cost may count its mirror. If it is popped at two costs,
// the lower is the base. Else the other door's cost tells, or both readings come to the same.
static int base_of(const Log& from_0) {
  const Pop site = from_0.cheapest(from_0.pops.front().cell).value();
  int base = site.cost - int(site.cost > 0);
  if (const std::optional<Pop> arrival = from_0.cheapest(from_0.goal))
    base = std::clamp(arrival->cost - from_0.right_cost(), site.cost - 1, site.cost);
  if (from_0.has(site.cell, site.cost + 1)) base = site.cost;
  return std::abs(base) <= 1 ? base : 0;
}

std::optional<Log> log_of_the_simple_board(const Pops& pops) {
  if (pops.empty()) return std::nullopt;
  const Grid& board = simple_board();
  const auto& [cell, cost, text] = pops.front();
  for (const Position door : board.find('#')) {
    if (!same(door, cell) && !starts_out_of(door, board, pops)) continue;
    return Log(board, pops, door, board[cell] == '!' ? base_of({board, pops, door, 0}) : cost);
  }
  return std::nullopt;
}

std::optional<Log> log_of(const Grid& grid, const Pops& pops, const Log& simple) {
  std::vector<Position> doors = grid.find('#');
  if (simple.starts_from_last_door()) std::swap(doors[0], doors[1]);
  const bool pops_its_door = same(simple.pops.front().cell, simple.start) && !pops.empty();
  for (const Position door : doors) {
    if (pops_its_door ? same(door, pops.front().cell) : starts_out_of(door, grid, pops))
      return Log(grid, pops, door, simple.base);
  }
  return std::nullopt;
}

}  // namespace judge
