#include "judge/boards/boards.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "support/oracles.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

std::vector<NamedBoard> generated(std::uint64_t seed, int count) {
  Boards boards(seed, count);
  std::vector<NamedBoard> all;
  for (std::int64_t i = 0; i < boards.count(); ++i) all.push_back(boards.next());
  return {all.end() - count, all.end()};
}

std::string texts(std::uint64_t seed, int count) {
  std::string all;
  for (const NamedBoard& board : generated(seed, count)) all += board.grid.text();
  return all;
}

TEST(Boards, StartWithTheStatementAndThenTheSmallestSamples) {
  Boards boards(1, 0);
  EXPECT_EQ(boards.next().name, "sample 01");
  std::vector<int> sizes;
  for (std::int64_t i = 1; i < boards.count(); ++i) sizes.push_back(boards.next().grid.size());
  EXPECT_EQ(sizes.size() + 1, support::samples().size());
  EXPECT_TRUE(std::is_sorted(sizes.begin(), sizes.end()));
}

TEST(Boards, ReachEverySizeAndKindIn300Runs) {
  EXPECT_EQ(Boards(2151, default_boards()).count(), 300);
  std::set<int> sizes;
  std::set<std::string> kinds;
  for (const auto& [name, grid, path, title] : generated(2151, default_boards())) {
    EXPECT_EQ(grid.find('#').size(), 2U) << name;
    EXPECT_TRUE(support::lines_of_sight(grid).has_value()) << name;
    sizes.insert(grid.size());
    if (name.find("sample") == std::string::npos) kinds.insert(name.substr(name.find('(')));
  }
  EXPECT_EQ(sizes.size(), 49U);
  EXPECT_EQ(*sizes.rbegin(), 50);
  EXPECT_EQ(kinds.size(), support::all_generators().size() + 7);
}

TEST(Boards, MixTheSizesFromTheStart) {
  std::set<int> tens;
  for (const NamedBoard& board : generated(2151, 10)) tens.insert(board.grid.size() / 10);
  EXPECT_GE(tens.size(), 4U);
}

TEST(Boards, DependOnTheSeedAlone) {
  const std::string first = texts(1, 10);
  EXPECT_EQ(texts(1, 20).substr(0, first.size()), first);
  EXPECT_NE(texts(2, 10), first);
}

TEST(Boards, AreNumberedFrom1AfterTheSamples) {
  Boards boards(2151, 1);
  for (std::size_t i = 0; i < support::samples().size(); ++i) boards.next();
  EXPECT_EQ(boards.next().name, "generated board 1 (tricky)");
}

// The samples choose the jury, so a change to them, as to a generator, can change every board.
// Take the new hash only on purpose, and then measure the catch rate again.
TEST(Boards, AreTheSameOnEveryPlatform) {
  std::uint64_t hash = 0xCBF29CE484222325;  // FNV-1a
  for (const char c : texts(2151, default_boards()))
    hash = (hash ^ std::uint8_t(c)) * 0x100000001B3;
  EXPECT_EQ(hash, 3554083031006348607U);
}

TEST(Boards, DefeatFarMoreSubtleSearchesThanRandomBoardsDo) {
  support::Random random(8);
  Jury jury(random);  // not the jury that chooses below
  for (int i = 0; i < 5; ++i) jury.dismiss_wrong(any_board(20, random));
  const Jurors jurors = jury.next_in_line();
  int chosen = 0;
  int plain = 0;
  for (const auto& [name, grid, path, title] : generated(9, 125)) {
    if (name.find("tricky") == std::string::npos) continue;
    chosen += count_wrong(jurors, grid);
    plain += count_wrong(jurors, any_board(grid.size(), random));
  }
  EXPECT_GT(chosen, 2 * plain + 2);
}

TEST(Boards, HoldEachHardSampleTurnedRoundAndSample32InEveryOrientation) {
  Boards boards = Boards(2151, default_boards()).unseeded();
  std::string all;
  for (std::int64_t i = 0; i < boards.count(); ++i) all += boards.next().grid.text();
  const auto holds = [&all](const support::Grid& grid) {
    return all.find(grid.text()) < all.size();
  };
  for (std::size_t i = 24; i < support::samples().size(); ++i)
    EXPECT_TRUE(holds(support::samples()[i].grid().oriented(2, false))) << i + 1;
  for (int way = 1; way < 8; ++way)
    EXPECT_TRUE(holds(support::samples().at(31).grid().oriented(way % 4, way >= 4))) << way;
}

TEST(Boards, ThatNoSeedChangesKeepTheirNames) {
  Boards unseeded = Boards(7, 10).unseeded();
  ASSERT_EQ(unseeded.count(), std::int64_t(support::samples().size() + 2));
  for (std::size_t i = 0; i < support::samples().size(); ++i) unseeded.next();
  const std::vector<NamedBoard> of_another_seed = generated(8, 10);
  for (const std::size_t index : {4U, 9U}) {
    const NamedBoard board = unseeded.next();
    EXPECT_EQ(board.name, of_another_seed[index].name);
    EXPECT_EQ(board.grid.rows, of_another_seed[index].grid.rows);
  }
  const auto samples = std::int64_t(support::samples().size());
  EXPECT_EQ(Boards(7, 2'000'000'000).unseeded().count(),
            samples + (samples - support::easy_samples) * 7);
}

}  // namespace
}  // namespace judge
