// A line of the user's source, and what is wrong there.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace judge {

struct LineAtFault {
  std::size_t line;  // from 1; with 0, it is left unsaid
  std::string cause;
};
using LinesAtFault = std::vector<LineAtFault>;

inline bool has_line(const LinesAtFault& causes, std::size_t line) {
  return std::any_of(causes.begin(), causes.end(), [&](auto& one) { return one.line == line; });
}

}  // namespace judge
