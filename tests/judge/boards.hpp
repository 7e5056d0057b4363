// The boards that the judge tries, in order.
#pragma once

#include <cstdint>
#include <string>

#include "support/generators.hpp"

namespace judge {

struct NamedBoard {
  std::string name;
  support::Grid grid;
};

// The samples, then `generated` solvable boards of every family, growing from N = 2 to N = 50.
class Boards {
 public:
  Boards(std::uint64_t seed, int generated) : random_(seed), generated_(generated) {}

  std::int64_t count() const;
  NamedBoard next();  // count() times at most

 private:
  support::Random random_;
  int generated_;
  std::size_t given_ = 0;
};

}  // namespace judge
