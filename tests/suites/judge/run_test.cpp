#include "judge/solution/run.hpp"

#include "suites/judging.hpp"

namespace running {
namespace {

struct Heap : Scripted {};

// A folder is a group, whose failures aren't run again.
TEST_F(Heap, IsCappedInASecondRunOfAFileAndNeverOfACommand) {
  const std::string hogs = "exec '" STAND_IN "' hogs";
  const auto judged = [&](const std::string& when_capped, const Command& solution) {
    desk.put("a.js", R"(case "$*" in *semi-space-size=4*old-space-size=64\ *) )" + when_capped +
                         ";; *) " + hogs + ";; esac");
    return desk.run(judging(Command{"--memory-limit=128", "--input", first_sample} + solution));
  };
  EXPECT_TRUE(passes(judged("echo 2", {"a.js"})));
  EXPECT_TRUE(fails_with(judged("echo 2; exit 3", {"."}), "memory limit"));
  EXPECT_TRUE(fails_with(judged("exit 1", {"."}), "crash"));
  EXPECT_TRUE(fails_with(judged("kill -ABRT $$", {"."}), "memory limit"));
  desk.put_program("node", R"(case "$*" in *space*) exit;; esac; )" + hogs);
  const ::judge::Solution command({desk.path / "node", "Main.js"});
  EXPECT_EQ(::judge::Run(command, "", {20, 128}).finish().ending, process::Ending::out_of_memory);
}

// The shrinker plans by this figure.
TEST_F(Heap, CostsTheTimeOfBothRuns) {
  ::judge::Language shell;
  shell.extensions = ".sh";
  shell.run = "sh Main.sh";
  shell.cap_heap = [](double /*megabytes*/) { return std::string("-e"); };
  const ::judge::Solution solution(
      {"", "case $- in *e*) sleep 0.4; exit 3;; esac; exec '" STAND_IN "' hogs"}, shell);
  const process::Result result = ::judge::Run(solution, "", {200, 190}).finish();
  EXPECT_EQ(result.ending, process::Ending::out_of_memory);
  EXPECT_GE(result.seconds, 0.4);
}

}  // namespace
}  // namespace running
