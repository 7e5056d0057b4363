// mirror-judge's command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "judge/boards.hpp"
#include "process/process.hpp"

namespace judge {

struct Options {
  bool help = false;
  std::uint64_t seed = 2151;
  int boards = default_boards();
  process::Limits limits;  // those of the command's language, unless the user gives others
  std::vector<std::string> inputs;
  std::optional<std::string> save;
  process::Command command;
};

std::string help_text();

// Throws std::invalid_argument for bad usage.
Options parse_options(const std::vector<std::string>& arguments);

}  // namespace judge
