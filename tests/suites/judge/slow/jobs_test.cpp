// Boards side by side. The scripts wait for each other's files, so the order of events is certain.
#include "suites/judging.hpp"

namespace running {
namespace {

struct Jobs : Scripted {
  // The boards are 2x2 to 5x5, and each has the answer 0. A script has the size in $n, and `await`
  // waits for a file in $DESK_DIR.
  Command with_script(const std::string& script, const Command& options) const {
    for (int size = 2; size <= 5; ++size) {
      support::Grid grid = support::Grid::filled(size, '.');
      grid.paste({{"##", ".."}}, {0, 0});
      bin.put(std::to_string(size) + ".in", grid.text());
    }
    desk.put("a.py", R"(read n; here=$PWD; cd "$DESK_DIR"
await() { until [ -e "$1" ]; do sleep 0.01; done; }
)" + script + "\necho 0");
    return judging(Command{"--input", bin.path} + options);
  }

  Seen judge_script(const std::string& script, const Command& options = {}) const {
    return desk.run(with_script(script, Command{"--jobs=3", "a.py"} + options));
  }

  bool is_gone(const std::string& pid_file) const {
    return kill(std::stoi(desk.text(pid_file)), 0) != 0;
  }
};

TEST_F(Jobs, OverlapAndShareNoFolder) {
  const Seen result = judge_script(R"(mkdir "$here/mine" "$TMPDIR/also" || exit
: >$n; [ $n = 2 ] || { await 3; await 4; await 5; })");
  EXPECT_TRUE(passes(result));
  EXPECT_EQ(result.err.rfind("mirror-judge: judged as", 0), 0U);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"2", "3", "4", "5", "a.py"}));
}

TEST_F(Jobs, AreNoMoreThanWereAskedForAndOneForACommand) {
  const std::string alone = "mkdir lock || exit; sleep 0.05; rmdir lock";
  EXPECT_TRUE(passes(judge_script(alone, {"--jobs=1"})));
  EXPECT_TRUE(passes(desk.run(with_script(alone, {"--", "sh", "a.py"}))));
  EXPECT_TRUE(passes(
      desk.run(with_script(": >$n; [ $n = 2 ] || await 4", {"--jobs=2", "--", "sh", "a.py"}))));
}

TEST_F(Jobs, ReportTheFirstBoardThatFailsAndWaitForNoLaterOne) {
  const Seen result = judge_script(R"(case $n in
3) await 4; await 5; while kill -0 $(cat 5) 2>/dev/null; do sleep 0.01; done; exit 3;;
4) await 5; : >4; exit 4;;
5) echo $$ >pid; mv pid 5; sleep 100; : >late;;
esac)",
                                   {"--time-limit=200"});
  EXPECT_TRUE(fails_with(result, "crash: exit status 3\n"));
  EXPECT_TRUE(fails_with(result, "/3.in\n"));
  EXPECT_EQ(desk.names(), (std::set<std::string>{"4", "5", "a.py"}));
}

TEST_F(Jobs, LeaveNothingAfterCtrlC) {
  const pid_t pid = start(desk, with_script("[ $n = 2 ] || { echo $$ >p$n; mv p$n $n; sleep 100; }",
                                            {"--jobs=3", "--time-limit=200", "a.py"}));
  for (const char* name : {"3", "4", "5"})
    EXPECT_TRUE(eventually([&] { return desk.names().count(name) == 1; }));
  kill(-pid, SIGINT);
  EXPECT_EQ(wait_for(pid), -SIGINT);
  EXPECT_TRUE(is_gone("3") && is_gone("4") && is_gone("5"));
  EXPECT_EQ(desk.names(), (std::set<std::string>{"3", "4", "5", "a.py", "err", "out"}));
}

// Board 4 waits for board 3 to have written the scratch file, and 3 for 4 to have spoilt it.
TEST_F(Jobs, AreNamedToASolutionThatWritesToAFixedPath) {
  const std::string script = R"(echo $n >scratch
if [ $n != 2 ] && [ ! -e 3 ]; then
  case $n in 3) : >ready; await 4; : >3;; 4) await ready; echo 4 >scratch; : >4;; esac
  [ $n != 3 ] || [ $(cat scratch) = 3 ] || echo 7
