// Solutions in five styles, with places where the pen may slip. They measure mirror-judge, so they
// share no search with the models, and must never be used to choose a sample or a board.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "support/generators.hpp"

namespace catch_rate {

inline constexpr int slips = 30;  // in each style: 6 of its own, and 24 in the parts that all share

struct Program {
  std::size_t style;
  std::array<int, 2> slipped;        // numbers below `slips`, perhaps the same
  std::array<support::Way, 4> ways;  // the order of its directions
  bool from_last_door;
};

Program random_program(support::Random& random);
std::string_view style_of(const Program& program);

enum class Outcome { right, wrong_answer, overrun };

// An overrun is more than five million steps: 500 for each state of the largest board.
Outcome run(const Program& program, const support::Grid& grid, int answer);

}  // namespace catch_rate
