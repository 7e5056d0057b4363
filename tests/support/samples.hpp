// The files of samples/, compiled in, so that the judge works from any folder.
#pragma once

#include <string_view>
#include <vector>

#include "support/grid.hpp"

namespace support {

struct Sample {
  std::string_view name, input, output;

  Grid grid() const { return Grid::from_text(std::string(input)); }
};

const std::vector<Sample>& samples();  // in the order of their names

}  // namespace support
