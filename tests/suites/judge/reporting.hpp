// Reports of runs that never took place.
#pragma once

#include "judge/report/report.hpp"

namespace judge {

inline std::string report_of(const Finding& finding, const NamedBoard& origin,
                             const std::string& saved = "", bool only_board = false) {
  Outcome outcome;
  outcome.boards = only_board ? 1 : 2;
  outcome.finding = finding;
  outcome.finding->failure.run.read_input = true;
  outcome.origin = origin;
  std::string text;
  write_report(outcome, Solution({"node"}), {}, saved,
               [&](const std::string& part) { text += part; });
  return text;
}

inline std::string numbered_lines(int first, int last, const std::string& indent = "") {
  std::string text;
  for (int line = first; line <= last; ++line) text += indent + std::to_string(line) + '\n';
  return text;
}

}  // namespace judge
