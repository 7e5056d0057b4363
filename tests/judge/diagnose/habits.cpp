#include "judge/diagnose/habits.hpp"

#include <algorithm>

namespace judge {

using support::Position;
using support::Way;

Habits habits_in(const Log& log) {
  Habits habits;
  bool skips = false;
  for (const Way way : support::ways) {
    bool has_gap = false;
    for (const Position cell : beam(log.grid, log.start, way)) {
      if (log.grid[cell] == '.') (log.has(cell) ? habits.every_cell : has_gap) = true;
      if (log.grid[cell] != '!') continue;
      skips = skips || (has_gap && log.has(cell));
      if (log.grid[ahead(cell, way)] == '*' && log.has(cell, 0)) habits.site_as_reached = true;
    }
  }
  habits.every_cell = habits.every_cell && !skips;
  return habits;
}

std::optional<Habits> habits_on_the_simple_board(const Log& simple, bool is_solved) {
  const support::Grid& grid = simple.grid;
  const Position site = grid.find('!')[simple.starts_from_last_door() ? 1 : 0];
  if (!simple.has(site)) return std::nullopt;
  Habits habits = habits_in(simple);
  habits.site_as_turned = simple.has(site, 1);
  habits.known = is_solved;
  const auto is_deep_in_a_wall = [&grid](const Pop& pop) {
    const auto is_wall = [&](Way way) { return grid[ahead(pop.cell, way)] == '*'; };
    return grid.contains(pop.cell) && grid[pop.cell] == '*' &&
           std::all_of(support::ways.begin(), support::ways.end(), is_wall);
  };
  habits.enters_walls =
      !is_solved && std::any_of(simple.pops.begin(), simple.pops.end(), is_deep_in_a_wall);
  const std::optional<Pop> arrival = simple.cheapest(simple.goal);
  if (arrival && (is_solved || arrival->cost == simple.right_cost()))
    habits.goal_extra = std::clamp(arrival->cost - simple.right_cost(), 0, 1);
  return habits;
}

}  // namespace judge
