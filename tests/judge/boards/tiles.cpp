#include "judge/boards/tiles.hpp"

#include "judge/boards/wrong_searches.hpp"
#include "models/revisiting.hpp"

namespace judge {
namespace {

using support::Grid;

constexpr int size = 50;
constexpr int mirrors_in_tiles = 16;  // at least, or light crosses them with too few choices
constexpr int mirrors_in_fuses = 100;

// Each row of tiles is shifted against the one above, as bricks are.
Grid tiling(support::Random& random) {
  const int side = 2 + random.below(5);
  const Grid tile = support::rich_noise(side, random);
  const int shift = random.below(side);
  Grid grid = Grid::filled(size, '.');
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      grid.set({row, column}, tile[{row % side, (column + row / side * shift) % side}]);
    }
  }
  return grid;
}

// Along the top, from a door at the right to a way down at the left.
void lay_fuse(Grid& grid) {
  for (int column = 0; column < size; ++column) {
    grid.set({0, column}, column % 4 == 2 ? '*' : '!');
    grid.set({1, column}, column % 4 == 0 ? '*' : '!');
    grid.set({2, column}, '*');
  }
  for (int row = 1; row < 6; ++row) grid.set({row, 0}, '!');
  grid.set({0, size - 1}, '#');
}

Grid with_fuses(Grid grid) {
  lay_fuse(grid);
  grid = grid.oriented(2, false);
  lay_fuse(grid);
  return grid;
}

template <class Make>
Grid first_that_needs(int mirrors, support::Random& random, Make make) {
  for (;;) {
    if (const Grid grid = make(); grid.solve() >= mirrors)
      return support::in_any_orientation(grid, random);
  }
}

}  // namespace

Grid tiles(support::Random& random) {
  return first_that_needs(mirrors_in_tiles, random, [&random] {
    Grid grid = tiling(random);
    const auto [row, column] = support::anywhere(2, random);
    grid.set({size - 1 - row, size - 1 - column}, '#');
    grid.set(support::anywhere(2, random), '#');
    return grid;
  });
}

Grid fused_tiles(support::Random& random) {
  return first_that_needs(mirrors_in_fuses + mirrors_in_tiles, random,
                          [&random] { return with_fuses(tiling(random)); });
}

Grid fused_crowd(support::Random& random) {
  constexpr int enough = 100'000;  // states; counting further would take too long
  const std::vector<models::Choices> searches = models::revisiting_searches();
  const models::Choices& wasteful = searches[std::size_t(random.below(int(searches.size())))];
  Best best;
  for (int tries = 0; tries < 4 && best.score < enough; ++tries) {
    const Grid grid = first_that_needs(
        0, random, [&random] { return with_fuses(support::rich_noise(size, random)); });
    best.consider(grid, search(models::House(grid), wasteful, enough).queued);
  }
  return best.grid;
}

Grid fused_floor(support::Random& random) {
  return first_that_needs(0, random, [&random] {
    const int walls = 4 + random.below(10);
    return with_fuses(support::noise(size, walls, 8 + random.below(12), random));
  });
}

}  // namespace judge
