// Reports of runs that never took place.
#pragma once

#include "judge/report/report.hpp"

namespace judge {

inline std::string report_of(ShrunkFailure shrunk, const std::string& saved_as = "",
                             bool only_board = false) {
  shrunk.failure.run.read_input = true;
  Outcome outcome;
  outcome.boards = only_board ? 1 : 2;
  outcome.board = {"it", shrunk.grid};
  std::string text;
  write_report({outcome, shrunk, Solution({"true"}), {2, 128}, saved_as, "again"},
               [&](const std::string& part) { text += part; });
  return text;
}

inline std::string numbered_lines(int first, int last, const std::string& indent = "") {
  std::string text;
  for (int line = first; line <= last; ++line) text += indent + std::to_string(line) + '\n';
  return text;
}

}  // namespace judge
