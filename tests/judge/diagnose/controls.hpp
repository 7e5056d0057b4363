// Controls: runs on changed boards, which may clear the code that a log seems to blame.
#pragma once

#include <functional>

#include "judge/boards/boards.hpp"
#include "judge/diagnose/log.hpp"

namespace judge {

using Runner = std::function<Printed(const support::Grid&)>;  // may be asked for a board twice

inline constexpr int added_walls = 2;  // rows, and as many columns
inline constexpr int largest_controlled_size = largest_legal_size - added_walls;

const support::Grid& simple_board();  // shows how a program reads, counts and pops

bool fails_only_at_full_size(const Runner& run);
bool is_right_with_walls(const Runner& run, const support::Grid& grid);
bool takes_its_own_door_for_the_goal(const Runner& run, bool at_once);

// The search runs to its end: the goal becomes `instead`, and a door stands among the added walls,
// in the corner that keeps the doors' order. Empty if the walls alone change what the search does.
std::optional<Log> full_log(const Runner& run, const Log& log, bool from_last_door, char instead);

}  // namespace judge
