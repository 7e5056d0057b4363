#include "judge/boards.hpp"

#include <algorithm>

#include "support/samples.hpp"

namespace judge {

std::int64_t Boards::count() const { return std::int64_t(support::samples().size()) + generated_; }

NamedBoard Boards::next() {
  const std::size_t place = given_++;
  if (place < support::samples().size()) {
    const support::Sample& sample = support::samples()[place];
    return {"sample " + std::string(sample.name), sample.grid()};
  }
  const std::size_t index = place - support::samples().size();
  // Most mistakes show on small boards, so size grows slowly at first. The last 5% have N = 50.
  const double progress = double(index + 1) / generated_;
  const int size = std::min(50, 2 + int(54 * progress * progress));
  // Every other board is of the first family, which mixes cells in the most ways.
  const auto& families = support::all_families();
  const support::Family& family = families[index % 2 == 0 ? 0 : index / 2 % families.size()];
  return {"generated board " + std::to_string(index + 1) + " (" + std::string(family.name) + ")",
          support::solvable_board(family, size, random_)};
}

}  // namespace judge
