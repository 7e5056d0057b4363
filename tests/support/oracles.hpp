// Ways to know the right answer that share no code with the solver.
#pragma once

#include "support/grid.hpp"

namespace support {

// Tries every placement of real mirrors, and traces the beam. O(3^sites).
Answer brute_force(const Grid& grid);

// A plain BFS over lines of sight, two of which are neighbours if they share a site.
// For each cell by row and column, it gives the fewest mirrors that bring light from `door`.
std::vector<std::vector<Answer>> mirrors_to_light(const Grid& grid, Position door);
Answer lines_of_sight(const Grid& grid);  // the same, from the first door to the second

// Whether, with the route's mirrors in place, a beam from the first door meets each of them once,
// in order, and then the second door.
bool replays(const Grid& grid, const mirror::Route& route);

}  // namespace support
