// Runs one solution on the boards, until one fails.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "judge/boards/boards.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/solution.hpp"
#include "judge/solution/verdict.hpp"

namespace judge {

struct Terms {
  process::Limits limits;
  int jobs;  // how many boards run side by side
};

struct Outcome {
  std::optional<FailedRun> failure;
  NamedBoard board;         // that failed, or else the slowest
  std::int64_t place = 0;   // of the failure among the boards, from 0
  std::int64_t boards = 0;  // with only one, all of its stderr matters
  RunResult slowest;        // of the runs that passed
  double megabytes = 0;     // the most that any of them took
  std::string disturbed;    // a board that load may have failed, and that passed alone, if any
  bool only_beside_others = false;  // the failure isn't load's, but its board passed alone
};

using Examiner = std::function<std::optional<FailedRun>(const RunResult&, const NamedBoard&)>;
std::optional<FailedRun> by_its_answer(const RunResult& run, const NamedBoard& board);

// Gives the first failure in the order of the boards. One that the load of other runs may have
// caused counts only if it happens alone too.
Outcome run_series(const Solution& solution, const Boards& boards, Terms terms,
                   const Examiner& examine = by_its_answer);

}  // namespace judge
