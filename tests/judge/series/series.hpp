// Runs one solution on the boards, until one fails.
#pragma once

#include "judge/boards/boards.hpp"
#include "judge/series/investigate.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct Outcome {
  std::optional<Finding> finding;
  NamedBoard origin;                  // of the finding
  std::vector<std::string> forgiven;  // the boards on which one run was slow
  std::string slowest;                // of the boards that passed
  double seconds = 0, megabytes = 0;  // the most that any of them took
  std::int64_t boards = 0;            // with only one, all of its stderr matters
  process::Result pass;               // on that board
};

struct Terms {
  process::Limits limits;
  int jobs;        // how many boards run side by side
  bool announces;  // a failure, on stderr
  bool shrinks;
};

// Unless runs disturb each other, the outcome is the same however many jobs there are.
Outcome run_series(const Solution& solution, Boards boards, Terms terms);

}  // namespace judge
