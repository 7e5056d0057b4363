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

struct Terms {
  process::Limits limits;
  int jobs;    // how many boards run side by side
  bool alone;  // not in a group, so a failure is announced on stderr, and shrunk
};

// The outcome is that of one board at a time, however many jobs there are.
Outcome run_series(const Solution& solution, Boards boards, Terms terms);

}  // namespace judge
