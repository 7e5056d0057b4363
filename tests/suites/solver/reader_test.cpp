#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "support/generators.hpp"
#include "support/oracles.hpp"

namespace support {
namespace {

using namespace std::string_literals;

const std::string clean = "3\n#.!\n*..\n.!#\n";
constexpr std::size_t mebibyte = 1 << 20;

// Hands out text in pieces, as a pipe does, and then repeats `endless` if there is one.
class Pieces : public std::streambuf {
 public:
  Pieces(std::string text, std::size_t piece, std::string endless = "")
      : text_(std::move(text)), endless_(std::move(endless)), piece_(piece) {}
  int waits_at_the_end() const { return waits_; }

 private:
  int underflow() override {
    if (next_ == text_.size()) {
      ++waits_;
      if (endless_.empty()) return EOF;
      text_ = endless_;
      next_ = 0;
    }
    char* const first = &text_[next_];
    next_ = std::min(text_.size(), next_ + piece_);
    setg(first, first, text_.data() + next_);
    return static_cast<unsigned char>(*first);
  }

  std::string text_, endless_;
  std::size_t piece_, next_ = 0;
  int waits_ = 0;
};

// The board that was read, in the clean format, or else the error.
std::string outcome(std::streambuf& source) {
  std::istream in(&source);
  try {
    return Grid::from_board(mirror::read_board(in)).text();
  } catch (const mirror::ParseError& error) {
    return error.what();
  }
}

// How the bytes arrive must never matter.
std::string outcome(const std::string& text) {
  std::stringbuf whole(text);
  std::string result = outcome(whole);
  for (const std::size_t piece : {1U, 3U}) {
    Pieces pieces(text, piece);
    EXPECT_EQ(outcome(pieces), result) << "in pieces of " << piece;
  }
  return result;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : u"\uFEFF"s + std::u16string(text)) {
    bytes += char(big_endian ? unit >> 8 : unit & 0xFF);
    bytes += char(big_endian ? unit & 0xFF : unit >> 8);
  }
  return bytes;
}

void expect_clean(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) EXPECT_EQ(outcome(text), clean) << text;
}

void expect_errors(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, message] : cases) EXPECT_EQ(outcome(text), message) << text;
}

TEST(Reader, AcceptsEveryLineEndAndLayout) {
  expect_clean({clean, "3\r\n#.!\r\n*..\r\n.!#\r\n", "3\r#.!\r*..\r.!#\r", "3\n#.!\r*..\r\n.!#",
                "3 #.! *.. .!#", "\n\n003\n\n  #.!  \n\n\t*..\n.!#", "3\n# . !\n*\t.\t.\n. !#\n"});
}

TEST(Reader, AcceptsEveryBlankInEveryPlace) {
  for (const char* blank :
       {" ", "\t", "\x1A", "\xC2\xA0", "\xE2\x80\x8B", "\xE3\x80\x80", "\xEF\xBB\xBF"}) {
    std::string text = blank;
    for (const char c : clean) text += c + std::string(blank);
    EXPECT_EQ(outcome(text), clean) << text;
  }
}

TEST(Reader, AcceptsUtf16InBothByteOrders) {
  for (const bool big_endian : {false, true}) {
    expect_clean({utf16(u"3\r\n#.!\r\n*..\r\n.!#\r\n", big_endian),
                  utf16(u"\uC608\u0A0A \U0001F600\n3\u00A0#\u200B.!\u3000*..\n.!#", big_endian)});
  }
}

TEST(Reader, SkipsTitlesInAnyEncoding) {
  for (const std::string& title :
       {"Input:"s, "  Sample 1. #!"s, "```\n[board]"s, "\xEC\x98\x88\xEC\xA0\x9C 1"s,
        "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2"s, "\xE9"s, "\xF0\x9F"s, "\xFF"s, "\xFE"s, "\0x"s}) {
    for (const std::string& rest : {'\n' + clean, '\r' + clean}) expect_clean({title + rest});
  }
}

TEST(Reader, SkipsTitlesThatStartLikeNOrLikeARow) {
  for (const std::string& title :
       {"2151 \xEA\xB1\xB0\xEC\x9A\xB8"s, "1)"s, "1. First"s, "3 3"s, "3.0"s,
        "99999999999 bottles"s, "2026-12-25"s, "- a note"s, "- *note*"s, "-"s, "---"s,
        "-3 degrees"s, "-3"s, "# Example 1"s, "## 2"s, "**Input**"s, "... and so on"s, "3#"s,
        "# Cases\n1)\n\n- first"s}) {
    for (const std::string& rest : {'\n' + clean, " \r\n3 #.! *.. .!#"s}) {
      expect_clean({title + rest, " \t" + (title + rest)});
    }
  }
}

