#include "support/oracles.hpp"

#include <algorithm>
#include <queue>

namespace support {
namespace {

// The mirrors that the beam meets, if it reaches the other door. It can't loop for ever: light is
// reversible, so a loop would bring it back to the door that it left.
std::optional<std::vector<Position>> trace(const Grid& grid, Position door, Way way) {
  std::vector<Position> met;
  for (Position at = ahead(door, way); grid[at] != '*' && !same(at, door); at = ahead(at, way)) {
    if (grid[at] == '#') return met;
    if (grid[at] == '/' || grid[at] == '\\') met.push_back(at);
    way = bounce(way, grid[at]);
  }
  return std::nullopt;
}

Answer best_placement(Grid& grid, Position door, const std::vector<Position>& sites,
                      std::size_t next) {
  if (next == sites.size()) {
    const auto arrives = [&](Way way) { return trace(grid, door, way).has_value(); };
    return std::any_of(ways.begin(), ways.end(), arrives) ? Answer(0) : std::nullopt;
  }
  Answer best;
  for (const char choice : {'/', '\\', '!'}) {
    grid.set(sites[next], choice);
    if (const Answer rest = best_placement(grid, door, sites, next + 1)) {
      const int total = *rest + int(choice != '!');
      best = std::min(best.value_or(total), total);
    }
  }
  return best;
}

// A line of sight is named by its first cell and its axis.
std::size_t line_through(const Grid& grid, Position at, Way back) {
  while (grid[ahead(at, back)] != '*') at = ahead(at, back);
  const int line = 2 * (at.row * grid.size() + at.column) + int(back == Way::west);
  return std::size_t(line);
}

std::vector<Answer> mirrors_to_each_line(const Grid& grid, Position door) {
  std::vector<std::vector<std::size_t>> neighbours(2 * grid.rows.size() * grid.rows.size());
  for (const Position site : grid.find('!')) {
    const std::size_t column = line_through(grid, site, Way::north);
    const std::size_t row = line_through(grid, site, Way::west);
    neighbours[column].push_back(row);
    neighbours[row].push_back(column);
  }
  std::vector<Answer> costs(neighbours.size());
  std::queue<std::pair<std::size_t, int>> queue;
  for (const Way back : {Way::north, Way::west}) queue.emplace(line_through(grid, door, back), 0);
  for (; !queue.empty(); queue.pop()) {
    const auto [line, mirrors] = queue.front();
    if (costs[line]) continue;
    costs[line] = mirrors;
    for (const std::size_t next : neighbours[line]) queue.emplace(next, mirrors + 1);
  }
  return costs;
}

}  // namespace

Answer brute_force(const Grid& grid) {
  Grid house = grid;
  return best_placement(house, grid.find('#')[0], grid.find('!'), 0);
}

std::vector<std::vector<Answer>> mirrors_to_light(const Grid& grid, Position door) {
  const std::vector<Answer> lines = mirrors_to_each_line(grid, door);
  std::vector<std::vector<Answer>> cells(grid.rows.size(), std::vector<Answer>(grid.rows.size()));
  for (const char kind : {'#', '.', '!'}) {
    for (const Position at : grid.find(kind)) {
      const Answer column = lines[line_through(grid, at, Way::north)];
      const Answer row = lines[line_through(grid, at, Way::west)];
      cells[std::size_t(at.row)][std::size_t(at.column)] =
          !row || (column && column < row) ? column : row;
    }
  }
  return cells;
}

Answer lines_of_sight(const Grid& grid) {
  const Position goal = grid.find('#')[1];
  return mirrors_to_light(grid, grid.find('#')[0])[std::size_t(goal.row)][std::size_t(goal.column)];
}

bool replays(const Grid& grid, const mirror::Route& route) {
  Grid house = grid;
  std::vector<Position> placed;
  for (const auto [position, tilt] : route) {
    if (house[position] != '!') return false;
    house.set(position, char(tilt));
    placed.push_back(position);
  }
  const Position door = grid.find('#')[0];
  return std::any_of(ways.begin(), ways.end(), [&](Way way) {
    const auto met = trace(house, door, way);
    return met && std::equal(met->begin(), met->end(), placed.begin(), placed.end(), same);
  });
}

}  // namespace support
