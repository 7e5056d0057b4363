// What a program pops. A small failing board can't show that, so the simple board is run too.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

// Right searches differ in these, so what counts as evidence depends on them.
struct Habits {
  bool every_cell = false;       // it pops empty cells, and doesn't go from site to site
  bool site_as_reached = false;  // it pops a site at the incoming light's cost, even at a wall
  bool site_as_turned = true;    // it may pop a site with the mirror on it counted
  bool known = false;            // it solves the simple board, as any order of pops does
  bool enters_walls = false;     // it goes on from a wall, where a right search stops
  std::optional<int> goal_extra = {};  // added to the other door's cost, if it is known to pop that

  bool counts_the_mirror() const { return site_as_turned && !site_as_reached; }
};

Habits habits_in(const Log& log);  // of any board, as far as the door's row and column show them

// Empty if the search doesn't get as far as the first site.
std::optional<Habits> habits_on_the_simple_board(const Log& simple, bool is_solved);

}  // namespace judge
