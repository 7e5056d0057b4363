// Runs one solution on the boards, until one fails.
#pragma once

#include "judge/boards.hpp"
#include "judge/investigate.hpp"
#include "judge/solution.hpp"

namespace judge {

struct Outcome {
  std::optional<Finding> finding;
  NamedBoard origin;                  // of the finding
  std::vector<std::string> forgiven;  // the boards on which one run was slow
  std::string slowest;                // of the boards that passed
  double seconds = 0, megabytes = 0;  // the most that any of them took
};

// A solution that is `alone` has its failure announced on stderr, and shrunk.
Outcome run_series(const Solution& solution, Boards boards, process::Limits limits, bool alone);

}  // namespace judge
