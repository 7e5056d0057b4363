#include "judge/boards/rooms.hpp"

namespace judge {
namespace {

using support::Grid;
using support::Position;
using support::Random;
using support::Way;

// A solvable room inside its walls, with its two ways out as doors.
Grid random_room(int side, Position in, Position out, Random& random) {
  for (;;) {
    Grid room = Grid::filled(side + 2, '*');
    room.paste(support::rich_noise(side, random), {1, 1});
    room.set(in, '#');
    room.set(out, '#');
    if (room.solve()) return room;
  }
}

// In a room's wall, `offset` cells along it.
Position doorway(Way wall, int offset, int side) {
  const int line = wall == Way::south || wall == Way::east ? side + 1 : 0;
  return wall == Way::north || wall == Way::south ? Position{line, offset} : Position{offset, line};
}

}  // namespace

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
    Grid made = random_room(side, in, out, random);
    if (room > 0) made.set(in, '.');
    if (room < last) made.set(out, '.');
    grid.paste(made, {row * (side + 1) - 1, column * (side + 1) - 1});
    in = doorway(support::turned(onward, 2), offset, side);
  }
  return support::in_any_orientation(grid, random);
}

}  // namespace judge
