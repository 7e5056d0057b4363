#include "judge/diagnose/controls.hpp"

#include <algorithm>

#include "judge/diagnose/lone_boards.hpp"

namespace judge {

using support::Grid;

static constexpr int added_walls = 2;  // rows, and as many columns

bool has_room_for_walls(const Grid& grid) {
  return grid.size() + added_walls <= largest_legal_size;
}

// After the last row and column or, for a search from the last door, before the first.
static std::optional<Grid> with_added_walls(const Grid& grid, bool before) {
  if (!has_room_for_walls(grid)) return std::nullopt;
  const int shift = before ? added_walls : 0;
  return grid.among_walls(grid.size() + added_walls, {shift, shift});
}

static Pops pops_among_walls(const Printed& printed, bool before) {
  return pops_in(printed.log, before ? 1 + added_walls : 1);
}

// One route of two mirrors, with a wall behind each site. No shift or swap takes a door to a door,
// and no beam that goes through a wall or round the edge lights anything.
const Grid& simple_board() {
  static const Grid board = [] {
    Grid grid = Grid::filled(13, '*');
    grid.rows[6] = "#...!********";
    for (int row = 7; row < 10; ++row) grid.set({row, 4}, '.');
    grid.rows[10] = "****!.......#";
    return grid;
  }();
  return board;
}

// Walls before the board also take a door off the border, so a few are tried too.
bool fails_only_at_full_size(const Runner& run, const Grid& grid) {
  if (has_room_for_walls(grid)) return false;
  const auto solves = [&run](int walls) {
    const Grid& simple = simple_board();
    return run(simple.among_walls(walls + simple.size(), {walls, walls})).answer == simple.solve();
  };
  return !solves(largest_legal_size - simple_board().size()) && solves(0) && solves(added_walls);
}

bool is_right_with_walls(const Runner& run, const Grid& grid) {
  const std::optional<Grid> walled = with_added_walls(grid, false);
  return walled && run(*walled).answer == grid.solve();
}

// Every way out of each door is open. Three mirrors lead back to it, and six to the other.
bool takes_its_own_door_for_the_goal(const Runner& run, bool at_once) {
  const Printed printed = run({{"!!!*****", "!#!*****", "!!!!****", "***!!***", "****.***",
                                "****!!!!", "*****!#!", "*****!!!"}});
  if (at_once) return printed.answer == 0 && pops_in(printed.log).size() == 1;
  return printed.answer > 0 && printed.answer <= 3;
}

// A search may pop a wall, though it wouldn't pop beyond the edge, so walls aren't compared.
std::optional<Log> full_log(const Runner& run, const Log& log, bool from_last_door, char instead) {
  std::optional<Grid> grid = with_added_walls(log.grid, from_last_door);
  if (!grid) return std::nullopt;
  const auto its_log = [&] { return log.with(pops_among_walls(run(*grid), from_last_door)); };
  if (run(*grid).answer == log.right_cost() || its_log().on_the_way() != log.on_the_way())
    return std::nullopt;
  const int shift = from_last_door ? added_walls : 0;
  grid->set({log.goal.row + shift, log.goal.column + shift}, instead);
  const int corner = from_last_door ? 0 : grid->size() - 1;
  grid->set({corner, corner}, '#');
  return its_log();
}

std::optional<int> dearest_pop_on_stairs(const Runner& run, int mirrors, int largest_size) {
  const int size = mirrors / 2 + 2;
  if (size > largest_size) return std::nullopt;
  Grid grid = Grid::filled(size, '*');
  for (int step = 0; step <= mirrors + 1; ++step)
    grid.set({step / 2, (step + 1) / 2}, step == 0 || step > mirrors ? '#' : '!');
  std::optional<int> dearest;
  for (const Pop& pop : pops_in(run(grid).log))
    dearest = std::max(dearest, std::optional(pop.cost));
  return dearest;
}

std::optional<LoneRun> run_with_no_route(const Runner& run, const Grid& grid, bool from_last_door) {
  LoneRun lone;
  if (const std::optional<Grid> in_place = with_a_door_out_of_reach(grid, from_last_door)) {
    lone.pops = pops_in(run(*in_place).log);
    return lone;
  }
  const std::optional<Grid> walled = with_added_walls(grid, from_last_door);
  if (!walled) return std::nullopt;
  lone.pops = pops_among_walls(run(with_a_door_out_of_reach(*walled, from_last_door).value()),
                               from_last_door);
  lone.has_added_walls = true;
  return lone;
}

}  // namespace judge
