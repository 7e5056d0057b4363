// Solvable boards on which a slightly wrong search tends to give a wrong answer.
#pragma once

#include "judge/boards/wrong_searches.hpp"

namespace judge {

// The random board that most jurors get wrong, then changed a cell at a time while that holds.
support::Grid tricky_board(int size, Jury& jury, support::Random& random);

// A chain of tricky rooms, each with one way in and one out, so that an error in any of them
// reaches the answer. `size` is 13 or more.
support::Grid rooms_board(int size, support::Random& random);

// The random board that needs the most mirrors. It relies on no model of a mistake.
support::Grid winding_board(int size, support::Random& random);

}  // namespace judge
