#pragma once

#include <utility>

#include "support/grid.hpp"

namespace judge {

// The candidate with the highest score, and of equals the last.
struct Best {
  support::Grid grid;
  int score = -1;

  void consider(support::Grid candidate, int its_score) {
    if (its_score >= score) *this = {std::move(candidate), its_score};
  }
};

}  // namespace judge
