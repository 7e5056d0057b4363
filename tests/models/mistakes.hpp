// Models of what people get wrong. They prove that each sample catches what its name says.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "models/family.hpp"

namespace models {

using Solution = std::function<Answer(const Grid&)>;

// A mistake that gives a wrong answer.
struct Mistake {
  std::string_view name;
  std::string_view sample;  // the name of the sample that catches it, without the number
  Solution solve;
  bool needs_large_board = false;
};
const std::vector<Mistake>& mistakes();

// A mistake that costs too much. Its work is counted in states, never timed.
struct Waste {
  std::string_view sample;
  std::function<bool(const Grid&)> overruns;
};
const std::vector<Waste>& wastes();

// Every form of a ray search in which one of the two turns doesn't mark itself.
std::vector<Choices> careless_searches();

}  // namespace models