TEST(Reader, TakesANumberOrCellsAloneForNoTitle) {
  const std::string range = "N must be from 2 to 10000";
  expect_errors({
      {"1\n" + clean, "line 1, column 1: " + range},
      {"1 # one\n" + clean, "line 1, column 1: " + range},
      {"2151\n" + clean, "line 2, column 1: '3' is not a cell (expected # . ! or *)"},
      {"* * *\n" + clean, "line 1, column 1: found no N, the board's size, before this row"},
  });
}

TEST(Reader, BlamesTheLastSkippedLineOnlyIfNIsNeverFound) {
  const std::string skipped = ": found no N, the board's size: this line was skipped because of ";
  expect_errors({
      {"Input\n3.0\n#.!\n", "line 2, column 2" + skipped + "'.'"},
      {"three\n\n #.!", "line 1, column 1" + skipped + "'t'"},
      {"3 3\n", "line 1, column 3" + skipped + "'3'"},
      {"-3\n#.!\n", "line 1, column 1" + skipped + "'-'"},
      {"3 x.! *.. .!#", "line 1, column 3" + skipped + "'x'"},
      {"3\0\n\0"s, "line 2, column 1" + skipped + "U+0000"},
      {"\xEF\xBC\x93\n#.!", "line 1, column 1" + skipped + "a character that is not ASCII"},
      {"# Example\n 1\n#\n", "line 2, column 2: N must be from 2 to 10000"},
      {"# Example\n3\n#x!\n", "line 3, column 2: 'x' is not a cell (expected # . ! or *)"},
  });
}

TEST(Reader, HalfAUtf16PairLeavesTheNextCharacterAlone) {
  for (const bool big_endian : {false, true}) {
    expect_clean({utf16(u"title \xD83D\n3 #.! *.. .!#", big_endian),
                  utf16(u"\xD83D\xD83D\r3 #.! *.. .!#", big_endian)});
  }
}

TEST(Reader, TakesAUtf16MarkOnlyAtTheVeryStart) {
  for (const char* title : {"a\xFF\xFE\n", "\n\xFE\xFF\n", " \xFF\xFE\n"})
    expect_clean({title + clean});
}

TEST(Reader, CountsAByteOrderMarkAsAColumnExceptAtTheVeryStart) {
  const std::string mark = "\xEF\xBB\xBF";
  const std::string cause = ": 'x' is not a cell (expected # . ! or *)";
  expect_errors({{mark + "3 #x", "line 1, column 4" + cause},
                 {"3 #" + mark + "x", "line 1, column 5" + cause},
                 {"3\n" + mark + "#x", "line 2, column 3" + cause}});
}

TEST(Reader, ShowsAPromptBeforeItReads) {
  struct Screen : std::stringbuf {
    int sync() override { return shown = str(), 0; }
    std::string shown;
  } screen;
  std::ostream out(&screen);
  std::istringstream in("not a board");
  in.tie(&out);
  out << "Board? ";
  EXPECT_THROW(mirror::read_board(in), mirror::ParseError);
  EXPECT_EQ(screen.shown, "Board? ");
}

TEST(Reader, NeverWaitsOnceTheLastRowHasEnded) {
  for (const std::string& text :
       {clean, "3 #.! *.. .!# "s, "3\r#.!\r*..\r.!#\r"s, utf16(u"3\r#.!\r*..\r.!#\r", false)}) {
    Pieces pieces(text, 5);
    EXPECT_EQ(outcome(pieces), clean);
    EXPECT_EQ(pieces.waits_at_the_end(), 0) << text;
  }
}

TEST(Reader, AsksOnlyOnceForTheEndOfInput) {
  for (const char* text : {"", "title", "3", "3\n#.", "3 #.! *.. .!#"}) {
    Pieces pieces(text, 5);
    outcome(pieces);
    EXPECT_EQ(pieces.waits_at_the_end(), 1) << text;
  }
}

TEST(Reader, LeavesWhatFollowsInTheStream) {
  std::istringstream in(clean + "2\n# .\n# .\nrest");
  EXPECT_EQ(mirror::read_board(in).size(), 3);
  EXPECT_EQ(mirror::read_board(in).size(), 2);
  EXPECT_EQ(std::string(std::istreambuf_iterator<char>(in), {}), "rest");
}

