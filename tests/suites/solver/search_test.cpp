#include <gtest/gtest.h>

#include <type_traits>

#include "support/generators.hpp"
#include "support/oracles.hpp"

namespace support {
namespace {

// The count is `expected`, and the route has that many mirrors and really works.
testing::AssertionResult solves_as(const Grid& grid, Answer expected) {
  const mirror::Board board = grid.board();
  const Answer count = mirror::min_mirrors(board);
  const std::optional<mirror::Route> route = mirror::find_route(board);
  const int length = route ? int(route->size()) : -1;
  if (count == expected && length == expected.value_or(-1) && (!route || replays(grid, *route))) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "expected " << expected.value_or(-1) << ", counted " << count.value_or(-1)
         << ", with a route of " << length << ", on " << grid.text();
}

// Every board of this size with doors at the two given places in reading order.
std::vector<Grid> every_board(int size, int first_door, int second_door) {
  std::vector<Grid> boards = {Grid::filled(size, '.')};
  for (int place = 0; place < size * size; ++place) {
    std::vector<Grid> longer;
    for (const char cell : std::string(place == first_door || place == second_door ? "#" : ".!*")) {
      for (Grid grid : boards) {
        grid.set({place / size, place % size}, cell);
        longer.push_back(std::move(grid));
      }
    }
    boards = std::move(longer);
  }
  return boards;
}

TEST(Search, MatchesRealMirrorsOnEveryBoardUpTo3x3) {
  int boards = 0;
  for (const int size : {2, 3}) {
    for (int second = 1; second < size * size; ++second) {
      for (int first = 0; first < second; ++first) {
        for (const Grid& grid : every_board(size, first, second)) {
          ASSERT_TRUE(solves_as(grid, brute_force(grid)));
          ++boards;
        }
      }
    }
  }
  EXPECT_EQ(boards, 6 * 9 + 36 * 2187);
}

TEST(Search, MatchesLinesOfSightOnRandomBoards) {
  Random random(1);
  int unsolvable = 0;
  int long_routes = 0;
  for (int round = 0; round < 600; ++round) {
    for (const Generator& generator : all_generators()) {
      const Grid grid = generator.make(2 + random.below(49), random);
      const Answer expected = lines_of_sight(grid);
      ASSERT_TRUE(solves_as(grid, expected));
      unsolvable += int(!expected);
      long_routes += int(expected > 10);
    }
  }
  EXPECT_GT(unsolvable, 500);
  EXPECT_GT(long_routes, 500);
}

TEST(Search, CrossesTheSeamsBetweenStripsAtEverySize) {
  Random random(2);
  for (const int size : {61, 62, 63, 64, 65, 94, 95, 96, 97, 127, 128, 257}) {
    for (const Generator& generator : all_generators()) {
      const Grid grid = solvable_board(generator, size, random);
      ASSERT_TRUE(solves_as(grid, lines_of_sight(grid)));
    }
  }
}

TEST(Search, AnswerSurvivesRotationAndReflection) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    for (const Generator& generator : all_generators()) {
      const Grid grid = generator.make(2 + random.below(49), random);
      const Answer expected = lines_of_sight(grid);
      for (int turn = 0; turn < 4; ++turn) {
        ASSERT_TRUE(solves_as(grid.oriented(turn, false), expected));
        ASSERT_TRUE(solves_as(grid.oriented(turn, true), expected));
      }
    }
  }
}

TEST(Search, ReachesTheFarCornerOfTheLargestBoard) {
  Grid grid = Grid::filled(10000, '.');
  grid.set({0, 9999}, '#');
  grid.set({9999, 9999}, '!');
  grid.set({9999, 0}, '#');
  const mirror::Route route = mirror::find_route(grid.board()).value();
  ASSERT_EQ(route.size(), 1U);
  EXPECT_TRUE(same(route[0].position, {9999, 9999}));
  EXPECT_EQ(route[0].tilt, mirror::Tilt::slash);
}

TEST(Board, GivesItsCellsAndDoors) {
  static_assert(!std::is_default_constructible_v<mirror::Board>);
  static_assert(!std::is_constructible_v<mirror::Board, int>);
  const Grid grid = {{".!#", "*..", "#.!"}};
  const mirror::Board board = grid.board();
  EXPECT_EQ(board.size(), 3);
  EXPECT_TRUE(same(board.doors()[0], {0, 2}));
  EXPECT_TRUE(same(board.doors()[1], {2, 0}));
  for (const int row : {-1000, -1, 0, 1, 2, 3, 1000}) {
    for (const int column : {-1000, -1, 0, 1, 2, 3, 1000}) {
      EXPECT_EQ(board.at({row, column}), (grid[{row, column}]));
    }
  }
}

TEST(Replay, RefusesRoutesThatDoNotWork) {
  using mirror::Tilt;
  const Grid grid = {{"#.!", "!..", "..#"}};
  EXPECT_TRUE(replays(grid, {{{0, 2}, Tilt::backslash}}));
  EXPECT_FALSE(replays(grid, {}));
  EXPECT_FALSE(replays(grid, {{{0, 2}, Tilt::slash}}));
  EXPECT_FALSE(replays(grid, {{{2, 0}, Tilt::backslash}}));
  EXPECT_FALSE(replays(grid, {{{0, 2}, Tilt::backslash}, {{1, 0}, Tilt::slash}}));
}

}  // namespace
}  // namespace support
