#include "judge/boards.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "models/mistakes.hpp"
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
  EXPECT_EQ(boards.next().name, "sample 01-statement");
  std::vector<int> sizes;
  for (std::int64_t i = 1; i < boards.count(); ++i) sizes.push_back(boards.next().grid.size());
  EXPECT_EQ(sizes.size() + 1, support::samples().size());
  EXPECT_TRUE(std::is_sorted(sizes.begin(), sizes.end()));
}

TEST(Boards, ReachEverySizeAndKindIn300Runs) {
  EXPECT_LE(Boards(2151, default_boards).count(), 300);
  std::set<int> sizes;
  std::set<std::string> kinds;
  for (const auto& [name, grid] : generated(2151, default_boards)) {
    EXPECT_EQ(grid.find('#').size(), 2U) << name;
    EXPECT_TRUE(support::lines_of_sight(grid).has_value()) << name;
    sizes.insert(grid.size());
    kinds.insert(name.substr(name.find('(')));
  }
  EXPECT_EQ(sizes.size(), 49U);
  EXPECT_EQ(*sizes.rbegin(), 50);
  EXPECT_EQ(kinds.size(), support::all_families().size() + 7);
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

TEST(Boards, DefeatFarMoreSubtleSearchesThanRandomBoardsDo) {
  support::Random random(8);
  const auto any_board = [&](int size) {
    return solvable_board(support::family_named("scattered"), size, random);
  };
  Jury jury(random);  // not the jury that chooses below
  for (int i = 0; i < 5; ++i) jury.dismiss_wrong(any_board(20));
  const Jurors jurors = jury.next_in_line();
  int chosen = 0;
  int plain = 0;
  for (const auto& [name, grid] : generated(9, 100)) {
    if (name.find("tricky") == std::string::npos) continue;
    chosen += count_wrong(jurors, grid);
    plain += count_wrong(jurors, any_board(grid.size()));
  }
  EXPECT_GT(chosen, 2 * plain + 2);
}

TEST(Boards, BlowUpEachSearchThatRevisitsStates) {
  const std::vector<NamedBoard> boards = generated(2151, default_boards);
  for (const models::Choices& choices : models::revisiting_searches()) {
    const auto blows_up = [&](const NamedBoard& board) {
      return search(models::House(board.grid), choices, 1'000'000).overran;
    };
    EXPECT_TRUE(std::any_of(boards.begin(), boards.end(), blows_up)) << int(choices.slip);
  }
}

}  // namespace
}  // namespace judge
