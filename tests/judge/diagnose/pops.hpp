// Reads the log of a user's search, in which each pop is a line `pop ROW COLUMN COST`.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "support/grid.hpp"

namespace judge {

struct Pop {
  support::Position cell;  // from 0, though it is printed from 1
  int cost;
  std::size_t line = 0;  // from 1
};
using Pops = std::vector<Pop>;

// Words before the cost, such as a direction, are ignored. So are all other lines.
Pops pops_in(const std::string& log);

bool ends_within_a_pop(const std::string& log);

}  // namespace judge
