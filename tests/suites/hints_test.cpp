#include "judge/hints.hpp"

#include <gtest/gtest.h>

#include "judge/blame.hpp"
#include "judge/text.hpp"
#include "support/samples.hpp"

namespace judge {
namespace {

using process::Ending;

const support::Grid corner = {{"#!", "*#"}};
const std::string second_table = R"(
the fewest mirrors that light each cell, from row 2, column 2 (* wall, - dark):
    1  2
 1  1  0
 2  *  0
)";

// What follows the second table.
std::string hints_for(const process::Result& run, const support::Grid& origin = corner) {
  const std::string text = hints({corner, {1, run}}, {"it", origin}, Solution({"node"}));
  EXPECT_EQ(text.substr(0, second_table.size()), second_table);
  return text.substr(second_table.size());
}

TEST(Hints, ShowStdoutWhereTheHeadlineDoesNot) {
  const std::string output = "\nits stdout starts:\n  0\n  \\x1B\n";
  const std::string advice = "stdout must hold the answer alone: debug prints belong on stderr\n";
  EXPECT_EQ(hints_for({{}, "0", ""}), "");
  EXPECT_EQ(hints_for({{Ending::exited, 1}, "0\n\x1B", ""}), output);
  EXPECT_EQ(hints_for({{}, "0\n\x1B", ""}), output + advice);
  EXPECT_EQ(hints_for({{Ending::flooded}, "0\n\x1B", ""}), output + advice);
}

TEST(Hints, CountTheStatesAfterALimit) {
  for (const auto& [ending, option] : {std::pair(Ending::out_of_time, "--time-limit SECONDS\n"),
                                       std::pair(Ending::out_of_memory, "--memory-limit MB\n")}) {
    const std::string text = hints_for({{ending}, "", ""});
    EXPECT_EQ(text.rfind(std::string("\njudged as Node; to change the limit, use ") + option, 0),
              0U);
    for (const char* part : {"at most once", " has 12.", "marked", "equal costs"})
      EXPECT_TRUE(contains(text, part)) << text;
  }
}

TEST(Hints, MentionStdinOnlyOnEvidence) {
  const support::Grid statement = support::samples().front().grid();
  const process::Usage crash = {Ending::exited, 1};
  const std::vector<std::tuple<process::Result, bool, bool>> cases = {
      // on the statement's sample, and on another
      {{{}, "", ""}, true, false},
      {{crash, "", "FileNotFoundError: [Errno 2] No such file or directory"}, true, true},
      {{crash, "", "java.nio.file.NoSuchFileException: input.txt"}, true, true},
      {{crash, "", "Error: ENOENT: no such file or directory"}, true, true},
      {{crash, "", "IndexError"}, false, false},
      {{{}, "7", ""}, false, false},
      {{{}, "7 7", ""}, false, false},
      {{{Ending::out_of_time}, "", ""}, false, false}};
  for (const auto& [run, on_statement, elsewhere] : cases) {
    EXPECT_EQ(contains(hints_for(run, statement), "reads stdin"), on_statement)
        << run.out << run.err;
    EXPECT_EQ(contains(hints_for(run), "reads stdin"), elsewhere) << run.out << run.err;
  }
}

TEST(CompileError, SaysWhyACompilerStopped) {
  const std::vector<std::pair<Ending, std::string>> cases = {
      {Ending::exited, ""},
      {Ending::flooded, ", the compiler stopped (more than 1 MiB of output)"},
      {Ending::out_of_time, ", the compiler stopped (time limit: ran for more than 120 s)"}};
  for (const auto& [ending, text] : cases) {
    EXPECT_EQ(compile_error({{ending, 1}, "", ""}, Solution({"cc"})),
              "compile error: built as Main.cpp" + text + '\n');
  }
}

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

TEST(Blame, NeedsTheUsersLineInTheStackOfTheFault) {
  const auto stop = [](const std::string& kind, const std::string& frames, bool crashed) {
    const std::string err = "Main.c:1 debug\n==1==ERROR: AddressSanitizer: " + kind +
                            " on address 0x1\n #0 lib.h:2\n" + frames;
    return listed(sanitizer_stop(err, "Main.c", crashed));
  };
  EXPECT_EQ(stop("heap-buffer-overflow", " #1 Main.c:7\n #2 Main.c:9", false),
            "7 this reads or writes outside an array;");
  EXPECT_EQ(stop("heap-buffer-overflow", "\nallocated by:\n #1 Main.c:7", false), "");
  EXPECT_EQ(stop("stack-overflow", " #1 Main.c:7", false), "");
  EXPECT_EQ(stop("stack-overflow", " #1 Main.c:7", true).substr(0, 15), "7 the recursion");
}

TEST(Blame, SaysEachCauseInPlainWords) {
  const std::string asan = "==1==ERROR: AddressSanitizer: ";
  const std::string ubsan = "lib.h:2:1: runtime error: ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {ubsan + "index -16843010 out of bounds for type 'int [4]'", "before it is set"},
      {ubsan + "signed integer overflow: -1431655766 * 2", "before it is set"},
      {ubsan + "load of value 254, which is not a valid value", "before it is set"},
      {ubsan + "load of value 170, which is not a valid value", "before it is set"},
      {ubsan + "the end of a function without returning a value", "7 this function ends"},
      {ubsan + "division by zero", "7 division by zero;"},
      {"Assertion '!this->empty()' failed.\n" + asan + "ABRT", "on an empty container"},
      {"Assertion '__n < this->size()' failed.\n" + asan + "ABRT", "for its container"},
      {"libc++ assertion n < s failed: index out of bounds\n" + asan + "ABRT", "for its container"},
      {asan + "heap-use-after-free", "what is gone"},
      {asan + "ABRT", "it aborts here"},
      {asan + "SEGV", "a bad pointer"}};
  for (const auto& [report, cause] : cases) {
    const std::string text = listed(sanitizer_stop(report + "\n #1 Main.c:7", "Main.c", true));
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
      {"Main.c:2:1: warning: control reaches end of non-void function", "}", false, 0},
      {"Main.c:2:1: warning: control reaches end of non-void function", "}", true, 1},
      {"Main.c:2:1: warning: non-void function does not return a value", "}", false, 1},
      {"Main.c:1:5: warning: unused variable 'x'", "", true, 0}};
  for (const auto& [warning, code, undefined, count] : cases)
    EXPECT_EQ(likely_bugs(warning, "Main.c", "int x;\n" + code, undefined).size(), count)
        << warning << code;
  EXPECT_EQ(likely_bugs(sure, "Main.c", "int x; x++;", false).back().line, 0U);  // shown once
}

}  // namespace
}  // namespace judge
