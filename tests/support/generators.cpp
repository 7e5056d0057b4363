#include "support/generators.hpp"

#include <algorithm>
#include <stdexcept>

namespace support {
namespace {

Grid with_doors(Grid grid, Position first, Position second) {
  grid.set(first, '#');
  grid.set(second, '#');
  return grid;
}

Grid with_random_doors(const Grid& grid, Random& random) {
  const Position first = anywhere(grid.size(), random);
  Position second = first;
  while (same(first, second)) second = anywhere(grid.size(), random);
  return with_doors(grid.replaced('#', '!'), first, second);
}

// Each door stands in a block of sites, so that it isn't walled in by chance.
Grid with_corner_doors(Grid grid) {
  const int last = grid.size() - 1;
  for (int row = 0; row < grid.size() / 20; ++row) {
    for (int column = 0; column < grid.size() / 20; ++column) {
      grid.set({row, column}, '!');
      grid.set({last - row, last - column}, '!');
    }
  }
  return with_doors(std::move(grid), {0, 0}, {last, last});
}

Grid dense(int size, Random& random) { return with_corner_doors(noise(size, 20, 50, random)); }
Grid sparse(int size, Random& random) { return with_corner_doors(noise(size, 1, 3, random)); }

Grid with_sealed_door(Grid grid) {
  const int last = grid.size() - 1;
  grid.set({last, last - 1}, '*');
  grid.set({last - 1, last}, '*');
  return with_doors(std::move(grid), {0, 0}, {last, last});
}

Grid sealed(int size, Random& /*random*/) { return with_sealed_door(Grid::filled(size, '!')); }

// One snake of full-height corridors, with the second door at its far end.
Grid corridors(int size, Random& /*random*/) {
  Grid grid = Grid::filled(size, '*');
  Position end{};
  for (int column = 0; column < size; column += 2) {
    if (column > 0) grid.set({end.row, column - 1}, '.');
    for (int row = 0; row < size; ++row) {
      grid.set({row, column}, row == 0 || row == size - 1 ? '!' : '.');
    }
    end = {size - 1 - end.row, column};
  }
  return with_doors(std::move(grid), {0, 0}, end);
}

// A depth-first perfect maze, with a site at every junction and the second door at the last one.
Grid maze(int size, Random& random) {
  Grid grid = Grid::filled(size, '*');
  grid.set({0, 0}, '!');
  std::vector<Position> trail = {{0, 0}};
  std::vector<Way> open;
  while (!trail.empty()) {
    const Position at = trail.back();
    open.clear();
    for (const Way way : ways) {
      const Position next = ahead(ahead(at, way), way);
      if (grid.contains(next) && grid[next] == '*') open.push_back(way);
    }
    if (open.empty()) {
      trail.pop_back();
      continue;
    }
    const Way way = open[std::size_t(random.below(int(open.size())))];
    grid.set(ahead(at, way), '.');
    trail.push_back(ahead(ahead(at, way), way));
    grid.set(trail.back(), '!');
  }
  const int last = std::max(1, (size - 1) / 2 * 2);
  return with_doors(std::move(grid), {0, 0}, {last, last});
}

// Diagonal walls, open at alternate ends, force a turn at almost every step: the largest answers.
Grid staircase(int size, Random& random) {
  Grid grid = Grid::filled(size, '!');
  bool open_at_top = random.below(2) == 0;
  for (int offset = 3 - size + random.below(3); offset < size - 2; offset += 3) {
    const int top = std::max(0, offset) + int(open_at_top);
    const int bottom = std::min(size, size + offset) - int(!open_at_top);
    for (int row = top; row < bottom; ++row) grid.set({row, row - offset}, '*');
    open_at_top = !open_at_top;
  }
  return with_doors(std::move(grid), {0, size - 1}, {size - 1, 0});
}

// A spine down the first column, and teeth three rows of sites deep, joined to it by their middle
// row. Half of all the cells start a ray of the same cost, and the sealed door lets each one run.
Grid comb(int size, Random& /*random*/) {
  Grid grid = Grid::filled(size, '!');
  for (int row = 0; row < size; ++row) {
    if (row % 4 == 3) grid.rows[std::size_t(row)].assign(std::size_t(size), '*');
    if (row % 4 != 1) grid.set({row, 1}, '*');
    grid.set({row, 0}, '!');
  }
  return with_sealed_door(std::move(grid));
}

// Any mix of cells.
Grid scattered(int size, Random& random) {
  const int walls = random.below(35);
  const int sites = random.below(101 - walls);
  return with_random_doors(noise(size, walls, sites, random), random);
}

// Sites and walls only, where a great many routes tie.
Grid crowded(int size, Random& random) {
  const int walls = random.below(36);
  return with_random_doors(noise(size, walls, 100 - walls, random), random);
}

// No walls and few sites, so that routes are long, overshoot and cross themselves.
Grid open_floor(int size, Random& random) {
  return with_random_doors(noise(size, 0, std::min(50, 200 / size + 1), random), random);
}

}  // namespace

Position anywhere(int size, Random& random) { return {random.below(size), random.below(size)}; }

std::array<Way, 4> shuffled_ways(Random& random) {
  std::array<Way, 4> order = {Way::east, Way::south, Way::west, Way::north};
  for (std::size_t i = 1; i < order.size(); ++i) {
    std::swap(order[i], order[std::size_t(random.below(int(i) + 1))]);
  }
  return order;
}

Grid noise(int size, int wall_percent, int site_percent, Random& random) {
  Grid grid = Grid::filled(size, '.');
  for (std::string& row : grid.rows) {
    for (char& cell : row) {
      const int roll = random.below(100);
      if (roll < wall_percent + site_percent) cell = roll < wall_percent ? '*' : '!';
    }
  }
  return grid;
}

Grid rich_noise(int size, Random& random) {
  const int walls = random.below(30);
  return noise(size, walls, 35 + random.below(66 - walls), random);
}

Grid in_any_orientation(const Grid& grid, Random& random) {
  const int quarter_turns = random.below(4);
  return grid.oriented(quarter_turns, random.below(2) != 0);
}

const std::vector<Generator>& all_generators() {
  static const std::vector<Generator> generators = {{"scattered", scattered},
                                                    {"crowded", crowded},
                                                    {"open-floor", open_floor},
                                                    {"staircase", staircase},
                                                    {"dense", dense},
                                                    {"sparse", sparse},
                                                    {"sealed", sealed},
                                                    {"corridors", corridors},
                                                    {"maze", maze},
                                                    {"comb", comb}};
  return generators;
}

const Generator& generator_named(std::string_view name) {
  for (const Generator& generator : all_generators()) {
    if (generator.name == name) return generator;
  }
  throw std::invalid_argument("no generator is named " + std::string(name));
}

Grid solvable_board(const Generator& generator, int size, Random& random) {
  Grid grid = generator.make(size, random);
  while (!grid.solve()) grid = with_random_doors(grid, random);
  return in_any_orientation(grid, random);
}

Grid any_board(int size, Random& random) {
  return solvable_board(generator_named("scattered"), size, random);
}

}  // namespace support
