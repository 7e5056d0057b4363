#include "judge/diagnose/probes.hpp"

#include <algorithm>

#include "judge/diagnose/start.hpp"

namespace judge {
namespace {

using support::Grid;
using support::Position;

constexpr int empty_cells = 8, arm = empty_cells + 6;  // of which the rest are sites

// Two rows and two columns cross in the middle, at the doors and at two sites, so the answer is 1.
// Each line runs far on, through empty cells and then sites: a long way for any kind of search.
Grid open_board() {
  constexpr int near = arm;
  constexpr int far = near + 3;
  Grid grid = Grid::filled(far + 1 + arm, '*');
  for (int at = 0; at < grid.size(); ++at) {
    const char cell = at < near - empty_cells || at > far + empty_cells ? '!' : '.';
    for (const int line : {near, far}) {
      grid.set({line, at}, cell);
      grid.set({at, line}, cell);
    }
  }
  for (const int row : {near, far}) {
    for (const int column : {near, far}) grid.set({row, column}, row == column ? '#' : '!');
  }
  return grid;
}

}  // namespace

// One route of two mirrors, with a wall behind each site. No shift or swap takes a door to a door,
// and no beam that goes through a wall or round the edge lights anything.
Grid simple_board() {
  Grid grid = Grid::filled(13, '*');
  grid.rows[6] = "#...!********";
  for (int row = 7; row < 10; ++row) grid.set({row, 4}, '.');
  grid.rows[10] = "****!.......#";
  return grid;
}

bool stops_at_its_first_pop(const Probe& run) {
  const Printed printed = run(open_board());
  return printed.answer == 0 && pops_in(printed.log).size() == 1;
}

// It leaves a line of its own door unfinished, which a search that goes on never does. Some test
// for the other door before they queue it, and so show no arrival but their answer.
bool stops_at_its_first_arrival(const Probe& run, const Log* simple) {
  const Grid grid = open_board();
  const Printed printed = run(grid);
  const std::optional<Log> log = log_of(grid, pops_in(printed.log), simple);
  if (!log || !printed.is_whole) return false;
  const auto is_at_goal = [&log](const Pop& pop) { return support::same(pop.cell, log->goal); };
  const auto arrival = std::find_if(log->pops.begin(), log->pops.end(), is_at_goal);
  return std::any_of(support::ways.begin(), support::ways.end(), [&](support::Way way) {
    const std::vector<Position> line = beam(grid, log->start, way);
    if (arrival != log->pops.end())
      return arrival + 1 == log->pops.end() && !log->has(line[line.size() - 2]);
    return printed.answer == 1 && log->has(line[1]) && !log->has(line[empty_cells - 1]);
  });
}

bool pops_the_other_door(const Probe& run, const Log* simple) {
  Grid grid = Grid::filled(5, '*');
  grid.rows[2] = "#...#";
  const std::optional<Log> log = log_of(grid, pops_in(run(grid).log), simple);
  return log && log->has(log->goal);
}

// A wall after the last row and column changes nothing, unless index -1 leads there.
bool looks_round_the_edge(const Probe& run, const Grid& grid, double its_answer) {
  Grid walled = Grid::filled(grid.size() + 1, '*');
  walled.paste(grid, {0, 0});
  return run(walled).answer.value_or(its_answer) != its_answer;
}

}  // namespace judge
