// A line of the user's source, and what is wrong there.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace judge {

struct Blame {
  std::size_t line;  // from 1; a blame of line 0 is left unsaid
  std::string cause;
};
using Blames = std::vector<Blame>;

inline bool has_line(const Blames& blames, std::size_t line) {
  return std::any_of(blames.begin(), blames.end(), [&](auto& one) { return one.line == line; });
}

}  // namespace judge
