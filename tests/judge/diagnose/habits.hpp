// What a log shows of the program that printed it: where it starts, what it pops, and whether it
// prints as it was asked to. A small failing board can't show that, so a simple board is run too.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

support::Grid simple_board();

// The pops as a search from one of the doors, unless they start from neither. The first may be the
// door, a cell beside it, or one in its line. `simple` tells which, and so which door.
std::optional<Log> log_of(const support::Grid& grid, const Pops& pops, const Log* simple = nullptr);

// Why a log can't be read as a search.
enum class Flaw {
  too_long,
  unfinished_line,
  from_0,
  from_2,
  swapped,
  from_0_and_swapped,
  no_door,
  counts_steps,
  odd_costs,
  strays,     // from the light, even on the simple board, which the program solves
  no_arrival  // though the program prints one
};

std::optional<Flaw> flaw_of_cells(const Pops& on_simple_board);
std::optional<Flaw> flaw_of_costs(const Log& log, const Log* simple);

// Right searches differ in these, so what counts as evidence depends on them.
struct Habits {
  bool every_cell = false;       // it pops empty cells, and doesn't go from site to site
  bool site_as_reached = false;  // it pops a site at the incoming light's cost, even at a wall
  bool site_as_turned = true;    // it may pop a site with the mirror on it counted
  bool known = false;            // it solves the simple board
  bool enters_walls = false;     // it goes on from a wall, where a right search stops
  std::optional<int> goal_extra = {};  // added to the other door's cost, if it is known to pop that
};

Habits habits_in(const Log& log);  // of any board, as far as the door's row and column show them

// Empty if the search doesn't get as far as the first site.
std::optional<Habits> habits_on_the_simple_board(const Log& simple, bool is_solved);

}  // namespace judge