fi)";
  const Seen result = judge_script(script);
  EXPECT_TRUE(fails_with(result, "/3.in\n"));
  EXPECT_TRUE(fails_with(result, "writes to a fixed path needs --jobs 1"));
}

TEST_F(Jobs, LetAFailureStandThatComesAloneThoughItGoesAgain) {
  const std::string on_runs_1_and_3 =
      "[ $n = 3 ] && echo >>runs && case $(($(wc -l <runs))) in 1|3) exit 5;; esac";
  for (const char* jobs : {"--jobs=3", "--jobs=1"}) {
    desk.put("runs", jobs == std::string("--jobs=1") ? "\n\n" : "");
    const Seen result = judge_script(on_runs_1_and_3, {jobs});
    EXPECT_TRUE(fails_with(result, "crash: exit status 5\n"));
    EXPECT_TRUE(fails_with(result, "comes and goes"));
    EXPECT_FALSE(fails_with(result, "--jobs 1"));
  }
}

std::string throws(const std::string& exception) {
  return R"(printf 'Traceback (most recent call last):\n  File "Main.py", line 1\n%s\n' ")" +
         exception + "\" >&2; exit 1";
}

TEST_F(Jobs, LetAFailureStandThatLoadCannotCause) {
  for (const std::string& failure : Command{"echo 7; exit", "echo 7", "exit", "kill -SEGV $$",
                                            throws("IndexError: out of range")}) {
    desk.put("once", "");
    const Seen result = judge_script("if [ $n = 3 ] && rm once; then " + failure + "; fi");
    EXPECT_TRUE(fails_with(result, "comes and goes: it came beside other runs")) << failure;
    EXPECT_FALSE(tells(result, "shrinking"));
  }
  desk.put("once", "");
  EXPECT_TRUE(fails_with(judge_script("[ $n = 3 ] && rm once && echo 7 && exit", {"a.py"}),
                         "got 7; only beside other runs: a fixed path needs --jobs 1\n"));
}

// Board 3 is killed only once the judge has seen board 4's answer, and so has ended board 5.
TEST_F(Jobs, KeepAWrongAnswerThatCameAfterAnEarlierBoardWasKilled) {
  const Seen result = judge_script(R"([ -e over ] || case $n in
3) await 5; while kill -0 $(cat 5) 2>/dev/null; do sleep 0.01; done; : >over; kill -9 $$;;
4) await 5; echo 7; exit;;
5) echo $$ >pid; mv pid 5; sleep 100;;
esac)",
                                   {"--time-limit=200"});
  EXPECT_TRUE(fails_with(result, "wrong answer: expected 0, got 7\n"));
  EXPECT_TRUE(fails_with(result, "/4.in\n"));
}

TEST_F(Jobs, CountNoFailureThatLoadMayCauseAndThatComesOnlyBesideOthers) {
  const std::string hogs = "exec " + sh_stand_in + " hogs";
  const std::string node_without_a_thread =
      "echo '  #  Assertion failed: (0) == (uv_thread_create(t.get(), f, this))' >&2; kill -ABRT "
      "$$";
  for (const std::string& failure :
       Command{"kill -9 $$", "while :; do :; done", hogs, throws("MemoryError"),
               throws("RuntimeError: can't start new thread"),
               "echo '[warning] pthread_create failed (EAGAIN)'", node_without_a_thread}) {
    desk.put("once", "");
    const Seen result = judge_script("if [ $n = 3 ] && rm once; then " + failure + "; fi",
                                     {"--time-limit=0.5", "--memory-limit=128"});
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(0, "seed 2151\nall 4 boards passed\n", ""));
    EXPECT_TRUE(tells(
        result,
        "3.in failed beside others, but not alone, so the boards were judged again one at a time"))
        << failure;
  }
  desk.put("once", "");
  EXPECT_TRUE(
      tells(judge_script("[ $n = 3 ] && rm once && kill -9 $$", {"a.py"}), "a.py: a run on input"));
}

}  // namespace
}  // namespace running
