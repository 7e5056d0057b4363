// Boards side by side. The scripts wait for each other's files, so the order of events is certain.
#include "judge/options.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

struct Jobs : Scripted {
  // The boards are 2x2 to 5x5, and each has the answer 0. A script has the size in $n, and `await`
  // waits for a file in $DESK.
  Command with_script(const std::string& script, const Command& options) const {
    for (int size = 2; size <= 5; ++size) {
      support::Grid grid = support::Grid::filled(size, '.');
      grid.paste({{"##", ".."}}, {0, 0});
      bin.put(std::to_string(size) + ".in", grid.text());
    }
    desk.put("a.py", R"(read n; here=$PWD; cd "$DESK"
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
  EXPECT_EQ(std::get<2>(result).rfind("mirror-judge: judged as", 0), 0U);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"2", "3", "4", "5", "a.py"}));
}

TEST_F(Jobs, AreNoMoreThanWereAskedForAndOneForACommand) {
  const std::string alone = "mkdir lock || exit; sleep 0.05; rmdir lock";
  EXPECT_TRUE(passes(judge_script(alone, {"--jobs=1"})));
  EXPECT_TRUE(passes(desk.run(with_script(alone, {"--", "sh", "a.py"}))));
  EXPECT_TRUE(passes(
      desk.run(with_script(": >$n; [ $n = 2 ] || await 4", {"--jobs=2", "--", "sh", "a.py"}))));
}

TEST(JobsOfAFile, AreOneForEachCoreUpToACeiling) {
  const ::judge::Solution file({"a.py", ""}, *::judge::language_of_file("a.py"));
  ::judge::Options options;
  EXPECT_EQ(options.terms(file).jobs, std::min(process::usable_cores(), 8));
  options.jobs = 5000;
  EXPECT_EQ(options.terms(file).jobs, 64);
#ifdef __linux__
  EXPECT_EQ(process::run({"env", "-u", "OMP_NUM_THREADS", "nproc"}, "").out,
            std::to_string(process::usable_cores()) + '\n');
#endif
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

TEST_F(Jobs, MakeNoVerdictByTheirOwnLoad) {
  for (const std::string load :
       {"sleep 100", "while :; do :; done", "kill -9 $$", "exec '" STAND_IN "' hogs"}) {
    desk.put("calm", "");
    const Seen result =
        judge_script("case $n in 3) if rm calm; then await 4; " + load + "; fi;; 4) : >4;; esac",
                     {"--time-limit=1", "--memory-limit=128"});
    EXPECT_EQ(Seen(std::get<0>(result), std::get<1>(result), ""),
              Seen(0, "seed 2151\nall 4 boards passed\n", ""));
    EXPECT_TRUE(tells(result, "3.in failed beside others, but not alone; starting again"));
  }
}

TEST_F(Jobs, StillFailAHangThatComesAndGoes) {
  const Seen result = judge_script("mkdir turn && sleep 100; rmdir turn", {"--time-limit=0.3"});
  EXPECT_TRUE(fails_with(result, "time limit"));
  EXPECT_TRUE(fails_with(result, "comes and goes"));
}

TEST_F(Jobs, BelieveAWrongAnswerThatComesOnce) {
  EXPECT_TRUE(
      fails_with(judge_script("[ $n = 4 ] && mkdir once && echo 7 && exit"), "comes and goes"));
}

TEST_F(Jobs, LeaveNothingAfterCtrlC) {
  const pid_t pid = start(desk, with_script("[ $n = 2 ] || { echo $$ >p$n; mv p$n $n; sleep 100; }",
                                            {"--jobs=3", "--time-limit=200", "a.py"}));
  for (const char* name : {"3", "4", "5"})
    EXPECT_TRUE(eventually([&] { return desk.names().count(name) == 1; }));
  kill(-pid, SIGINT);
  EXPECT_EQ(WTERMSIG(wait_for(pid)), SIGINT);
  EXPECT_TRUE(is_gone("3") && is_gone("4") && is_gone("5"));
  EXPECT_EQ(desk.names(), (std::set<std::string>{"3", "4", "5", "a.py", "err", "out"}));
}

TEST(Interpreter, IsAskedForOnceFromTheUsersFolder) {
  for (const std::string name : {"a.py", "a.js"}) {
    const ::judge::Language& language = *::judge::language_of_file(name);
    if (lacks(language.tool)) GTEST_SKIP() << language.tool << " is not installed";
    const Desk desk;
    const Desk bin;
    desk.put(name, language.control);
    bin.put_program(language.tool, "echo run >>log; echo hello; PATH=${PATH#*:} exec " +
                                       language.tool + " \"$@\"");
    EXPECT_TRUE(ends_with_status(0,
                                 desk.run(Command{"env", path_with(bin)} + patient_judge +
                                          Command{"--input", first_sample, name, name}),
                                 " passed"));
    EXPECT_EQ(desk.text("log"), "run\n");
  }
}

}  // namespace
}  // namespace running
