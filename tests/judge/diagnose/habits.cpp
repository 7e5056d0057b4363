#include "judge/diagnose/habits.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace judge {

using support::Grid;
using support::Position;
using support::same;
using support::Way;

// One route of two mirrors, with a wall behind each site. No shift or swap takes a door to a door,
// and no beam that goes through a wall or round the edge lights anything.
Grid simple_board() {
  Grid grid = Grid::filled(13, '*');
  grid.rows[6] = "#...!********";
  for (int row = 7; row < 10; ++row) grid.set({row, 4}, '.');
  grid.rows[10] = "****!.......#";
  return grid;
}

// ---- Where it starts ----------------------------------------------------------------------------

namespace {

bool leads_to(const Grid& grid, Position door, Position cell) {
  return std::any_of(support::ways.begin(), support::ways.end(), [&](Way way) {
    const std::vector<Position> lit = beam(grid, door, way);
    return same(ahead(door, way), cell) ||
           std::any_of(lit.begin(), lit.end(), [&](Position one) { return same(one, cell); });
  });
}

}  // namespace

std::optional<Log> log_of(const Grid& grid, const Pops& pops, const Log* simple) {
  std::vector<Position> doors = grid.find('#');
  if (simple != nullptr && !same(simple->start, simple->grid.find('#')[0]))
    std::swap(doors[0], doors[1]);
  if (pops.empty())
    return simple != nullptr ? std::optional(Log(grid, pops, doors[0], simple->base))
                             : std::nullopt;

  const Pop& first = pops.front();
  const bool pops_its_door =
      simple != nullptr ? same(simple->pops.front().cell, simple->start) : grid[first.cell] == '#';
  // A site's cost may count the mirror on it.
  const int own_base = grid[first.cell] == '!' ? 0 : first.cost;
  for (const Position door : doors) {
    if (pops_its_door ? same(door, first.cell) : leads_to(grid, door, first.cell))
      return Log(grid, pops, door, simple != nullptr ? simple->base : own_base);
  }
  return std::nullopt;
}

// ---- Whether it prints as it was asked to -------------------------------------------------------

namespace {

struct Misprint {
  Flaw flaw;
  int shift;  // of the true row and column
  bool swapped;
};
constexpr std::array<Misprint, 4> misprints = {{{Flaw::from_0, -1, false},
                                                {Flaw::swapped, 0, true},
                                                {Flaw::from_0_and_swapped, -1, true},
                                                {Flaw::from_2, 1, false}}};

Pops corrected(Pops pops, const Misprint& misprint) {
  for (Pop& pop : pops) {
    if (misprint.swapped) std::swap(pop.cell.row, pop.cell.column);
    pop.cell = {pop.cell.row - misprint.shift, pop.cell.column - misprint.shift};
  }
  return pops;
}

// More than all, if they start from no door.
std::size_t pops_in_walls(const Grid& grid, const Pops& pops) {
  if (!log_of(grid, pops)) return pops.size() + 1;
  const auto is_in_a_wall = [&grid](const Pop& pop) { return grid[pop.cell] == '*'; };
  return std::size_t(std::count_if(pops.begin(), pops.end(), is_in_a_wall));
}

// Straight out of the door, each cell costs its distance, and that is more than a mirror on it.
bool counts_steps(const Log& log) {
  bool too_dear = false;
  for (const Way way : support::ways) {
    int distance = 0;
    for (const Position cell : beam(log.grid, log.start, way)) {
      ++distance;
      const std::optional<Pop> pop = log.cheapest(cell);
      if (!pop) continue;
      if (pop->cost - log.base != distance) return false;
      too_dear = too_dear || distance > int(log.grid[cell] != '.');
    }
  }
  return too_dear;
}

}  // namespace

// The misprint whose correction fits the board best, if that is better than the log as it stands.
std::optional<Flaw> flaw_of_cells(const Pops& on_simple_board) {
  const Grid grid = simple_board();
  if (on_simple_board.empty() || grid[on_simple_board.front().cell] == '#') return std::nullopt;
  std::optional<Flaw> best;
  std::size_t fewest = pops_in_walls(grid, on_simple_board);
  for (const Misprint& misprint : misprints) {
    const std::size_t count = pops_in_walls(grid, corrected(on_simple_board, misprint));
    if (count < fewest) best = misprint.flaw;
    fewest = std::min(fewest, count);
  }
  return best;
}

std::optional<Flaw> flaw_of_costs(const Log& log, const Log* simple) {
  if (counts_steps(simple != nullptr ? *simple : log)) return Flaw::counts_steps;
  const auto is_below_the_door = [&log](const Pop& pop) { return pop.cost < log.base; };
  if (std::abs(log.base) > 1 || std::any_of(log.pops.begin(), log.pops.end(), is_below_the_door))
    return Flaw::odd_costs;
  return std::nullopt;
}

// ---- What it pops -------------------------------------------------------------------------------

Habits habits_in(const Log& log) {
  Habits habits;
  bool skips = false;
  for (const Way way : support::ways) {
    bool has_gap = false;
    for (const Position cell : beam(log.grid, log.start, way)) {
      if (log.grid[cell] == '.') (log.has(cell) ? habits.every_cell : has_gap) = true;
      if (log.grid[cell] != '!') continue;
      skips = skips || (has_gap && log.has(cell));
      if (log.grid[ahead(cell, way)] == '*' && log.has(cell, log.base))
        habits.site_as_reached = true;
    }
  }
  habits.every_cell = habits.every_cell && !skips;
  return habits;
}

std::optional<Habits> habits_on_the_simple_board(const Log& simple, bool is_solved) {
  const Grid& grid = simple.grid;
  const Position site = grid.find('!')[simple.start.column == 0 ? 0 : 1];
  if (!simple.has(site)) return std::nullopt;
  Habits habits = habits_in(simple);
  habits.site_as_turned = simple.has(site, simple.base + 1);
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
