#include "judge/series/shrink.hpp"

#include <gtest/gtest.h>

#include <set>

#include "models/mistakes.hpp"
#include "support/generators.hpp"
#include "support/oracles.hpp"

namespace support {
namespace {

bool always() { return true; }

TEST(Shrink, TakesLargeCounterexamplesToSmallOnes) {
  constexpr std::array generators = {"scattered", "crowded", "open-floor"};
  for (const models::Mistake& mistake : models::mistakes()) {
    if (mistake.needs_large_board) continue;
    const auto fails = [&](const Grid& grid) { return mistake.solve(grid) != grid.solve(); };
    Random random(6);
    Grid grid;
    do {
      grid =
          solvable_board(generator_named(generators.at(std::size_t(random.below(3)))), 12, random);
    } while (!fails(grid));
    const Grid small = judge::shrink(grid, fails, always);
    EXPECT_TRUE(fails(small)) << mistake.name;
    EXPECT_LE(small.size(), 5) << mistake.name << '\n' << small.text();
  }
}

TEST(Shrink, AsksOnceAboutEachBoardAndOnlyAboutSolvableOnes) {
  Random random(7);
  std::set<std::string> asked;
  const auto needs_three = [&](const Grid& grid) {
    EXPECT_TRUE(asked.insert(grid.text()).second) << grid.text();
    EXPECT_EQ(grid.find('#').size(), 2U);
    return lines_of_sight(grid).value() >= 3;
  };
  const Grid small =
      judge::shrink(solvable_board(generator_named("staircase"), 20, random), needs_three, always);
  EXPECT_EQ(small.solve(), 3);
  EXPECT_EQ(small.find('!').size(), 3U) << small.text();
}

TEST(Shrink, MakesAWallOfASiteThatCannotBeEmpty) {
  const auto is_full = [](const Grid& grid) { return grid.find('.').empty(); };
  EXPECT_EQ(judge::shrink({{"##", "!!"}}, is_full, always).text(), "2\n##\n**\n");
}

TEST(Shrink, StopsWhenToldAndSpendsItsFirstTriesOnLargeCuts) {
  Grid grid = Grid::filled(48, '!');
  grid.set({0, 0}, '#');
  grid.set({47, 47}, '#');
  int tries = 0;
  const auto fails = [&](const Grid& /*grid*/) { return ++tries > 0; };
  EXPECT_EQ(judge::shrink(grid, fails, [&] { return tries < 2; }).size(), 12);
  EXPECT_EQ(tries, 2);
}

}  // namespace
}  // namespace support
