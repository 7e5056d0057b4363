#include "judge/boards.hpp"

#include <algorithm>

#include "judge/tiles.hpp"
#include "judge/tricky.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

enum class Kind { tricky, rooms, winding, tiles, fused_tiles, fused_crowd, fused_floor, plain };

// The series repeats this round. No way of choosing finds every mistake, so it takes turns.
constexpr std::array round = {Kind::tricky,  Kind::rooms,  Kind::fused_tiles, Kind::fused_floor,
                              Kind::plain,   Kind::tricky, Kind::tiles,       Kind::fused_crowd,
                              Kind::tricky,  Kind::plain,  Kind::rooms,       Kind::fused_floor,
                              Kind::winding, Kind::tricky, Kind::plain};

}  // namespace

int default_boards() { return 300 - int(support::samples().size()); }

std::string dimensions(const support::Grid& grid) {
  return std::to_string(grid.size()) + 'x' + std::to_string(grid.size());
}

Boards::Boards(std::uint64_t seed, int generated) : random_(seed), generated_(generated) {
  for (const support::Sample& sample : support::samples()) {
    fixed_.push_back({"sample " + std::string(sample.name), sample.grid()});
  }
  std::stable_sort(fixed_.begin() + 1, fixed_.end(), [](const NamedBoard& a, const NamedBoard& b) {
    return a.grid.size() < b.grid.size();
  });
}

NamedBoard Boards::next() {
  const std::size_t place = given_++;
  if (place < fixed_.size()) return std::move(fixed_[place]);
  const std::size_t index = place - fixed_.size();
  auto [kind, grid] = generate(index);
  return {"generated board " + std::to_string(index + 1) + " (" + kind + ")", std::move(grid)};
}

NamedBoard Boards::generate(std::size_t index) {
  if (!jury_) jury_.emplace(random_);
  const auto between = [this](int least, int most) {
    return least + random_.below(most - least + 1);
  };
  switch (round[index % round.size()]) {
    case Kind::tricky:
      return {"tricky", tricky_board(between(4, 10), *jury_, random_)};
    case Kind::rooms:
      return {"rooms", rooms_board(between(13, 30), random_)};
    case Kind::winding:
      return {"winding", winding_board(between(5, 25), random_)};
    case Kind::tiles:
      return {"tiles", tiles(random_)};
    case Kind::fused_tiles:
      return {"fused-tiles", fused_tiles(random_)};
    case Kind::fused_crowd:
      return {"fused-crowd", fused_crowd(random_)};
    case Kind::fused_floor:
      return {"fused-floor", fused_floor(random_)};
    case Kind::plain:
      break;
  }
  // Strides of 19 visit all 49 sizes, large and small in turn, while the families go round.
  const std::size_t nth = plain_boards_++;
  const support::Family& family = support::all_families()[nth % support::all_families().size()];
  const int size = 50 - int(nth * 19 % 49);
  return {std::string(family.name), support::solvable_board(family, size, random_)};
}

}  // namespace judge
