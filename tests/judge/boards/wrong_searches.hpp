// Slightly wrong searches, which tell in microseconds whether a board is worth a real run.
#pragma once

#include "models/family.hpp"

namespace judge {

using Jurors = std::vector<models::Choices>;

// How many of them give a wrong answer. -1 for a board with no route.
int count_wrong(const Jurors& jurors, const support::Grid& grid);

// Right 0-1 BFSs, but for a deque that now and then takes a state at the wrong end.
Jurors unsteady_jurors(std::size_t count, support::Random& random);

// The board with the highest score, such as count_wrong(), and of equals the last.
struct Best {
  support::Grid grid;
  int score = -1;

  void consider(support::Grid candidate, int its_score) {
    if (its_score >= score) *this = {std::move(candidate), its_score};
  }
};

// Members of the family that pass the easy samples and fail a harder one, waiting their turn.
class Jury {
 public:
  explicit Jury(support::Random& random);

  Jurors next_in_line() const;
  void dismiss_wrong(const support::Grid& grid);  // to the back, so that boards cover the others

 private:
  Jurors line_;
};

}  // namespace judge
