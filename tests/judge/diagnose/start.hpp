// Finds the door from which a log starts, and the cost that it has there.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

// The pops as a search from one of the doors, unless they start from neither. The first may be the
// door, a cell beside it, or one in its line. The log of the simple board tells which, and so which
// door.
std::optional<Log> log_of(const support::Grid& grid, const Pops& pops, const Log* simple = nullptr);

// Its one route also shows the base of a log that starts at a site.
std::optional<Log> log_of_the_simple_board(const support::Grid& board, const Pops& pops);

}  // namespace judge
