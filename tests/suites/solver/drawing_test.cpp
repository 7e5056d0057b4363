#include <gtest/gtest.h>

#include "support/grid.hpp"

namespace support {
namespace {

std::string drawing(const Grid& grid) {
  return mirror::draw(grid.board(), mirror::find_route(grid.board()).value());
}

// The drawing's lines, for an empty house with a door in each top corner.
std::vector<std::string> drawing_of_size(int size) {
  Grid grid = Grid::filled(size, '.');
  grid.set({0, 0}, '#');
  grid.set({0, size - 1}, '#');
  std::istringstream in(drawing(grid));
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

TEST(Drawing, ShowsTheBeamAndItsMirrors) {
  const std::vector<std::pair<Grid, std::string>> cases = {
      {{{"##", ".."}}, "   1 2\n 1 #-#\n 2 . .\n"},
      {{{"#.", "#."}}, "   1 2\n 1 # .\n 2 # .\n"},
      {{{"#!!", "*.!", "..#"}}, "   1 2 3\n 1 #---\\\n 2 * . |\n 3 . . #\n"},
      {{{"!!.", "!.#", ".#."}}, "   1 2 3\n 1 /-\\ .\n 2 \\-+-#\n 3 . # .\n"},
  };
  for (const auto& [grid, expected] : cases) EXPECT_EQ(drawing(grid), expected);
}

TEST(Drawing, EveryLabelLinesUpWithItsRowOrColumn) {
  for (const int size : {9, 10, 50, 99, 100, 999, 1000, 1234}) {
    const std::vector<std::string> lines = drawing_of_size(size);
    const std::size_t digits = std::to_string(size).size();
    ASSERT_EQ(lines.size(), digits + std::size_t(size));
    const std::size_t margin = lines[digits].find('#');
    for (std::size_t n = 1; n <= std::size_t(size); ++n) {
      std::string downwards;
      for (std::size_t i = 0; i < digits; ++i) downwards += lines[i].at(margin + 2 * (n - 1));
      EXPECT_EQ(std::stoul(downwards), n);
      const std::string& row = lines[digits + n - 1];
      EXPECT_EQ(std::stoul(row.substr(0, margin)), n);
      EXPECT_EQ(row.size(), lines[0].size());
    }
  }
}

TEST(Drawing, RefusesAMirrorOnNoSite) {
  const mirror::Board board = Grid{{"#!", ".#"}}.board();
  EXPECT_THROW(mirror::draw(board, {{{1, 0}, mirror::Tilt::slash}}), std::invalid_argument);
  EXPECT_THROW(mirror::draw(board, {{{-7, 99}, mirror::Tilt::slash}}), std::invalid_argument);
}

}  // namespace
}  // namespace support
