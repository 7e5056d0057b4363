// The search that most people write, with a switch for each way in which it goes wrong.
#pragma once

#include <limits>

#include "support/grid.hpp"

namespace support {

enum class Flaw {
  none,
  // How light moves.
  first_open_way_only,
  skips_first_cell,
  always_turns,
  slash_only,
  right_turns_only,
  bounces_back,  // a free U-turn at a site, and then either door counts
  wraps_round,
  avoids_own_trail,
  // What is remembered.
  cost_per_cell,
  visited_per_cell,
  visited_when_queued,
  stale_cost,
  requeues_ties,
  count_in_state,
  // Which arrival is the answer.
  first_arrival,
  fewest_steps,
  last_arrival,
  either_door,
};

struct Attempt {
  Answer answer;
  int steps = 0;   // the length of the route that gave the answer
  int queued = 0;  // states queued in all; the search gives up once this passes its budget
};

Attempt textbook_search(const Grid& grid, Flaw flaw, int budget = std::numeric_limits<int>::max());

}  // namespace support
