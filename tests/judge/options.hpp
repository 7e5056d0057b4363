// mirror-judge's command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "process/process.hpp"

namespace judge {

struct Options {
  bool help = false;
  std::uint64_t seed = 2151;
  int boards = 2000;
  process::Limits limits = {2, 128};
  std::optional<std::string> save;
  process::Command command;
};

extern const char* const help_text;

// Throws std::invalid_argument for bad usage.
Options parse_options(const std::vector<std::string>& arguments);

}  // namespace judge
