// Finds the door from which a log starts, and the cost that it has there.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

// The pops as a search from one of the doors, unless they start from neither. They may start at the
// door, or just out of it: beside it, or in its line.
std::optional<Log> log_of_the_simple_board(const Pops& pops);

// The same for a small board, where a pop may fit both doors. The simple board's log tells which.
std::optional<Log> log_of(const support::Grid& grid, const Pops& pops, const Log& simple);

}  // namespace judge
