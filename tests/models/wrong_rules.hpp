// A sound search of the wrong problem: each wrong rule misreads how light moves, or what is asked.
#pragma once

#include "support/grid.hpp"

namespace models {

enum class WrongRule {
  none,
  first_open_way_only,
  skips_first_cell,
  always_turns,
  slash_only,
  right_turns_only,
  bounces_back,  // a free U-turn at a site, and then either door counts
  wraps_round,
  avoids_own_trail,
  fewest_steps,
  either_door,
};

struct Arrival {
  support::Answer answer;
  int steps = 0;  // the length of the route that gave the answer
};

Arrival search_with(WrongRule wrong_rule, const support::Grid& grid);

}  // namespace models
