#include "judge/diagnose/log.hpp"

#include <climits>
#include <utility>

#include "support/oracles.hpp"

namespace judge {

using support::Position;

std::vector<Position> beam(const support::Grid& grid, Position from, support::Way way) {
  std::vector<Position> cells;
  while (grid[from = ahead(from, way)] != '*') cells.push_back(from);
  return cells;
}

Log::Log(const support::Grid& board, Pops all, Position door, int cost_at_door)
    : grid(board),
      pops(std::move(all)),
      start(door),
      goal(grid.find('#')[support::same(grid.find('#')[0], start) ? 1 : 0]),
      base(cost_at_door),
      from_start_(mirrors_to_light(grid, start)),
      from_goal_(mirrors_to_light(grid, goal)) {
  for (const Pop& pop : pops) lines_[{pop.cell.row, pop.cell.column, pop.cost}].push_back(pop.line);
}

support::Answer Log::least_cost(Position cell) const {
  if (!grid.contains(cell)) return std::nullopt;
  const support::Answer mirrors = from_start_[std::size_t(cell.row)][std::size_t(cell.column)];
  return mirrors ? support::Answer(base + *mirrors) : std::nullopt;
}

support::Answer Log::mirrors_to_goal(Position cell) const {
  if (!grid.contains(cell)) return std::nullopt;
  return from_goal_[std::size_t(cell.row)][std::size_t(cell.column)];
}

const std::vector<std::size_t>& Log::lines_with(Position cell, int cost) const {
  static const std::vector<std::size_t> none;
  const auto found = lines_.find({cell.row, cell.column, cost});
  return found == lines_.end() ? none : found->second;
}

std::optional<Pop> Log::cheapest(Position cell, std::optional<int> above) const {
  const auto found = lines_.upper_bound({cell.row, cell.column, above.value_or(INT_MIN)});
  if (found == lines_.end()) return std::nullopt;
  const auto [row, column, cost] = found->first;
  if (!support::same(cell, {row, column})) return std::nullopt;
  return Pop{cell, cost, found->second.front()};
}

}  // namespace judge