TEST(Reader, NamesWhatIsWrongWithN) {
  expect_errors({
      {"", "line 1, column 1: found no N, the board's size: the input is empty"},
      {"\n #.!", "line 2, column 2: found no N, the board's size, before this row"},
  });
  for (const char* size : {"0", "1", "10001", "4294967299", "99999999999999999999"}) {
    EXPECT_EQ(outcome("\n "s + size + "\n#.!"), "line 2, column 2: N must be from 2 to 10000");
  }
}

TEST(Reader, NamesWhatIsWrongWithTheRows) {
  expect_errors({
      {"3", "line 1, column 2: the input ends after 0 rows where N is 3"},
      {"3\n#.!\n", "line 3, column 1: the input ends after 1 row where N is 3"},
      {"3\n#.!\n*.\n.!#\n", "line 3, column 3: row 2 has 2 cells where N is 3"},
      {"3\r\n\r\n#.!\r*..\n.", "line 5, column 2: row 3 has 1 cell where N is 3"},
      {"3\n#.!.\n*..\n.!#\n", "line 2, column 4: row 1 has more than 3 cells where N is 3"},
      {"3\n#.!\n*..\n.!#.\n", "line 4, column 4: row 3 has more than 3 cells where N is 3"},
      {"2\n..\n..\n", "line 3, column 3: the board has 0 doors (expected two, marked #)"},
      {"2\n.#\n..\n", "line 3, column 3: the board has 1 door (expected two, marked #)"},
      {"2\n##\n.#\n", "line 3, column 2: a third door (expected two, marked #)"},
  });
}

TEST(Reader, NamesAForeignCharacterAndCountsColumnsInCharacters) {
  const std::string place = "line 1, column 5: ";
  const std::string expected = " (expected # . ! or *)";
  expect_errors({{"\xEF\xBB\xBF"
                  "3 #.1",
                  place + "'1' is not a cell" + expected},
                 {"3 #.\x1B[0m", place + "U+001B is not a cell" + expected},
                 {"3 #.\0"s, place + "U+0000 is not a cell" + expected},
                 {"3 #.\x7F", place + "U+007F is not a cell" + expected},
                 {"2 #.x", place + "'x' is not a cell" + expected}});
  const std::string not_ascii = place + "this character is not ASCII" + expected;
  for (const std::string& text :
       {"3\xE3\x80\x80#\xC2\xA0\xC3\xA9"s, "3 #.\xEF\xBC\x81"s, "3 #.\xA3\xA1"s,
        "3 #.\xE2\x80"s,              // the start of a blank
        "3 #.\xE2\x80\xA6"s,          // an ellipsis, which starts in the same way
        "3 #.\xA0"s,                  // a blank's last byte
        "3 #.\xC0\xAE"s,              // an overlong '.'
        utf16(u"3 #.\u2E2E", false),  // both of its bytes are '.'
        utf16(u"3 #.\U0001F600", true)}) {
    expect_errors({{text, not_ascii}});
  }
}

// What read_input makes of the text after the board.
std::string rest_of(std::streambuf& source) {
  std::istream in(&source);
  try {
    return mirror::read_input(in).text_follows ? "text" : "nothing";
  } catch (const mirror::ParseError& error) {
    return error.what();
  }
}

TEST(Input, RefusesASurplusRowAndNoOtherText) {
  const std::string surplus = ": there are more rows than N, which is 3";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {clean + "...\n", "line 5, column 1" + surplus},
      {clean + "\r\n  # . ! *", "line 6, column 3" + surplus},
      {clean + "\xC2\xA0***\nanswer", "line 5, column 2" + surplus},
      {"3 #.! *.. .!# .!#", "line 1, column 15" + surplus},
      {utf16(u"3\r\n#.!\r\n*..\r\n.!#\r\n.!#\r\n", false), "line 5, column 1" + surplus},
      {clean + "..\n", "text"},
      {clean + "... and so on\n", "text"},
      {clean + "### 2\n", "text"},
      {clean + "1\n...\n", "text"},
      {clean + clean, "text"},
      {clean + "\n \x1A", "nothing"}};
  for (const auto& [text, expected] : cases) {
    std::stringbuf source(text);
    EXPECT_EQ(rest_of(source), expected) << text;
  }
}

