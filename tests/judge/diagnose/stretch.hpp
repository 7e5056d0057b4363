// Follows the right routes through a log, to the place where it loses them.
#pragma once

#include <vector>

#include "judge/diagnose/habits.hpp"

namespace judge {

// A part of a right route, within which the search lost it. A pop has no direction, so the cells
// between its ends may be in the log, but as another beam's.
struct Stretch {
  std::vector<support::Position> earlier_corners;  // where its route turns before it
  Pop from;                                        // which is surely the route's
  std::vector<support::Position> corners;          // where it turns, which may be there
  Pop to;                                          // which the program should pop, and doesn't
  int steps = 0;
};

// It ends at the other door if nothing is lost before that.
Stretch lost_stretch(const Log& log, const Habits& habits);

}  // namespace judge
