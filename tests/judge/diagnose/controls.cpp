#include "judge/diagnose/controls.hpp"

namespace judge {

using support::Grid;

static Grid among_walls(const Grid& grid, int walls_before, int walls_after) {
  Grid larger = Grid::filled(walls_before + grid.size() + walls_after, '*');
  larger.paste(grid, {walls_before, walls_before});
  return larger;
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
bool fails_only_at_full_size(const Runner& run) {
  const auto solves = [&run](int walls) {
    return run(among_walls(simple_board(), walls, 0)).answer == simple_board().solve();
  };
  return !solves(largest_legal_size - simple_board().size()) && solves(0) && solves(added_walls);
}

bool is_right_with_walls(const Runner& run, const Grid& grid) {
  return run(among_walls(grid, 0, added_walls)).answer == grid.solve();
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
  const int shift = from_last_door ? added_walls : 0;
  const auto log_on = [&](const Grid& grid) {
    return Log(log.grid, pops_in(run(grid).log, 1 + shift), log.start, log.base);
  };
  Grid grid = among_walls(log.grid, shift, added_walls - shift);
  if (run(grid).answer == log.right_cost() || log_on(grid).on_the_way() != log.on_the_way())
    return std::nullopt;
  grid.set({log.goal.row + shift, log.goal.column + shift}, instead);
  const int corner = from_last_door ? 0 : grid.size() - 1;
  grid.set({corner, corner}, '#');
  return log_on(grid);
}

}  // namespace judge
