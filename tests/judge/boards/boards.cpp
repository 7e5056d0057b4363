#include "judge/boards/boards.hpp"

#include <algorithm>

#include "judge/boards/tiles.hpp"
#include "judge/boards/tricky.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

enum class Recipe { tricky, rooms, winding, tiles, fused_tiles, fused_crowd, fused_floor, plain };

// The series repeats this round. No way of choosing finds every mistake, so it takes turns.
constexpr std::array round = {
    Recipe::tricky, Recipe::rooms,       Recipe::fused_tiles, Recipe::fused_floor, Recipe::plain,
    Recipe::tricky, Recipe::tiles,       Recipe::fused_crowd, Recipe::tricky,      Recipe::plain,
    Recipe::rooms,  Recipe::fused_floor, Recipe::winding,     Recipe::tricky,      Recipe::plain};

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
  NamedBoard board = generate(index);
  board.name = "generated board " + std::to_string(index + 1) + " (" + board.name + ")";
  return board;
}

NamedBoard Boards::generate(std::size_t index) {
  if (!jury_) jury_.emplace(random_);
  const auto between = [this](int low, int high) { return low + random_.below(high - low + 1); };
  const Recipe recipe = round[index % round.size()];
  if (recipe == Recipe::tricky) return {"tricky", tricky_board(between(4, 10), *jury_, random_)};
  if (recipe == Recipe::rooms) return {"rooms", rooms_board(between(13, 30), random_)};
  if (recipe == Recipe::winding) return {"winding", winding_board(between(5, 25), random_)};
  if (recipe == Recipe::tiles) return {"tiles", tiles(random_)};
  if (recipe == Recipe::fused_tiles) return {"fused-tiles", fused_tiles(random_)};
  if (recipe == Recipe::fused_crowd) return {"fused-crowd", fused_crowd(random_)};
  if (recipe == Recipe::fused_floor) return {"fused-floor", fused_floor(random_)};
  // Strides of 19 visit all 49 sizes, large and small in turn, while the families go round.
  const std::size_t nth = plain_boards_++;
  const support::Family& family = support::all_families()[nth % support::all_families().size()];
  const int size = 50 - int(nth * 19 % 49);
  return {std::string(family.name), support::solvable_board(family, size, random_)};
}

}  // namespace judge
