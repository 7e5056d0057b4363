// The boards that the judge tries, in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/boards/wrong_searches.hpp"
#include "support/generators.hpp"
#include "support/grid.hpp"

namespace judge {

inline constexpr int largest_legal_size = 50;  // on Baekjoon

int default_boards();  // as many as make 300 runs with the samples

std::string dimensions(const support::Grid& grid);  // as 5x5

struct NamedBoard {
  std::string name;
  support::Grid grid;
  std::string path = {};   // if it came with --input
  std::string title = {};  // of a sample's file. It names one mistake, so reports leave it out
};

class Boards {
 public:
  // The statement's sample, the others from the smallest, and then `generated` solvable boards.
  // These mix every kind and size from the start, and a longer series begins as a shorter one does.
  Boards(std::uint64_t seed, int generated);
  explicit Boards(std::vector<NamedBoard> fixed) : fixed_(std::move(fixed)) {}

  std::int64_t count() const { return std::int64_t(fixed_.size()) + generated_; }
  NamedBoard next();        // count() times at most
  Boards unseeded() const;  // those that no seed changes: all but the random ones

 private:
  NamedBoard generate();  // the next random one

  std::vector<NamedBoard> fixed_;
  support::Random random_{0};
  std::optional<Jury> jury_;  // takes a moment to draw, so it waits for the first random board
  int generated_ = 0;
  std::size_t given_ = 0, random_boards_ = 0, plain_boards_ = 0;
};

}  // namespace judge
