// Who is blamed when a FILE fails: the solution, or its tools.
#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Control, BlamesANodeThatColoursTheNumber) {
  const Desk bin;
  bin.put_program("node", R"(case "$*" in *linux.js*) printf '\033[33m2';; esac)");
  const Seen result = judge_source("a.js", right(".js"), {path_with(bin)});
  EXPECT_EQ(Seen(result.status, result.out, ""), Seen(2, "seed 2151\n", ""));
  EXPECT_TRUE(
      tells(result, R"(even a right program gets a wrong answer: expected 2, got "\x1B[33m2)"));
  EXPECT_TRUE(tells(result, "all others were withheld"));
}

TEST_F(Scripted, ToolsGetTheVariablesThatFindHeadersAndLibraries) {
  desk.put("a.py", "echo $CPATH$C_INCLUDE_PATH$CPLUS_INCLUDE_PATH$LIBRARY_PATH$NODE_PATH");
  const Command variables = {
      "env",        "CPATH=1", "C_INCLUDE_PATH=2", "CPLUS_INCLUDE_PATH=3", "LIBRARY_PATH=4",
      "NODE_PATH=5"};
  const Seen result = desk.run(variables + judging({"a.py"}));
  EXPECT_TRUE(fails_with(result, "got 1234 "));
  EXPECT_FALSE(tells(result, "withheld"));
}

TEST(Control, RunsOnlyAfterACompileErrorOrTheFirstBoard) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const auto builds = [](const std::string& source, const Command& options) {
    const Desk desk;
    desk.put("a.c", source);
    desk.put_program("cc",
                     R"(case "$*" in *-lm) printf x >>"$0.log"; exec cc "$@";; esac; exit 1)");
    const Seen result =
        desk.run(with_variables({"CC=./cc"}) + patient_judge + options + Command{"a.c"});
    return std::pair(result.status, desk.text("cc.log"));
  };
  using Builds = std::pair<int, std::string>;
  const std::string prints_2 = "main() { puts(\"2\"); }";
  EXPECT_EQ(builds(prints_2, {"--input", first_sample}), Builds(0, "x"));
  EXPECT_EQ(builds(prints_2, {}), Builds(1, "x"));
  EXPECT_EQ(builds("typo", {}), Builds(1, "xx"));
  EXPECT_EQ(builds(prints_2, {"--memory-limit=0.1"}), Builds(1, "xx"));  // the user's own limit
}

}  // namespace
}  // namespace running
