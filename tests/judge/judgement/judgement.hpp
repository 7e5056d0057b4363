// The one way from a solution to its verdict, for a single file and for a group alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/boards/boards.hpp"
#include "judge/checks/luck.hpp"
#include "judge/series/series.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct Judgement {
  std::optional<process::Result> failed_build;
  Outcome outcome;                     // if it built
  std::optional<LuckWarning> warning;  // about a pass
  std::vector<Note> notes;

  bool passed() const { return !failed_build && !outcome.failure; }
};

// Builds it, runs the boards, and checks a pass. Throws BrokenTools where a right solution would
// fail too, and process::Stopped after Ctrl-C.
Judgement judge_solution(Solution& solution, const Boards& boards, Terms terms);

}  // namespace judge
