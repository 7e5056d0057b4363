// mirror-judge's command line.
#pragma once

#include "judge/base/files.hpp"
#include "judge/series/series.hpp"

namespace judge {

struct Options {
  bool help = false, version = false;
  std::uint64_t seed = 2151;
  int boards = default_boards();
  std::optional<int> jobs;
  std::optional<double> seconds, megabytes;
  std::vector<std::string> inputs;
  std::optional<std::string> save, export_to;
  std::vector<std::string> files;  // a folder alone, or at least one source
  process::Command command;

  bool is_group() const { return files.size() > 1 || (!files.empty() && is_folder(files[0])); }
  std::string seed_line() const { return "seed " + std::to_string(seed) + '\n'; }
  process::Limits limits(const Language& language) const {
    return {seconds.value_or(language.limits.seconds),
            megabytes.value_or(language.limits.megabytes)};
  }
  Terms terms(const Solution& solution) const;
};

std::string help_text();

// Throws std::invalid_argument for bad usage.
Options parse_options(const std::vector<std::string>& arguments);

}  // namespace judge
