// Turns one failed run into a verdict that can be trusted, on a board that is small.
#pragma once

#include <functional>
#include <optional>

#include "judge/verdict.hpp"

namespace judge {

inline constexpr int largest_legal_size = 50;  // on Baekjoon; a larger board is never shrunk

struct Finding {
  support::Grid grid;
  Failure failure;  // on that grid
  bool comes_and_goes = false;
};

// Runs the solution on a board, with a time limit in seconds. nullopt means that it passed.
using Trial = std::function<std::optional<Failure>(const support::Grid&, double)>;
using Clock = std::function<double()>;  // seconds since any fixed moment

// Confirms a time limit, shrinks the board and runs it again, in 28 s unless one run needs more.
// nullopt means that the run was slow only once.
std::optional<Finding> investigate(Finding first, double time_limit, const Trial& trial,
                                   const Clock& clock);

}  // namespace judge
