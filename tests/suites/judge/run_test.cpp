#include "judge/solution/run.hpp"

#include "suites/judging.hpp"

namespace running {
namespace {

struct Heap : Scripted {};

// A folder is a group, whose failures aren't run again.
TEST_F(Heap, IsCappedInASecondRun) {
  const auto judged = [&](const std::string& when_capped, const Command& solution) {
    desk.put("Main.js", R"(case "$*" in *semi-space-size=4*old-space-size=64\ *) )" + when_capped +
                            ";; *) exec '" STAND_IN "' hogs;; esac");
    return desk.run(judging(Command{"--memory-limit=128", "--input", first_sample} + solution));
  };
  const Command command = {"--", "env", "A=1", "node", "Main.js"};
  EXPECT_TRUE(passes(judged("echo 2", {"Main.js"})));
  EXPECT_TRUE(passes(judged("echo 2", command)));
  EXPECT_TRUE(fails_with(judged("echo 2; exit 3", {"."}), "memory limit"));
  EXPECT_TRUE(fails_with(judged("kill -ABRT $$", {"."}), "memory limit"));
  EXPECT_TRUE(fails_with(judged("exit 1", {"."}), "crash"));
  EXPECT_TRUE(fails_with(judged("exit 1", command), "memory limit"));  // the flags may have clashed
}

TEST(Runtime, GetsItsFlagsRightAfterItsNameInACommand) {
  const auto run_as = [](const Command& typed) {
    return ::judge::joined(::judge::Solution(typed).command({2, 128}), " ");
  };
  EXPECT_TRUE(
      ::judge::starts_with(run_as({"env", "A=1", "java", "Main"}), "env A=1 java -Xss512m "));
  EXPECT_TRUE(::judge::starts_with(run_as({"kotlin", "MainKt"}), "kotlin -J-Xss512m -J-"));
  EXPECT_FALSE(::judge::contains(run_as({"java", "-XX:+UseG1GC", "Main"}), "Serial"));
  EXPECT_EQ(run_as({"./a.js", "node"}), "./a.js node");
  EXPECT_EQ(run_as({"env", "-S", "node a.js"}), "env -S node a.js");
}

TEST_F(Heap, LeavesNodeNoMoreStackThanTheSystemGives) {
  desk.put("a.js", R"(echo "${1#--stack-size=}")");
  const Command capped = {"sh", "-c", R"(ulimit -s 8192; exec "$@")", "sh"};
  EXPECT_TRUE(fails_with(desk.run(capped + judging({"a.js"})), "got 7680"));
}

}  // namespace
}  // namespace running
