// Turns one failed run into a verdict that can be trusted, on a board that is small.
#pragma once

#include <functional>
#include <optional>

#include "judge/solution/verdict.hpp"

namespace judge {

inline constexpr int largest_legal_size = 50;  // on Baekjoon; a larger board is never shrunk

struct Finding {
  support::Grid grid;
  Failure failure;  // on that grid
  bool comes_and_goes = false;
  std::string cut_short = {};  // by what, if the investigation didn't finish
  bool crowded = false;        // it came beside other runs, and went when run alone
};

inline const std::string try_one_job =
    "beside other runs, but not alone: if runs share a file, use --jobs 1";

// Runs the solution on a board, with a time limit in seconds. nullopt means that it passed.
using Trial = std::function<std::optional<Failure>(const support::Grid&, double)>;
using Clock = std::function<double()>;  // seconds since any fixed moment

struct Inquiry {
  double time_limit;
  Trial trial;
  Clock clock;
  std::function<void(bool certain)> announce;  // at once, and again when a doubt is settled
  bool shrinks = true;
  bool forgives = true;      // a slow run that used little CPU and doesn't repeat
  bool keeps_board = false;  // the user is debugging on this very board
};

// Confirms a time limit, shrinks the board and runs it again, in 28 s unless one run needs more.
// nullopt means that the run is forgiven. If a trial throws, the smallest board so far is kept.
std::optional<Finding> investigate(Finding first, const Inquiry& inquiry);

}  // namespace judge
