// mirror-judge's command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/boards/boards.hpp"
#include "judge/series/series.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct Options {
  bool help = false, version = false;
  std::uint64_t seed = 2151;
  int boards = default_boards();
  std::optional<int> jobs;
  std::optional<double> seconds, megabytes;
  std::vector<std::string> inputs;
  std::optional<std::string> save, export_to;
  std::vector<std::string> files;  // with at least one source or folder
  process::Command command;

  // As they were typed: the judge's own name, the limits, and the options of the series.
  std::string program;
  std::vector<std::string> limit_words, board_words;

  bool is_group() const;
  std::string seed_line() const { return "seed " + std::to_string(seed) + '\n'; }
  Terms terms(const Solution& solution) const;
  // For the user to type: on the file `board` or, if that is empty, on the same series.
  std::string command_to_judge(const Solution& solution, const std::string& board) const;
};

std::string help_text();

// Throws std::invalid_argument for bad usage.
Options parse_options(const std::string& program, const std::vector<std::string>& arguments);

}  // namespace judge
