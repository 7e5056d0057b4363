// Boards on which a slightly wrong search has many chances to go wrong.
#pragma once

#include "support/generators.hpp"

namespace judge {

// A chain of small random rooms, each with one way in and one out, so that an error in any of them
// reaches the answer. `size` is 13 or more.
support::Grid rooms_board(int size, support::Random& random);

}  // namespace judge
