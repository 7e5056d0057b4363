#include "judge/base/printable.hpp"

#include <gtest/gtest.h>

#include "suites/judge/reporting.hpp"

namespace judge {
namespace {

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

TEST(Text, IsCutBetweenCharacters) {
  const std::string one = "\xEC\x8B\xA4";
  EXPECT_EQ(start_of(one + one, 5), one + "...");
  EXPECT_EQ(both_ends_of(one + one + one + one + one, 8), one + "..." + one + one);
}

TEST(Text, SaysHowManyLinesAnExcerptLeavesOut) {
  const std::string start = "it:\n" + numbered_lines(1, 20, "  ");
  EXPECT_EQ(excerpt("it", ""), "");
  EXPECT_EQ(excerpt("it", numbered_lines(1, 20)), start);
  EXPECT_EQ(excerpt("it", numbered_lines(1, 22)), start + "  ... 2 lines left out ...\n");
}

}  // namespace
}  // namespace judge
