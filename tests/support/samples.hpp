// The files of samples/, compiled in, so that the judge works from any folder.
#pragma once

#include <string_view>
#include <vector>

namespace support {

struct Sample {
  std::string_view name, input, output;
};

const std::vector<Sample>& samples();  // in the order of their names

}  // namespace support
