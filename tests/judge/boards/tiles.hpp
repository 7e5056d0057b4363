// Large boards for a search that revisits states: most blow it up.
#pragma once

#include "support/generators.hpp"

namespace judge {

// Each is solvable and 50x50, and flipped at random, to cover left and right turns alike.

// One random tile, repeated, so that the routes multiply from each tile to the next.
support::Grid tiles(support::Random& random);

// The same between two fuses. A fuse is a zigzag from a door: it keeps a search from ending before
// light that circles beyond it has multiplied too.
support::Grid fused_tiles(support::Random& random);

// Random sites and walls between two fuses, chosen for the work that they give a wasteful search.
support::Grid fused_crowd(support::Random& random);

// A few sites and walls between two fuses. Its long beams let a dear route run far ahead of a cheap
// one, which shows up a search that corrects its costs and stops too soon.
support::Grid fused_floor(support::Random& random);

}  // namespace judge
