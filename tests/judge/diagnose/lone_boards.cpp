#include "judge/diagnose/lone_boards.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace judge {
namespace {

using support::Grid;
using support::Position;
using support::same;
using support::Way;
using Cells = std::vector<Position>;

Way way_from(Position from, Position to) {  // in one row or column
  if (from.row == to.row) return to.column > from.column ? Way::east : Way::west;
  return to.row > from.row ? Way::south : Way::north;
}

Way last_way(const Cells& route) { return way_from(route.at(route.size() - 2), route.back()); }

void go_to(Position end, Cells& route) {
  while (!same(route.back(), end))
    route.push_back(ahead(route.back(), way_from(route.back(), end)));
}

// From the starting door.
Cells route_to_the_end_of(const Stretch& stretch, const Log& log) {
  Cells route = {log.start};
  for (const Position corner : stretch.earlier_corners) go_to(corner, route);
  for (const Position corner : stretch.corners) go_to(corner, route);
  go_to(stretch.to.cell, route);
  return route;
}

// The first cell of a beam at which a right route turns or ends.
std::optional<Position> next_corner(const Log& log, Position from, Way way, int cost) {
  for (const Position cell : beam(log.grid, from, way)) {
    if (same(cell, log.goal) || log.is_a_right_turn(cell, cost)) return cell;
  }
  return std::nullopt;
}

Cells whole_route(const Stretch& stretch, const Log& log) {
  Cells route = route_to_the_end_of(stretch, log);
  int cost = int(stretch.earlier_corners.size() + stretch.corners.size());
  const Way last_step = last_way(route);
  route.pop_back();  // as the route may turn there
  go_to(next_corner(log, route.back(), last_step, cost).value(), route);
  while (!same(route.back(), log.goal)) {
    const Way way = last_way(route);
    const std::optional<Position> right = next_corner(log, route.back(), turned(way, 1), ++cost);
    go_to(right ? *right : next_corner(log, route.back(), turned(way, 3), cost).value(), route);
  }
  return route;
}

Grid with_only(const Cells& route, std::size_t first, const Grid& whole) {
  Grid grid = Grid::filled(whole.size(), '*');
  for (std::size_t i = first; i < route.size(); ++i) grid.set(route[i], whole[route[i]]);
  return grid;
}

std::ptrdiff_t open_sides(const Grid& grid, Position cell) {
  const auto is_open = [&](Way way) { return grid[ahead(cell, way)] != '*'; };
  return std::count_if(support::ways.begin(), support::ways.end(), is_open);
}

// The last place before `from` that touches the rest of the route only ahead, or else its own door.
std::size_t place_for_a_door(const Cells& route, std::size_t from, const Grid& whole) {
  for (; from > 1; --from) {
    const Grid rest = with_only(route, from, whole);
    if (rest[route[from - 1]] == '*' && open_sides(rest, route[from - 1]) == 1) return from - 1;
  }
  return 0;
}

// Some searches queue a site only if a turn there leads to another.
void give_a_way_on(Position site, Way way, Grid& grid) {
  for (const int side : {1, 3}) {
    const Position next = ahead(site, turned(way, side));
    if (grid.contains(next) && grid[next] == '*' && open_sides(grid, next) == 1)
      return grid.set(next, '!');
  }
}

bool lets_light_through(const Grid& grid, Position cell) {
  const auto is_open = [&](Way way) { return grid[ahead(cell, way)] != '*'; };
  return (is_open(Way::north) && is_open(Way::south)) || (is_open(Way::east) && is_open(Way::west));
}

// Opens those sides that are open on the whole board, unless light could then go on through one.
void open_dead_ends(const Cells& cells, const Grid& whole, Grid& grid) {
  Cells opened;
  const auto leads_on = [&grid](Position side) { return lets_light_through(grid, side); };
  for (const Position cell : cells) {
    for (const Way way : support::ways) {
      const Position side = ahead(cell, way);
      if (whole[side] == '*' || grid[side] != '*') continue;
      grid.set(side, '.');
      opened.push_back(side);
      if (std::none_of(opened.begin(), opened.end(), leads_on)) continue;
      grid.set(side, '*');
      opened.pop_back();
    }
  }
}

}  // namespace

Grid route_alone(const Log& log, const Stretch& stretch) {
  return with_only(whole_route(stretch, log), 0, log.grid);
}

std::optional<Stretch> from_the_corner_before(const Log& log, Stretch stretch) {
  const Cells route = route_to_the_end_of(stretch, log);
  const std::size_t walls = with_only(route, 0, log.grid).find('*').size();
  const bool crosses_itself = walls + route.size() > log.grid.rows.size() * log.grid.rows.size();
  const Position old_start = stretch.from.cell;
  if (crosses_itself || same(old_start, log.start)) return std::nullopt;

  Pop& from = stretch.from;
  from.cell = log.start;
  from.cost = 0;
  if (!stretch.earlier_corners.empty()) {
    from.cell = stretch.earlier_corners.back();
    stretch.earlier_corners.pop_back();
    stretch.corners.insert(stretch.corners.begin(), from.cell);
    from.cost = int(stretch.earlier_corners.size());
    from.cost += int(!log.has(from));  // with its mirror counted
  }
  stretch.steps +=
      std::abs(from.cell.row - old_start.row) + std::abs(from.cell.column - old_start.column);
  return stretch;
}

LoneStretch stretch_alone(const Log& log, const Stretch& stretch, Sides sides) {
  const Cells route = route_to_the_end_of(stretch, log);
  const std::size_t from = route.size() - 1 - std::size_t(stretch.steps);
  const std::size_t door = place_for_a_door(route, from, log.grid);
  LoneStretch lone;
  for (std::size_t i = 1; i <= door; ++i)
    lone.mirrors_left_out +=
        int(way_from(route[i - 1], route[i]) != way_from(route[i], route[i + 1]));

  Grid& grid = lone.grid = with_only(route, door, log.grid);
  grid.set(route[door], '#');
  if (same(route.back(), log.goal)) grid.set(log.goal, '!');
  if (grid[route.back()] == '!') give_a_way_on(route.back(), last_way(route), grid);
  if (sides == Sides::walled) return lone;

  Cells forks = stretch.corners;  // which come first, as they matter most
  for (std::size_t i = from; i + 1 < route.size(); ++i) {
    if (log.grid[route[i]] != '.') forks.push_back(route[i]);
  }
  open_dead_ends(forks, log.grid, grid);
  return lone;
}

// As far from the first as may be.
std::optional<Grid> with_a_door_out_of_reach(Grid grid, bool before) {
  const Position door = grid.find('#').front();
  const auto place_of = [&grid](Position cell) { return cell.row * grid.size() + cell.column; };
  Cells walls = grid.find('*');
  if (!before) std::reverse(walls.begin(), walls.end());
  for (const Position wall : walls) {
    if ((place_of(wall) < place_of(door)) != before) break;
    if (open_sides(grid, wall) > 0) continue;
    grid.set(wall, '#');
    return grid;
  }
  return std::nullopt;
}

}  // namespace judge
