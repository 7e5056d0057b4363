#include "judge/diagnose/log.hpp"

#include <climits>
#include <utility>

#include "support/oracles.hpp"

namespace judge {

using support::Position;
using support::same;

std::vector<Position> beam(const support::Grid& grid, Position from, support::Way way) {
  std::vector<Position> cells;
  while (grid[from = ahead(from, way)] != '*') cells.push_back(from);
  return cells;
}

static Pops counted_from_0(Pops pops, int base) {
  for (Pop& pop : pops) pop.cost -= base;
  return pops;
}

Log::Log(const support::Grid& board, Pops all, Position door, int cost_at_door)
    : grid(board),
      pops(counted_from_0(std::move(all), cost_at_door)),
      start(door),
      goal(grid.find('#')[same(grid.find('#')[0], start) ? 1 : 0]),
      base(cost_at_door),
      from_start_(mirrors_to_light(grid, start)),
      from_goal_(mirrors_to_light(grid, goal)) {
  for (std::size_t i = 0; i < pops.size(); ++i)
    places_[{pops[i].cell.row, pops[i].cell.column, pops[i].cost}].push_back(i);
}

Log Log::with(Pops others) const { return {grid, std::move(others), start, base}; }

bool Log::is_a_right_turn(Position cell, int cost) const {
  return grid[cell] == '!' && least_cost(cell) == cost &&
         mirrors_to_goal(cell) == right_cost() - cost - 1;
}

support::Answer Log::at(Position cell, const Light& light) const {
  if (!grid.contains(cell)) return std::nullopt;
  return light[std::size_t(cell.row)][std::size_t(cell.column)];
}

const std::vector<std::size_t>& Log::places_of(Position cell, int cost) const {
  static const std::vector<std::size_t> none;
  const auto found = places_.find({cell.row, cell.column, cost});
  return found == places_.end() ? none : found->second;
}

std::optional<Pop> Log::cheapest(Position cell, std::optional<int> above) const {
  const auto found = places_.upper_bound({cell.row, cell.column, above.value_or(INT_MIN)});
  if (found == places_.end()) return std::nullopt;
  const Pop& pop = pops[found->second.front()];
  return same(cell, pop.cell) ? std::optional(pop) : std::nullopt;
}

std::vector<Log::Key> Log::on_the_way() const {
  std::vector<Key> keys;
  for (const auto& [cell, cost, text] : pops) {
    if (grid[cell] != '*' && !same(cell, goal)) keys.emplace_back(cell.row, cell.column, cost);
  }
  return keys;
}

}  // namespace judge
