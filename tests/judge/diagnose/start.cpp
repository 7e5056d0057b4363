#include "judge/diagnose/start.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace judge {

using support::Grid;
using support::Position;
using support::same;
using support::Way;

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

// A site that is popped at two costs has the base as the lower. Failing that, the other door's cost
// tells. Without either, both readings of the site come to the same.
std::optional<Log> log_of_the_simple_board(const Grid& board, const Pops& pops) {
  std::optional<Log> from_0 = log_of(board, pops);
  if (!from_0 || board[pops.front().cell] != '!') return from_0;
  const Pop site = from_0->cheapest(pops.front().cell).value();
  int base = site.cost - int(site.cost > 0);
  if (const std::optional<Pop> arrival = from_0->cheapest(from_0->goal))
    base = std::clamp(arrival->cost - from_0->right_cost(), site.cost - 1, site.cost);
  if (from_0->has(site.cell, site.cost + 1)) base = site.cost;
  return Log(board, pops, from_0->start, std::abs(base) <= 1 ? base : 0);
}

}  // namespace judge
