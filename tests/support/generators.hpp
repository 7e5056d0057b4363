// Seeded boards for the tests, the judge and the benchmark. Every size from 2 up is allowed.
#pragma once

#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include "support/grid.hpp"

namespace support {

// The same numbers on every platform, which the standard's distributions don't promise.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}
  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

 private:
  std::mt19937_64 engine_;
};

Position anywhere(int size, Random& random);
std::array<Way, 4> shuffled_ways(Random& random);
Grid noise(int size, int wall_percent, int site_percent, Random& random);  // has no doors
Grid rich_noise(int size, Random& random);  // many sites, some walls, and no doors
Grid in_any_orientation(const Grid& grid, Random& random);

struct Generator {
  std::string_view name;
  Grid (*make)(int size, Random& random);  // has two doors, but may have no route
};

const std::vector<Generator>& all_generators();
const Generator& generator_named(
    std::string_view name);  // throws std::invalid_argument if there is none

// The generator's board in a random orientation. One that has no route gets new doors until it has.
Grid solvable_board(const Generator& generator, int size, Random& random);
Grid any_board(int size, Random& random);  // solvable, with any mix of cells

}  // namespace support
