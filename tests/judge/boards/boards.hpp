// The boards that the judge tries, in order.
#pragma once

#include "judge/boards/wrong_searches.hpp"

namespace judge {

int default_boards();  // as many as make 300 runs with the samples

std::string dimensions(const support::Grid& grid);  // as 5x5

struct NamedBoard {
  std::string name;
  support::Grid grid;
  bool given = false;  // with --input
};

class Boards {
 public:
  // The statement's sample, the others from the smallest, and then `generated` solvable boards.
  // These mix every kind and size from the start, and a longer series begins as a shorter one does.
  Boards(std::uint64_t seed, int generated);
  explicit Boards(std::vector<NamedBoard> fixed) : fixed_(std::move(fixed)) {}

  std::int64_t count() const { return std::int64_t(fixed_.size()) + generated_; }
  NamedBoard next();  // count() times at most

 private:
  NamedBoard generate(std::size_t index);

  std::vector<NamedBoard> fixed_;
  support::Random random_{0};
  int generated_ = 0;
  std::size_t given_ = 0, plain_boards_ = 0;
  std::optional<Jury> jury_;  // not drawn for a solution that fails a sample
};

}  // namespace judge
