#include "judge/cli/options.hpp"
#include "suites/judge/jobs.hpp"

namespace running {
namespace {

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

TEST(Series, ShrinksOnlyWhileTheVerdictStaysTheSame) {
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "two-faults"}), "got -7 (shrunk from 5x5 to 4x4)"));
}

TEST(Series, KeepsTheUsersBoardWhenOnlyExtraOutputFailsIt) {
  const Command debugs = {"echo", "0 0 1\n2"};
  const Seen result = judge({"--input", first_sample}, debugs);
  EXPECT_TRUE(fails_with(result, "\"\n" + ::judge::read_file(first_sample)));
  EXPECT_TRUE(fails_with(result, "debug prints belong on stderr"));
  EXPECT_TRUE(fails_with(judge({}, debugs), "to 2x2)"));
  EXPECT_TRUE(fails_with(judge({"--input", first_sample}, {"echo", "7"}), "to 2x2)"));
}

// Both are lower bounds that the command itself sets.
TEST(Series, ReportsAWrongAnswerThatDoesNotRepeat) {
  const ScratchFile once;
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "wrong-once", once.path}), "comes and goes"));
}

TEST(Series, KeepsAnOnlyBoardThatIsBeingDebugged) {
  const auto shrinks = [](const Command& options, const std::string& script) {
    return bool(fails_with(judge(options, {"sh", "-c", script}), "(shrunk from"));
  };
  const Command one = {"--input", first_sample};
  EXPECT_FALSE(shrinks(one, "echo log >&2; echo 7"));
  EXPECT_TRUE(shrinks(one, "echo log >&2; exit 1"));
  EXPECT_TRUE(shrinks(one + one, "echo log >&2; echo 7"));
}

TEST(Series, ShowsTheLogOfAnOnlyBoardAfterAPassToo) {
  const Command one = {"--input", first_sample};
  const Command logs = {"sh", "-c", "seq 1 40 >&2; echo 2"};
  const Seen result = judge(one, logs);
  EXPECT_TRUE(ends_with_status(0, result, "seed 2151\nthe board passed\n\nits stderr:\n  1\n"));
  EXPECT_TRUE(ends_with_status(0, result, "\n  25\n"));
  EXPECT_TRUE(ends_with_status(0, result, "\n  40\n\nverdict: passed\n"));
  EXPECT_EQ(judge(one + one, logs), Seen(0, "seed 2151\nall 2 boards passed\n", ""));
}

// Each line takes 1 KiB, so only 1,024 come before the part that the supervisor drops.
TEST(Series, CountsEveryLineOfALogTooLongToKeep) {
  const std::string logs =
      R"(awk 'BEGIN { for (i = 1; i <= 4000; ++i) printf "%1023d\n", i }' >&2; echo 2)";
  const Desk desk;
  wait_for(start_judge(desk, {"--input", first_sample, "--", "sh", "-c", logs}));
  EXPECT_TRUE(::judge::contains(desk.text("out"), " 1024\n  ... 2966 lines left out ...\n"));
}

const std::string again = "failed beside others, but not alone, so the boards were judged again";

// Board 4 waits for board 3 to have written the scratch file, and 3 for 4 to have spoilt it.
TEST_F(Jobs, PassARightSolutionThatWritesToAFixedPath) {
  const std::string script = R"(echo $n >scratch
if [ $n != 2 ] && [ ! -e 3 ]; then
  case $n in 3) : >ready; await 4; : >3;; 4) await ready; echo 4 >scratch; : >4;; esac
  [ $n != 3 ] || [ $(cat scratch) = 3 ] || echo 7
fi)";
  const Seen result = judge_script(script);
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "3.in " + again));
}

TEST_F(Jobs, LetAFailureStandThatComesAloneThoughItGoesAgain) {
  const std::string on_runs_1_and_3 =
      "[ $n = 3 ] && echo >>runs && case $(($(wc -l <runs))) in 1|3) exit 5;; esac";
  for (const char* jobs : {"--jobs=3", "--jobs=1"}) {
    desk.put("runs", jobs == std::string("--jobs=1") ? "\n\n" : "");
    const Seen result = judge_script(on_runs_1_and_3, {jobs});
    EXPECT_TRUE(fails_with(result, "crash: exit status 5\n"));
    EXPECT_TRUE(fails_with(result, "comes and goes"));
  }
}

TEST(JobsOfACommand, AreNamedWhenTheyNeedTooManyFiles) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizers need a spare descriptor to check the type of an exception";
#endif
  const Command few_files = {"sh", "-c", R"(ulimit -n 32; exec "$@")", "sh"};
  const auto with = [&](const char* jobs) {
    return run_in("", few_files + patient_judge + Command{jobs, "--", MIRROR});
  };
  EXPECT_TRUE(tells(with("--jobs=32"), "Too many open files; give --jobs a lower number\n"));
  EXPECT_TRUE(passes(with("--jobs=4")));
}

}  // namespace
}  // namespace running
