#include "suites/judge/jobs.hpp"

namespace running {
namespace {

TEST(Series, FindsOnGeneratedBoardsWhatTheSamplesMiss) {
  const Seen result = judge({"--boards", "10"}, {STAND_IN, "wrong-at-17"});
  EXPECT_TRUE(fails_with(result, " to 17x17)"));
  EXPECT_TRUE(fails_with(result, "first failed on generated board "));
}

TEST(Series, AllowsWhitespaceDebugOutputAndUnusedAddressesOnEverySample) {
  for (const char* behaviour : {"padded", "chatty", "reserves"})
    EXPECT_EQ(judge({}, {STAND_IN, behaviour}), passed(0)) << behaviour;
}

TEST(Series, ForgivesOneSlowRunAndSaysSo) {
  const ScratchFile once;
  const std::string note =
      "one run on sample 01-statement was over the time limit, but the next passed\n";
  EXPECT_EQ(judge({"--time-limit", "3"}, {STAND_IN, "slow-once", once.path}),
            Seen(0, passed(0).out + note,
                 "mirror-judge: a run on sample 01-statement was over the time limit; running it "
                 "again\n"));
}

TEST(Series, FailsASolutionThatSpinsOnlyOnce) {
  const ScratchFile once;
  const Seen result = judge({"--time-limit", "2"}, {STAND_IN, "spins-once", once.path});
  EXPECT_TRUE(fails_with(result, "time limit: ran for more than 2 s\n"));
  EXPECT_TRUE(fails_with(result, "comes and goes"));
}

TEST(Series, FailsASolutionThatStallsAgainAndAgain) {
  const ScratchFile flag;
  const Seen result = judge({"--time-limit", "1"}, {STAND_IN, "stalls-in-turn", flag.path});
  EXPECT_TRUE(fails_with(result, "time limit: ran for more than 1 s\n"));
  EXPECT_TRUE(fails_with(result, "comes and goes"));
}

TEST_F(Jobs, StillFailAHangThatComesAndGoes) {
  const Seen result = judge_script("mkdir turn && sleep 100; rmdir turn", {"--time-limit=0.3"});
  EXPECT_TRUE(fails_with(result, "time limit"));
  EXPECT_TRUE(fails_with(result, "comes and goes"));
}

// Alone it takes over a quarter of the limit, so the others may have slowed it that much.
TEST_F(Jobs, ForgiveABusyRunThatIsSlowAloneToo) {
  const Seen result = judge_script(
      "[ $n = 3 ] && { mkdir once && while :; do :; done; sleep 0.8; }", {"--time-limit=2"});
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "starting again, as with --jobs 1"));
}

TEST(Series, ShrinksAMemoryLimit) {
  EXPECT_TRUE(
      fails_with(judge({}, {STAND_IN, "hogs"}), "memory limit: used more than 128 MB (shrunk"));
}

TEST_F(Jobs, MakeNoVerdictByTheirOwnLoad) {
  for (const std::string load : {"sleep 100", "exec '" STAND_IN "' hogs"}) {
    desk.put("calm", "");
    const Seen result =
        judge_script("case $n in 3) if rm calm; then await 4; " + load + "; fi;; 4) : >4;; esac",
                     {"--time-limit=1", "--memory-limit=128"});
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(0, "seed 2151\nall 4 boards passed\n", ""));
    EXPECT_TRUE(tells(result, "3.in failed beside others, but not alone; starting again"));
  }
}

TEST(Series, PassesTheSolversOwnSourceOn300Boards) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = run_in("", {JUDGE, "--time-limit=20", SAMPLES_FOLDER "/../src/main.cpp"});
  EXPECT_TRUE(ends_with_status(0, result, "all 300 boards passed\n"));
  EXPECT_FALSE(tells(result, "luck"));
}

}  // namespace
}  // namespace running
