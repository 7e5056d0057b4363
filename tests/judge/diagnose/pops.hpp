// Reads the log of a user's search, in which each pop is a line `pop ROW COLUMN COST`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "support/grid.hpp"

namespace judge {

struct Printed {  // by one run
  std::optional<double> answer;
  std::string log;  // among other lines
  bool is_whole = true;
};

struct Pop {
  support::Position cell = {};  // from 0, though it is printed from 1
  int cost = 0;
  std::string text = {};  // as the user printed it
};
using Pops = std::vector<Pop>;

// Letter case and punctuation are ignored, and words before the cost, such as a direction. So are
// all other lines. `first_index` is what is printed for the first row and column.
Pops pops_in(const std::string& log, int first_index = 1, bool is_swapped = false);

std::string first_meant_as_a_pop(const std::string& log);  // a line that starts so, or empty
bool ends_within_a_pop(const std::string& log);

}  // namespace judge
