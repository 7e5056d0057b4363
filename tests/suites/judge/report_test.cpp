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
  const std::string text =
      report_of({grid, {grid.solve().value(), run}}, {"it", grid}, "", only_board);
  const std::string last = "first failed on it\n";
  return text.substr(text.find(last) + last.size());
}

Grid empty_house(int size) {
  Grid grid = Grid::filled(size, '.');
  grid.paste(small, {0, 0});
  return grid;
}

TEST(Report, TabulatesTheMirrorsThatLightEachCell) {
  EXPECT_TRUE(contains(additions({{".#.!", "*.*.", "..*.", "!#.!"}}), R"(
the fewest mirrors that light each cell, from row 1, column 2 (* wall, - dark):
    1  2  3  4
 1  0  0  0  0
 2  *  0  *  1
 3  3  0  *  1
 4  2  0  2  1
)"));
  EXPECT_TRUE(contains(additions(empty_house(10)), "\n10  0  -  -  -  -  -  -  -  -  -\n"));
  EXPECT_FALSE(contains(additions(empty_house(11)), "fewest"));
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

TEST(Report, CountsTheStatesAfterALimit) {
  for (const auto& [ending, option] :
       {std::pair(process::Ending::out_of_time, "--time-limit SECONDS\n"),
        std::pair(process::Ending::out_of_memory, "--memory-limit MB\n")}) {
    const std::string text = additions(small, {{ending}, "", ""});
    EXPECT_EQ(text.rfind(std::string("\njudged as Node; to change the limit, use ") + option, 0),
              0U);
    for (const char* part : {"at most once", " has 12.", "marked", "equal costs"})
      EXPECT_TRUE(contains(text, part)) << text;
  }
}

TEST(Report, SaysThatAFailureComesAndGoes) {
  EXPECT_TRUE(
      contains(report_of({small, {0, {crash, "", ""}}, true}, {"it", small}),
               "\nthis failure comes and goes: another run on this board did not repeat it\n"));
}

TEST(Report, RepeatsTheVerdictOnlyAfterAScreenfulAndAfterTheTables) {
  EXPECT_EQ(additions(small, {crash, "", ""}), "");
  EXPECT_TRUE(
      contains(additions(small), " *\n\nverdict: wrong answer: expected 0, got 7\nto find"));
}

TEST(Report, WarnsOfASamplesNameAlone) {
  const auto report = [](const std::string& name) {
    return report_of({small, {0, {crash, "", ""}}}, {name, small}, "saved\n");
  };
  EXPECT_TRUE(contains(report("sample 07"), "on sample 07\nother mistakes fail this sample too"));
  EXPECT_TRUE(contains(report("input sample 07"), "on input sample 07\nsaved\n"));
}

TEST(Report, LeavesOutABoardAboveSize100) {
  const Grid grid = empty_house(101);
  EXPECT_EQ(report_of({grid, {0, {crash, "", ""}}}, {"it", grid}, "saved\n"),
            "crash: exit status 1\nthe board is 101x101, too large to show\n"
            "first failed on it\nsaved\n");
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
