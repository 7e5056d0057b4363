// The pairs in fixed_samples/, compiled in, so that the judge works from any folder.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/grid.hpp"

namespace support {

inline constexpr int easy_samples = 24;  // those numbered up to this are small and plain

struct Sample {
  std::string_view name, input, output;

  std::string number() const { return std::string(name.substr(0, name.find('-'))); }
  std::string title() const { return std::string(name.substr(name.find('-') + 1)); }
  Grid grid() const { return Grid::from_text(std::string(input)); }
};

const std::vector<Sample>& samples();  // in the order of their names

}  // namespace support
