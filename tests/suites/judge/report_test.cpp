#include "judge/report/report.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"
#include "suites/judge/reporting.hpp"

namespace judge {
namespace {

using support::Grid;

const Grid small = {{"##", ".*"}};

const process::Usage crash = {process::Ending::exited, 1};

// What the report has after "first failed on".
std::string additions(const Grid& grid, const process::Result& run = {{}, "7", ""},
                      bool only_board = false) {
  const std::string text = report_of({grid, {grid.solve().value(), {run}}}, "", only_board);
  const std::string last = "first failed on it\n";
  return text.substr(text.find(last) + last.size());
}

Grid empty_house(int size) {
  Grid grid = Grid::filled(size, '.');
  grid.paste(small, {0, 0});
  return grid;
}

TEST(Report, ShowsStderrInOnePieceAndCountsWhatItLeavesOut) {
  const auto shown = [](const std::string& err) { return additions(small, {crash, "", err}); };
  const std::string start = "\nits stderr:\n";
  const std::string verdict = "\nverdict: crash: exit status 1\n";
  EXPECT_EQ(shown("debug\t1"), start + "  debug\t1\n");
  EXPECT_EQ(shown(numbered_lines(1, 30)), start + numbered_lines(1, 30, "  ") + verdict);
  EXPECT_EQ(shown(numbered_lines(1, 999)), start + numbered_lines(1, 20, "  ") +
                                               "  ... 969 lines left out ...\n" +
                                               numbered_lines(990, 999, "  ") + verdict);
  EXPECT_EQ(shown(std::string(500, 'x') + "Error"),
            start + "  " + std::string(100, 'x') + "..." + std::string(95, 'x') + "Error\n");
}

TEST(Report, ShowsTheWholeLogOfAnOnlyBoard) {
  const auto shown = [](const std::string& err) { return additions(small, {{}, "7", err}, true); };
  EXPECT_TRUE(contains(shown(numbered_lines(1, 5000)), numbered_lines(1, 5000, "  ")));
  EXPECT_TRUE(
      contains(shown(numbered_lines(1, 5001)), "  4990\n  ... 1 line left out ...\n  4992\n"));
  EXPECT_TRUE(contains(shown(std::string(4000, 'x')), std::string(4000, 'x')));
}

TEST(Report, ShowsStdoutWhereTheVerdictDoesNot) {
  const std::string output = "\nits stdout:\n  0\n  \\x1B\n";
  const std::string advice = "\nstdout must hold the answer alone: debug prints belong on stderr\n";
  EXPECT_FALSE(contains(additions(small), "its stdout"));
  EXPECT_EQ(additions(small, {crash, "0\n\x1B", ""}), output);
  EXPECT_EQ(additions(small, {{}, "0\n\x1B", ""}), output + advice);
  EXPECT_EQ(additions(small, {{process::Ending::flooded}, "0\n\x1B", ""}), output + advice);
}

TEST(Report, GivesTheStatesAndNoRouteAfterALimit) {
  using process::Ending;
  const std::vector<std::tuple<Ending, std::string, std::string>> cases = {
      {Ending::out_of_time, "time limit: ran for more than 2 s",
       "--time-limit SECONDS\ncount your"},
      {Ending::out_of_memory, "memory limit: used more than 128 MB",
       "--memory-limit MB\ncount your"},
      {Ending::waited_too_long, "time limit: ran for more than 12 s",
       "--time-limit SECONDS\nit was waiting, so it was stopped after 12 s"}};
  for (const auto& [ending, verdict, advice] : cases) {
    const std::string text = report_of({small, {0, {{{ending}, "", ""}}}}, "f.in");
    EXPECT_TRUE(starts_with(text, verdict + "\n2\n##\n.*\n\nfirst failed on it\nsaved as f.in\n"
                                            "this board has 12 states"))
        << text;
    EXPECT_TRUE(contains(text, "\njudged as C++; to change the limit, use " + advice)) << text;
  }
}

TEST(Report, SaysThatAFailureComesAndGoes) {
  EXPECT_TRUE(
      contains(report_of({small, {0, {{crash, "", ""}}}, true}),
               "\nthis failure comes and goes: another run on this board did not repeat it\n"));
}

TEST(Report, RepeatsTheVerdictOnlyAfterAScreenful) {
  EXPECT_EQ(additions(small, {crash, "", ""}), "");
  EXPECT_TRUE(
      starts_with(additions(empty_house(10)), "\nverdict: wrong answer: expected 0, got 7\nto"));
}

TEST(Report, LeavesOutABoardAboveSize100) {
  const Grid grid = empty_house(101);
  EXPECT_EQ(report_of({grid, {0, {{crash, "", ""}}}}, "f.in"),
            "crash: exit status 1\nthe board is 101x101, too large to show\n"
            "first failed on it\nsaved as f.in\n\nthis board has N=101, which is above Baekjoon's "
            "N=50, so a correct solution may fail it\n");
}

TEST(CompileError, SaysWhyACompilerStopped) {
  const std::vector<std::pair<process::Ending, std::string>> cases = {
      {process::Ending::exited, ""},
      {process::Ending::flooded, ", the compiler stopped (more than 1 MiB of output)"},
      {process::Ending::out_of_time,
       ", the compiler stopped (time limit: ran for more than 120 s)"}};
  for (const auto& [ending, text] : cases) {
    EXPECT_EQ(compile_error({{ending, 1}, "", ""}, Solution({"cc"})),
              "compile error: built as Main.cpp" + text + '\n');
  }
}

}  // namespace
}  // namespace judge
