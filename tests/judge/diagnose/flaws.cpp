#include "judge/diagnose/flaws.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "judge/diagnose/probes.hpp"
#include "judge/diagnose/start.hpp"

namespace judge {

using support::Grid;
using support::Position;
using support::Way;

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
  bool too_high = false;
  for (const Way way : support::ways) {
    int distance = 0;
    for (const Position cell : beam(log.grid, log.start, way)) {
      ++distance;
      const std::optional<Pop> pop = log.cheapest(cell);
      if (!pop) continue;
      if (pop->cost != distance) return false;
      too_high = too_high || distance > int(log.grid[cell] != '.');
    }
  }
  return too_high;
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
  const auto is_below_the_door = [](const Pop& pop) { return pop.cost < 0; };
  if (std::abs(log.base) > 1 || std::any_of(log.pops.begin(), log.pops.end(), is_below_the_door))
    return Flaw::odd_costs;
  return std::nullopt;
}

}  // namespace judge
