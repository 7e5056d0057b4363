// The boards that a user brings, with --input.
#pragma once

#include <string>

#include "support/grid.hpp"

namespace judge {

struct Input {
  support::Grid grid;
  bool text_follows;  // and was ignored
};

// Accepts what mirror accepts. Throws std::runtime_error, with the path and the cause, for a board
// that is unreadable, broken or unsolvable.
Input read_input(const std::string& path);

}  // namespace judge
