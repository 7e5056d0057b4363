#include "judge/boards/boards.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "judge/boards/tiles.hpp"
#include "judge/boards/tricky.hpp"
#include "judge/boards/turned.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

enum class Recipe { tricky, rooms, winding, tiles, fused_tiles, fused_crowd, fused_floor, plain };

// The random boards repeat this round. No way of choosing finds every mistake, so they take turns.
constexpr std::array round = {
    Recipe::tricky, Recipe::rooms,       Recipe::fused_tiles, Recipe::plain,
    Recipe::tricky, Recipe::fused_floor, Recipe::tiles,       Recipe::plain,
    Recipe::tricky, Recipe::rooms,       Recipe::fused_crowd, Recipe::plain,
    Recipe::tricky, Recipe::fused_floor, Recipe::winding,     Recipe::plain};

constexpr std::size_t turned_every = 5;  // boards; the last of each five is a turned sample

std::optional<NamedBoard> turned_at(std::size_t index) {
  if ((index + 1) % turned_every != 0) return std::nullopt;
  return turned_sample(index / turned_every);
}

NamedBoard numbered(NamedBoard board, std::size_t index) {
  board.name = "generated board " + std::to_string(index + 1) + " (" + board.name + ")";
  return board;
}

}  // namespace

int default_boards() { return 300 - int(support::samples().size()); }

std::string dimensions(const support::Grid& grid) {
  return std::to_string(grid.size()) + 'x' + std::to_string(grid.size());
}

Boards::Boards(std::uint64_t seed, int generated) : random_(seed), generated_(generated) {
  for (const support::Sample& sample : support::samples())
    fixed_.push_back({"sample " + sample.number(), sample.grid(), "", sample.title()});
  std::stable_sort(fixed_.begin() + 1, fixed_.end(), [](const NamedBoard& a, const NamedBoard& b) {
    return a.grid.size() < b.grid.size();
  });
}

NamedBoard Boards::next() {
  const std::size_t place = given_++;
  if (place < fixed_.size()) return fixed_[place];
  const std::size_t index = place - fixed_.size();
  const std::optional<NamedBoard> turned = turned_at(index);
  return numbered(turned ? *turned : generate(), index);
}

Boards Boards::unseeded() const {
  std::vector<NamedBoard> boards = fixed_;
  for (auto index = turned_every - 1; index < std::size_t(generated_); index += turned_every) {
    const std::optional<NamedBoard> turned = turned_at(index);
    if (!turned) break;
    boards.push_back(numbered(*turned, index));
  }
  return Boards(std::move(boards));
}

NamedBoard Boards::generate() {
  if (!jury_) jury_.emplace(random_);
  const auto between = [this](int low, int high) { return low + random_.below(high - low + 1); };
  switch (round[random_boards_++ % round.size()]) {
    case Recipe::tricky:
      return {"tricky", tricky_board(between(4, 10), *jury_, random_)};
    case Recipe::rooms:
      return {"rooms", rooms_board(between(13, 30), random_)};
    case Recipe::winding:
      return {"winding", winding_board(between(5, 25), random_)};
    case Recipe::tiles:
      return {"tiles", tiles(random_)};
    case Recipe::fused_tiles:
      return {"fused-tiles", fused_tiles(random_)};
    case Recipe::fused_crowd:
      return {"fused-crowd", fused_crowd(random_)};
    case Recipe::fused_floor:
      return {"fused-floor", fused_floor(random_)};
    case Recipe::plain:
      break;
  }
  // Strides of 19 visit all 49 sizes, large and small in turn, while the generators go round.
  const std::size_t nth = plain_boards_++;
  const support::Generator& generator =
      support::all_generators()[nth % support::all_generators().size()];
  const int size = largest_legal_size - int(nth * 19 % 49);
  return {std::string(generator.name), support::solvable_board(generator, size, random_)};
}

}  // namespace judge
