// Boards that keep a part of the failing one in its place, and wall off all else.
#pragma once

#include <optional>

#include "judge/diagnose/stretch.hpp"

namespace judge {

// The whole right route that holds the stretch, with both doors.
support::Grid route_alone(const Log& log, const Stretch& stretch);

// The stretch, from the corner before it or else from the door. Empty if it starts there already,
// or if its route has crossed itself, since the longer one would then meet its own marks.
std::optional<Stretch> from_the_corner_before(const Log& log, Stretch stretch);

enum class Sides { walled, open };  // of the stretch's sites and door; open ones are dead ends

struct LoneStretch {
  support::Grid grid;
  int mirrors_left_out = 0;  // of the route before its door
};

// The stretch, with a door one cell before it, or further back if that would also shine on it from
// the side. There is no other door as yet: if the stretch ends at one, that is a site.
LoneStretch stretch_alone(const Log& log, const Stretch& stretch, Sides sides);

// Adds a door with walls all round it, before or after the first in reading order, if there is
// room.
std::optional<support::Grid> with_a_door_out_of_reach(support::Grid grid, bool before);

}  // namespace judge
