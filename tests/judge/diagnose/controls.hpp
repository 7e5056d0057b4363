// Controls: runs on changed boards, which may clear the code that a log seems to blame.
#pragma once

#include <functional>

#include "judge/boards/boards.hpp"
#include "judge/diagnose/log.hpp"

namespace judge {

using Runner = std::function<Printed(const support::Grid&)>;  // may be asked for a board twice

const support::Grid& simple_board();  // shows how a program reads, counts and pops

bool has_room_for_walls(const support::Grid& grid);  // within the legal size

// Always false for a board that has room.
bool fails_only_at_full_size(const Runner& run, const support::Grid& grid);
bool is_right_with_walls(const Runner& run, const support::Grid& grid);
bool takes_its_own_door_for_the_goal(const Runner& run, bool at_once);

// The search runs to its end: the goal becomes `instead`, and a door stands among the added walls,
// in the corner that keeps the doors' order. Empty if there is no room for the walls, or if they
// alone change what the search does.
std::optional<Log> full_log(const Runner& run, const Log& log, bool from_last_door, char instead);

// The highest cost that it pops on a plain staircase of this many mirrors. Empty if that needs a
// board above `largest_size`.
std::optional<int> dearest_pop_on_stairs(const Runner& run, int mirrors, int largest_size);

struct LoneRun {
  Pops pops;  // at their places on the board as it was given
  bool has_added_walls = false;
};

// For a board with one door. The other is put out of reach, among added walls if need be.
std::optional<LoneRun> run_with_no_route(const Runner& run, const support::Grid& grid,
                                         bool from_last_door);

}  // namespace judge
