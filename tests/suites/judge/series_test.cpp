#include "judge/cli/options.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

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

TEST(Series, ShrinksOnlyWhileTheVerdictStaysTheSame) {
  EXPECT_TRUE(
      fails_with(judge({}, {stand_in_path, "two-faults"}), "got -7 (shrunk from 5x5 to 4x4)"));
}

TEST(Series, KeepsTheUsersBoardWhenOnlyExtraOutputFailsIt) {
  const Command debugs = {"echo", "0 0 1\n2"};
  const Seen result = judge({"--input", first_sample}, debugs);
  EXPECT_TRUE(fails_with(result, "\"\n" + ::judge::read_file(first_sample)));
  EXPECT_TRUE(fails_with(result, "debug prints belong on stderr"));
  EXPECT_TRUE(fails_with(judge({}, debugs), "to 2x2)"));
  EXPECT_TRUE(fails_with(judge({"--input", first_sample}, {"echo", "7"}), "to 2x2)"));
}

TEST(Series, SaysWhenABoardWasSimplifiedAtTheSameSize) {
  const Desk desk;
  const auto says_so = [&](const char* board) {
    desk.put("a.in", board);
    const Seen result = desk.run(patient_judge + Command{"--input=a.in", "--", "echo", "7"});
    return bool(fails_with(result, "a.in\nthe board above was simplified from that one"));
  };
  EXPECT_TRUE(says_so("2\n##\n!*\n"));
  EXPECT_FALSE(says_so("2\n##\n..\n"));
  EXPECT_FALSE(says_so("3\n##!\n...\n...\n"));
}

TEST(Series, ReportsAWrongAnswerThatDoesNotRepeat) {
  const ScratchFile once;
  EXPECT_TRUE(fails_with(judge({}, {stand_in_path, "wrong-once", once.path}), "comes and goes"));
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

TEST(JobsOfACommand, AreNamedWhenTheyNeedTooManyFiles) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizers need a spare descriptor to check the type of an exception";
#endif
  const Command few_files = {"sh", "-c", R"(ulimit -n 32; exec "$@")", "sh"};
  const auto with = [&](const char* jobs) {
    return run_in("", few_files + patient_judge + Command{jobs, "--", mirror_path});
  };
  EXPECT_TRUE(tells(with("--jobs=32"), "Too many open files; give --jobs a lower number\n"));
  EXPECT_TRUE(passes(with("--jobs=4")));
}

}  // namespace
}  // namespace running
