#include "judge/diagnose/compiler_output.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"

namespace judge {
namespace {

std::string listed(const Blames& blames) {
  std::string text;
  for (const auto& [line, cause] : blames) text += std::to_string(line) + ' ' + cause + ';';
  return text;
}

TEST(Blame, GoesToTheUsersLineThatLedToAHiddenError) {
  const std::string included = "In file included from Main.cpp:1:\n";
  const std::string error = "lib.h:9:1: error: bad\n";
  const std::string own = "Main.cpp:5:1: error: bad\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {included + "Main.cpp: In function 'f':\nMain.cpp:4:2:   required from here\n" + error,
       "4 bad;"},
      {included + error + "Main.cpp:4:2: note: in instantiation\n", "4 bad;"},
      {included + error, "1 bad;"},
      {"Main.cpp:4:2:   required from here\n\n" + own, "5 bad;"},
      {included + own, ""},
      {"", ""}};
  for (const auto& [message, blames] : cases)
    EXPECT_EQ(listed(hidden_error(message, "Main.cpp", 2)), blames) << message;
}

// Its seventh line is `code`.
Solution source_with(const std::string& code) {
  return {{"", "\n\n\n\n\n\n" + code + "\n\n\n"}, *language_of_file("a.c")};
}

TEST(Blame, NeedsTheUsersLineInTheStackOfTheFault) {
  const auto stop = [](const std::string& kind, const std::string& frames, Kind plain) {
    const std::string err = "Main.c:1 debug\n==1==ERROR: AddressSanitizer: " + kind +
                            " on address 0x1\n #0 lib.h:2\n" + frames;
    return listed(sanitizer_stop(err, source_with(""), plain));
  };
  EXPECT_EQ(stop("heap-buffer-overflow", " #1 Main.c:7\n #2 Main.c:9", Kind::wrong_number),
            "7 this reads or writes outside an array;");
  EXPECT_EQ(stop("heap-buffer-overflow", "\nallocated by:\n #1 Main.c:7", Kind::crash), "");
  EXPECT_EQ(stop("stack-overflow", " #1 Main.c:7", Kind::wrong_number), "");
  EXPECT_EQ(stop("stack-overflow", " #1 Main.c:7", Kind::crash).substr(0, 15), "7 a local array");
  EXPECT_EQ(stop("stack-overflow", " #1 Main.c:7\n #20 f", Kind::crash).substr(0, 15),
            "7 the recursion");
}

TEST(Blame, SparesACounterThatAnEndlessLoopOverflows) {
  const std::string err = "Main.c:7:1: runtime error: signed integer overflow: 2147483647 + 1";
  EXPECT_EQ(sanitizer_stop(err, source_with(""), Kind::wrong_number).size(), 1U);
  EXPECT_EQ(sanitizer_stop(err, source_with(""), Kind::time_limit).size(), 0U);
}

TEST(Blame, SparesAFillThatNamesTheEndOfItsArray) {
  const auto line = [](const std::string& code, const std::string& index) {
    const std::string err = "Main.c:7:1: runtime error: index " + index +
                            " out of bounds for type 'int [50][9]'\nMain.c:9:1: runtime error: bad";
    return sanitizer_stop(err, source_with(code), Kind::crash).at(0).line;
  };
  EXPECT_EQ(line("fill(&a[0][0], &a[N][0], 1);", "50"), 9U);
  EXPECT_EQ(line("fill(&a[0][0], &a[N][0], 1);", "51"), 7U);
  EXPECT_EQ(line("fill(&a[0][0], &a[N][9], 1);", "50"), 7U);
  EXPECT_EQ(line("a[N][0] = 1;", "50"), 7U);
}

TEST(Blame, SaysEachCauseInPlainWords) {
  const std::string asan = "==1==ERROR: AddressSanitizer: ";
  const std::string ubsan = "lib.h:2:1: runtime error: ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {ubsan + "index -16843010 out of bounds for type 'int [4]'", "before it is set"},
      {ubsan + "signed integer overflow: -1431655766 * 2", "before it is set"},
      {ubsan + "index -6148914691236517206 out of bounds", "before it is set"},
      {ubsan + "index -72340172838076673 out of bounds", "before it is set"},
      {ubsan + "index 12297829382473034410 out of bounds", "before it is set"},
      {ubsan + "index 18374403900871474942 out of bounds", "before it is set"},
      {ubsan + "index 2863311529 out of bounds", "before it is set"},
      {ubsan + "index -16840000 out of bounds", "7 index -16840000"},
      {ubsan + "load of value 254, which is not a valid value", "before it is set"},
      {ubsan + "load of value 170, which is not a valid value", "before it is set"},
      {ubsan + "the end of a function without returning a value", "7 this function ends"},
      {ubsan + "division by zero", "7 division by zero;"},
      {"Assertion '!this->empty()' failed.\n" + asan + "ABRT", "on an empty container"},
      {"Assertion '__n < this->size()' failed.\n" + asan + "ABRT", "for its container"},
      {"libc++ assertion n < s failed: index out of bounds\n" + asan + "ABRT", "for its container"},
      {asan + "heap-use-after-free", "what is gone"},
      {asan + "stack-use-after-scope", "what is gone"},
      {asan + "ABRT", "it aborts here"},
      {asan + "SEGV", "a bad pointer"}};
  for (const auto& [report, cause] : cases) {
    const std::string text =
        listed(sanitizer_stop(report + "\n #1 Main.c:7", source_with(""), Kind::crash));
    EXPECT_TRUE(contains(text, cause)) << report << '\n' << text;
  }
}

TEST(Blame, TakesADoubtfulWarningOnlyWithEvidenceAndAFirstUseThatReads) {
  const std::string doubt = "Main.c:1:5: warning: ‘x’ may be used uninitialized";
  const std::string sure =
      "lib.h:9:5: warning: 'x' is used uninitialized\nMain.c:1:5: note: 'x' was declared here";
  const std::vector<std::tuple<std::string, std::string, bool, std::size_t>> cases = {
      {doubt, "xx = x1;\nx = min(x, 1);", true, 2},
      {doubt, "if (x == 1) x = 2;", true, 2},
      {doubt, "y = x == 1;", true, 2},
      {doubt, "x = min(x, 1);", false, 0},
      {doubt, "x = 1; y = x;", true, 0},
      {doubt, "x.row = 1;", true, 0},
      {doubt, "x[0] = 1;", true, 0},
      {"Main.c:1:5: warning: 'x' is used uninitialized whenever 'if' is false", "x++;", false, 0},
      {sure, "x++;", false, 2},
      {sure, "y = x.row;", false, 2},
      {"Main.c:1:5: warning: unused variable 'x'", "", true, 0}};
  const auto unset = [](const std::string& warning, const std::string& code, bool doubts) {
    return unset_variable(warning, {{"", code}, *language_of_file("a.c")}, doubts);
  };
  for (const auto& [warning, code, doubts, count] : cases)
    EXPECT_EQ(unset(warning, "int x;\n" + code, doubts).size(), count) << warning << code;
  EXPECT_EQ(unset(sure, "int x; x++;", false).back().line, 0U);  // shown once
}

}  // namespace
}  // namespace judge