TEST(Input, NeverWaitsForWhatFollowsTheBoard) {
  Pieces pieces(clean + "...\n", clean.size());
  EXPECT_EQ(rest_of(pieces), "nothing");
}

// As libc++ does with a file: it knows only what its buffer holds.
TEST(Input, ReadsOnInAFileThatSaysNothingHasArrived) {
  struct File : Pieces {
    using Pieces::Pieces;
    pos_type seekoff(off_type /*by*/, std::ios::seekdir /*from*/,
                     std::ios::openmode /*mode*/) override {
      return 0;
    }
  } file(clean + "...\n", clean.size());
  EXPECT_EQ(rest_of(file), "line 5, column 1: there are more rows than N, which is 3");
}

TEST(Reader, ErrorCarriesItsLineAndColumn) {
  std::istringstream in("3\n#.!\n*..\n.x#\n");
  try {
    mirror::read_board(in);
    FAIL() << "accepted";
  } catch (const mirror::ParseError& error) {
    EXPECT_EQ(error.line, 4);
    EXPECT_EQ(error.column, 2);
  }
}

TEST(Reader, RefusesAStreamThatHasFailed) {
  std::istringstream in(clean);
  in.setstate(std::ios::failbit);
  EXPECT_THROW(mirror::read_board(in), std::ios_base::failure);
}

TEST(Reader, AllowsJustUnderOneMebibyteBetweenCells) {
  const std::string gap(mebibyte - 1, ' ');
  EXPECT_EQ(outcome("3\n#" + gap + ".!" + gap + "*..\n.!#\n"), clean);
  EXPECT_EQ(outcome("3\n# " + gap + ".!\n*..\n.!#\n"),
            "line 2, column 1048577: no cell in 1 MiB of text, which is the limit");
}

TEST(Reader, CountsTheMebibyteFromEachCellInUtf16Too) {
  const std::u16string gap(mebibyte / 2 - 2, ' ');
  expect_clean({utf16(u"3\n#" + gap + u"." + gap + u"!\n*..\n.!#\n", false)});
}

TEST(Reader, EndlessInputEnds) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"", "\0"s, "1 MiB"},
      {"", "a title. Hello!\n", "1 MiB"},
      {"", "0", "1 MiB"},
      {"3\n#.!", "\r\n", "1 MiB"},
      {"\xFF\xFE", " \0"s, "1 MiB"},
      {"", "7", "1 MiB"},
      {"3\n", ".", "more than 3"},
      {"3\n", "...\n", "0 doors"},
      {"", "Case #1.\n", "1 MiB"},
      {"", "# Case\n", "1 MiB"},
      {"", ".", "1 MiB"},
      {"3", " ", "1 MiB"},
  };
  for (const auto& [start, endless, cause] : cases) {
    Pieces pieces(start, 64, endless);
    const std::string message = outcome(pieces);
    EXPECT_NE(message.find(cause), std::string::npos) << message;
  }
}

std::string damaged(std::string text, Random& random) {
  constexpr std::string_view likely = "#.!* \n\r09-\xC2\xA0\xFF\xFE";
  for (int edits = 1 + random.below(3); edits > 0; --edits) {
    const auto at = std::size_t(random.below(int(text.size()) + 1));
    const char c = random.below(2) == 0 ? char(random.below(256))
                                        : likely[std::size_t(random.below(int(likely.size())))];
    const auto removed = std::size_t(random.below(2));
    text.replace(at, removed, std::size_t(random.below(2)), c);
  }
  return text;
}

TEST(Reader, DamagedTextGivesALegalBoardOrOnePrintableLine) {
  Random random(4);
  int accepted = 0;
  int refused = 0;
  for (int round = 0; round < 20000; ++round) {
    std::string text = generator_named("scattered").make(2 + random.below(7), random).text();
    if (round % 4 == 0) text = utf16(std::u16string(text.begin(), text.end()), round % 8 == 0);
    const std::string result = outcome(damaged(text, random));
    if (result.rfind("line ", 0) == 0) {
      ASSERT_TRUE(std::all_of(result.begin(), result.end(), [](char c) {
        return c >= ' ' && c <= '~';
      })) << result;
      ++refused;
    } else {
      const Grid grid = Grid::from_text(result);
      ASSERT_EQ(grid.find('#').size(), 2U) << result;
      ASSERT_EQ(grid.solve(), lines_of_sight(grid)) << result;
      ++accepted;
    }
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace support
