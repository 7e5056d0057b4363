#include "judge/boards/tricky.hpp"

namespace judge {
namespace {

using support::any_board;
using support::Grid;
using support::Position;
using support::Random;
using support::Way;

Grid with_a_cell_changed(Grid grid, Random& random) {
  for (;;) {
    const Position at = support::anywhere(grid.size(), random);
    const char cell = "!!.*"[random.below(4)];
    if (grid[at] == '#' || grid[at] == cell) continue;
    grid.set(at, cell);
    return grid;
  }
}

// A room inside its walls, with its two ways out as doors.
Grid tricky_room(int side, Position in, Position out, Random& random) {
  const Jurors jurors = unsteady_jurors(6, random);
  Best best;
  for (int solvable = 0; solvable < 10;) {
    Grid room = support::rich_noise(side, random).among_walls(side + 2, {1, 1});
    room.set(in, '#');
    room.set(out, '#');
    const int score = count_wrong(jurors, room);
    solvable += int(score >= 0);
    best.consider(std::move(room), score);
  }
  return best.grid;
}

// In a room's wall, `offset` cells along it.
Position doorway(Way wall, int offset, int side) {
  const int line = wall == Way::south || wall == Way::east ? side + 1 : 0;
  return wall == Way::north || wall == Way::south ? Position{line, offset} : Position{offset, line};
}

}  // namespace

Grid tricky_board(int size, Jury& jury, Random& random) {
  Jurors jurors = unsteady_jurors(4, random);
  for (const models::Choices& juror : jury.next_in_line()) jurors.push_back(juror);
  Best best;
  for (int tries = 0; tries < 60; ++tries) {
    Grid grid = tries < 35 ? any_board(size, random) : with_a_cell_changed(best.grid, random);
    const int score = grid.solve() == 0 ? 0 : count_wrong(jurors, grid);
    best.consider(std::move(grid), score);
  }
  jury.dismiss_wrong(best.grid);
  return best.grid;
}

// The rooms snake down the board, and share their walls.
Grid rooms_board(int size, Random& random) {
  const int side = 3 + random.below(4);
  const int across = (size + 1) / (side + 1);
  const int last = across * across - 1;
  Grid grid = Grid::filled(size, '*');
  Position in = {1, 1 + random.below(side)};
  for (int room = 0; room <= last; ++room) {
    const int row = room / across;
    const int column = row % 2 == 0 ? room % across : across - 1 - room % across;
    const Way along = row % 2 == 0 ? Way::east : Way::west;
    const Way onward = room % across == across - 1 ? Way::south : along;
    const int offset = 1 + random.below(side);
    const Position out = room == last ? Position{side, offset} : doorway(onward, offset, side);
    Grid made = tricky_room(side, in, out, random);
    if (room > 0) made.set(in, '.');
    if (room < last) made.set(out, '.');
    grid.paste(made, {row * (side + 1) - 1, column * (side + 1) - 1});
    in = doorway(support::turned(onward, 2), offset, side);
  }
  return support::in_any_orientation(grid, random);
}

Grid winding_board(int size, Random& random) {
  Best best;
  for (int tries = 0; tries < 30; ++tries) {
    const Grid grid = any_board(size, random);
    best.consider(grid, grid.solve().value());
  }
  return best.grid;
}

}  // namespace judge
