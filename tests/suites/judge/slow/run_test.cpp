// Verdicts that take real time or memory to reach.
#include <sched.h>

#include "suites/judging.hpp"

namespace running {
namespace {

// Replaces blocks of 1 KB, a gigabyte in all, so that garbage lives long enough to be promoted. It
// works in a thread, where an OutOfMemoryError would leave the exit status 0.
std::string java_that_keeps(int megabytes, const std::string& then = "System.out.println(2);") {
  const std::string work = "byte[][] kept = new byte[" + std::to_string(megabytes) + R"( << 10][];
  for (int i = 0; i < 1 << 20; ++i) kept[i % kept.length] = new byte[1000];)";
  return "class Main { public static void main(String[] a) { new Thread(() -> {" + work + then +
         "}).start(); } }";
}

TEST(Java, PaysForWhatItHoardsAndNotForGarbage) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  EXPECT_TRUE(passes(judge_source("Main.java", java_that_keeps(170), {"_JAVA_OPTIONS=-Xmx900m"})));
  EXPECT_TRUE(fails_with(judge_source("Main.java", java_that_keeps(300)),
                         "memory limit: used more than 272 MB"));
}

TEST(Java, PaysForNoGarbageWhateverTheLimit) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  EXPECT_TRUE(passes(judge_source("Main.java", java_that_keeps(20), {}, {"--memory-limit=128"})));
  EXPECT_TRUE(passes(judge_source("Main.java", java_that_keeps(5), {}, {"--memory-limit=95"})));
}

// It also recurses deeply, as a FILE may.
TEST(Java, PaysForNoGarbageAsACommand) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  const Desk desk;
  desk.put("Main.java",
           java_that_keeps(100, "System.out.println(2 + Deep.down(200000));") +
               "class Deep { static int down(int n) { return n > 0 ? down(n - 1) : 0; } }");
  ASSERT_EQ(desk.run({"javac", "Main.java"}).status, 0);
  EXPECT_TRUE(
      passes(desk.run(patient_judge + Command{"--input", first_sample, "--", "java", "Main"})));
}

TEST(Node, GivesItsRangeErrorUnderTheStackThatMacOsAllows) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const Desk desk;
  desk.put("a.js", "function f(x) {\n  return f(x + 1) + 1;\n}\nf(0);");
  const Command capped = {"sh", "-c", R"(ulimit -s 65520; exec "$@")", "sh"};
  for (const Command& solution : {Command{"a.js"}, Command{"--", "node", "a.js"}})
    EXPECT_TRUE(fails_with(desk.run(capped + patient_judge + solution), "a.js:2: RangeError"));
}

TEST(Java, GetsItsOwnVerdictAfterMakingGarbage) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  const std::string source = java_that_keeps(20, "System.exit(7);");
  EXPECT_TRUE(fails_with(judge_source("Main.java", source, {}, {"--memory-limit=128"}),
                         "crash: exit status 7"));
}

TEST(Node, PaysForWhatItHoardsAndNotForGarbage) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const auto keeps = [](int megabytes) {
    return judge_source("a.js", "const kept = new Array(" + std::to_string(megabytes) + R"( << 10);
for (let i = 0; i < 1 << 20; ++i) kept[i % kept.length] = new Array(120).fill(i);
console.log(2);)");
  };
  EXPECT_TRUE(passes(keeps(100)));
  EXPECT_TRUE(fails_with(keeps(300), "memory limit: used more than 256 MB"));
}

TEST(Kotlin, PaysForNoGarbage) {
  if (lacks("kotlinc")) GTEST_SKIP() << "kotlinc is not installed";
  const std::string keeps_170 = R"(fun main() {
  val kept = arrayOfNulls<ByteArray>(170 shl 10)
  for (i in 0 until (1 shl 20)) kept[i % kept.size] = ByteArray(1000)
  println(2) })";
  EXPECT_TRUE(passes(judge_source("a.kt", keeps_170)));
}

TEST(Python, KeepsItsExceptionWhileTheBoardShrinks) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const Seen result = judge_source("a.py", "[][0] if int(input()) >= 4 else int('x')");
  EXPECT_TRUE(fails_with(result, "(shrunk from 5x5 to 4x4)"));
  EXPECT_TRUE(fails_with(result, "IndexError"));
}

#ifdef __linux__

// The command shares one CPU with seven others.
TEST(Process, IsNotChargedForABusyMachine) {
  const std::string cpu = std::to_string(sched_getcpu());
  const Command pinned = {"taskset", "-c", cpu};
  const Desk desk;
  const pid_t load = start_judge(
      desk, Command{"--time-limit=200", "--"} + pinned +
                Command{"sh", "-c",
                        "for i in 1 2 3 4 5 6 7; do while :; do :; done & done; : >busy; wait"});
  EXPECT_TRUE(eventually([&] { return desk.names().count("busy") == 1; }));
  const process::Result result =
      process::run(pinned + Command{stand_in_path, "works"}, "", {1, 8192, 200});
  kill(load, SIGINT);
  wait_for(load);
  EXPECT_TRUE(result.succeeded()) << result.cpu_seconds << " s of CPU time";
}

#endif

struct Heap : Scripted {};

// A folder is a group, whose failures aren't run again.
TEST_F(Heap, IsCappedInASecondRun) {
  const auto judged = [&](const std::string& when_capped, const Command& solution) {
    desk.put("Main.js", R"(case "$*" in *semi-space-size=4*old-space-size=64\ *) )" + when_capped +
                            ";; *) exec " + sh_stand_in + " hogs;; esac");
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

TEST(Judge, ChargesNoSolutionForItsOwnMemory) {
  const Desk desk;
  support::Grid grid = support::Grid::filled(4000, '.');
  grid.paste({{"##", ".."}}, {0, 0});
  desk.put("large.in", grid.text());
  EXPECT_TRUE(
      passes(judge({"--memory-limit=24", "--input", desk.path / "large.in"}, {"echo", "0"})));
}

}  // namespace
}  // namespace running
