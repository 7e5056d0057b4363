#include "judge/report.hpp"

#include <gtest/gtest.h>

#include "judge/console.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

using support::Grid;

const Grid small = {{"##", ".*"}};

// What the report has after the lines that end with "first failed on".
std::string additions(const Grid& grid, const std::string& err = "", int status = 0,
                      bool comes_and_goes = false) {
  const Failure failure = {grid.solve().value(), {{process::Ending::exited, status}, "7", err}};
  const std::string text = report({grid, failure, comes_and_goes}, {"it", grid}, {}, "");
  const std::string last = "first failed on it\n";
  return text.substr(text.find(last) + last.size());
}

Grid empty_house(int size) {
  Grid grid = Grid::filled(size, '.');
  grid.paste(small, {0, 0});
  return grid;
}

std::string numbered_lines(int first, int last, const std::string& indent = "") {
  std::string text;
  for (int line = first; line <= last; ++line) text += indent + std::to_string(line) + '\n';
  return text;
}

TEST(Report, TabulatesTheMirrorsThatLightEachCell) {
  EXPECT_EQ(additions({{".#.!", "*.*.", "..*.", "!#.!"}}), R"(
the fewest mirrors that light each cell, from row 1, column 2 (* wall, - dark):
    1  2  3  4
 1  0  0  0  0
 2  *  0  *  1
 3  3  0  *  1
 4  2  0  2  1
)");
  EXPECT_NE(additions(empty_house(10)).find("\n10  0  -  -  -  -  -  -  -  -  -\n"),
            std::string::npos);
  EXPECT_EQ(additions(empty_house(11)).find("fewest"), std::string::npos);
}

TEST(Report, ShowsBothEndsOfStderr) {
  const std::string table = additions(small);
  const std::string crash = "\nverdict: crash: exit status 1\n";
  const std::string ends = "\nits stderr ends:\n";
  EXPECT_EQ(additions(small, "debug\t1", 0), table + "\nits stderr starts:\n  debug\t1\n");
  EXPECT_EQ(additions(small, numbered_lines(1, 20), 1), table + crash);
  EXPECT_EQ(additions(small, numbered_lines(1, 21), 1), table + ends + "  21\n" + crash);
  EXPECT_EQ(additions(small, numbered_lines(1, 999), 1),
            table + ends + numbered_lines(990, 999, "  ") + crash);
  EXPECT_EQ(additions(small, std::string(500, 'x') + "Error", 1),
            table + ends + "  " + std::string(100, 'x') + "..." + std::string(95, 'x') + "Error\n");
}

TEST(Report, SaysThatAFailureComesAndGoes) {
  EXPECT_EQ(additions(small, "", 0, true),
            additions(small) +
                "\nthis failure comes and goes: another run on this board did not repeat it\n");
}

TEST(Report, RepeatsTheVerdictOnlyAfterAScreenful) {
  EXPECT_EQ(additions(empty_house(4)).find("verdict"), std::string::npos);
  EXPECT_EQ(additions(empty_house(11)), "\nverdict: wrong answer: expected 0, got 7\n");
}

TEST(Report, LeavesOutABoardAboveSize100) {
  const Grid grid = empty_house(101);
  EXPECT_EQ(report({grid, {0, {{}, "7", ""}}}, {"it", grid}, {}, "saved\n"),
            "wrong answer: expected 0, got 7\nthe board is 101x101, too large to show\n"
            "first failed on it\nsaved\n");
}

TEST(Text, LetsPrintableUtf8AndTabsThrough) {
  for (const char* text :
       {"a\tb ~", "\xEC\x8B\xA4\xED\x8C\xA8.in", "\xC3\xA9", "\xF0\x9F\x98\x80"}) {
    EXPECT_EQ(escaped(text), text);
  }
}

TEST(Text, EscapesControlsAndWhatIsNotText) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"\x1B\r\n\x7F", R"(\x1B\r\n\x7F)"},
      {"\xC2\x9B", R"(\xC2\x9B)"},                  // a terminal's one-character escape
      {"\xEF\xBB\xBF", R"(\xEF\xBB\xBF)"},          // a byte-order mark
      {"\xE2\x80\xA8", R"(\xE2\x80\xA8)"},          // a line separator
      {"\xC0\xAF", R"(\xC0\xAF)"},                  // overlong
      {"\xED\xA0\x80", R"(\xED\xA0\x80)"},          // a surrogate
      {"\xF4\x90\x80\x80", R"(\xF4\x90\x80\x80)"},  // above U+10FFFF
      {"\xEC\x8Bx\xEC\x8B", R"(\xEC\x8Bx\xEC\x8B)"},
  };
  for (const auto& [text, shown] : cases) EXPECT_EQ(escaped(text), shown);
}

// The last of each range: of controls, of marks of direction, and of what has no width.
TEST(Text, EscapesWhatHidesOrReordersText) {
  const std::vector<std::string> hidden = {"\x08",
                                           "\x1F",
                                           "\xC2\x9F",
                                           "\xC2\xAD",
                                           "\xD8\x9C",
                                           {'\xE2', '\x80', '\x8F'},
                                           {'\xE2', '\x80', '\xAE'},
                                           "\xE2\x81\xAF",
                                           "\xF3\xA0\x81\xBF"};
  for (const std::string& text : hidden) EXPECT_EQ(escaped(text).size(), 4 * text.size());
}

TEST(Text, SaysWhereAnOpeningLeavesLinesOut) {
  const std::string start = "it starts:\n" + numbered_lines(1, 20, "  ");
  EXPECT_EQ(opening("it", numbered_lines(1, 20)), start);
  EXPECT_EQ(opening("it", numbered_lines(1, 21)), start + "  ...\n");
}

TEST(Text, IsCutBetweenCharacters) {
  const std::string one = "\xEC\x8B\xA4";
  EXPECT_EQ(start_of(one + one, 5), one + "...");
  EXPECT_EQ(both_ends_of(one + one + one + one + one, 8), one + "..." + one + one);
}

TEST(Progress, TellsTheTimeLeftFromThePaceSoFar) {
  EXPECT_EQ(time_left(0, 300, 0), "");
  EXPECT_EQ(time_left(100, 300, 10), ", about 20 s left");
  EXPECT_EQ(time_left(100, 2100, 15), ", about 5 min left");
}

}  // namespace
}  // namespace judge
