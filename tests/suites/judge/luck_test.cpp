// The checks that follow a pass. The compiler is a script.
#include "suites/judge/building.hpp"
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

// The plain build is right on the statement's sample.
struct Passing : Building {
  Seen with(const std::string& checks, const Command& words = {}) const {
    desk.put("a.c", "echo 2");
    desk.put("both", checks + "echo 2");
    return judged(Command{"--input", first_sample, "a.c"} + words);
  }
};

TEST_F(Passing, WarnsOfOtherFindingsOnStderrAlone) {
  const auto after_the_pass = [&](const std::string& checks) {
    const Seen result = with(checks);
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(0, "seed 2151\nthe board passed\n", ""));
    std::string told;
    for (const std::string& line : ::judge::lines_of(result.err)) {
      if (!::judge::contains(line, "judged as") && !::judge::contains(line, "no proof"))
        told += ::judge::after(line, "mirror-judge: ") + '\n';
    }
    return told;
  };
  const std::string warning =
      "warning: it may have passed by luck on input " + first_sample +
      "\na build with checks found this, so look here first:\n  a.c:1: bad\n    echo 2\n";
  EXPECT_EQ(after_the_pass(""), "");
  EXPECT_EQ(after_the_pass(reports(1, "bad")), warning);
  EXPECT_EQ(desk.text("builds"), "plain ");
  desk.put("checked", "echo 2");
  EXPECT_EQ(after_the_pass("echo 7; exit; "),
            "warning: it may have passed by luck on input " + first_sample +
                "\na build with checks gave a wrong answer: expected 2, got 7\n");
  EXPECT_EQ(after_the_pass(reports(1, "bad") + "kill -ABRT $$; "), warning);
  EXPECT_EQ(after_the_pass("echo '==1==ERROR: stack-overflow Main.c:1' >checks-log.1; exit 1; "),
            "the checks didn't finish on input " + first_sample +
                ": they filled the stack; the pass stands\n");
  EXPECT_EQ(after_the_pass("echo '==1==ERROR: attempting free Main.c:1' >checks-log.1; exit 1; "),
            "the checks didn't finish on input " + first_sample +
                ": ASan refused a delete or a free; the pass stands\n");
  EXPECT_EQ(
      after_the_pass(cannot_link + '\n'),
      "the checks didn't run, as their build failed: ld: cannot find -lasan; the pass stands\n");
}

TEST_F(Passing, FailsOnABadIndexAndSavesTheBoard) {
  const Seen result = with(reports(1, "bad") + reports(1, bad_index), {"--save=f.in"});
  const std::string board = ::judge::read_file(first_sample);
  EXPECT_TRUE(fails_with(result, "seed 2151\nbad index: line 1 goes out of bounds\n" + board +
                                     "\nfirst failed on input " + first_sample +
                                     "\nsaved as f.in\n"));
  EXPECT_TRUE(fails_with(result, "  a.c:1: index 9 is out of bounds for int[9], whose"));
  EXPECT_FALSE(fails_with(result, "passed"));
  EXPECT_EQ(desk.text("f.in"), board);
}

TEST_F(Passing, LetsAsanDecideOnAnyOtherIndex) {
  const Seen high = with(reports(1, high_index) + reports(1, end_of_rows));
  EXPECT_TRUE(passes(high));
  EXPECT_FALSE(tells(high, "luck"));
  const Seen negative = with(reports(1, negative_index));
  EXPECT_TRUE(passes(negative));
  EXPECT_TRUE(tells(negative, "a.c:1: index -1 is out of bounds"));
  EXPECT_TRUE(
      fails_with(with(reports(1, end_of_rows) + overruns(1)), "a.c:1: index 9 is out of bounds"));
}

TEST_F(Passing, WarnsOfEachEndOfAnArrayOfStructsUnlessThereIsASurerFinding) {
  desk.put("second.in", sample_grown_to(6));
  desk.put("a.c", "echo 2\n:");
  const auto judged_with = [&](const std::string& checks) {
    desk.put("both", reports(1, end_of_elements) + checks + "echo 2");
    return judged({"--input", first_sample, "--input=second.in", "a.c"});
  };
  const Seen both = judged_with("read n; [ $n = 6 ] && " + reports(2, end_of_elements));
  EXPECT_TRUE(passes(both));
  EXPECT_TRUE(tells(both, "by luck on input second.in"));
  for (const std::string line : {"1", "2"})
    EXPECT_TRUE(tells(both, "a.c:" + line +
                                ": index 9 is out of bounds for Cell[9], whose indices are 0 to 8. "
                                "That is harmless if"));
  EXPECT_TRUE(tells(judged_with(reports(2, "bad")), "a.c:2: bad"));
  desk.put("checked", "echo 2");
  EXPECT_TRUE(tells(judged_with("echo 7; exit; "), "gave a wrong answer"));
}

TEST_F(Passing, LooksForABadIndexOnEveryBoardWhateverCameBefore) {
  desk.put("second.in", sample_grown_to(6));
  for (const std::string& before : {std::string(), reports(1, "bad"), stops_at(1) + "; "}) {
    const Seen result =
        with("read n; if [ $n = 6 ]; then " + overruns(1) + "else :; " + before + "fi; ",
             {"--input=second.in"});
    EXPECT_TRUE(fails_with(result, "bad index: line 1"));
    EXPECT_TRUE(fails_with(result, "first failed on input second.in"));
  }
}

TEST_F(Passing, TriesUbsanAloneWhereAsanIsOfNoUse) {
  desk.put("light", reports(1, bad_index) + "echo 2");
  EXPECT_TRUE(passes(with("")));
  for (const std::string& asan : {cannot_link + '\n', std::string("exit 1; ")})
    EXPECT_TRUE(fails_with(with(asan), "bad index: line 1"));
}

TEST_F(Passing, OnlyWarnsOfABadIndexOnABoardThatIsNotLegal) {
  desk.put("large.in", sample_grown_to(51));
  const Seen result = with("read n; [ $n = 51 ] && " + reports(1, bad_index), {"--input=large.in"});
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "by luck on input large.in\n"));
  EXPECT_TRUE(tells(result, "N=51, which is above Baekjoon's N=50"));
}

TEST_F(Passing, IsCheckedInAGroupToo) {
  EXPECT_TRUE(
      fails_with(with(reports(1, bad_index), {"a.c"}),
                 "\na.c  bad index      input " + first_sample + ", line 1; index 9 is out of"));
  EXPECT_TRUE(ends_with_status(0, with(reports(1, "bad"), {"a.c"}), " s; warning: line 1: bad\n"));
  EXPECT_TRUE(tells(with(cannot_link + '\n', {"a.c"}), "a.c: the checks didn't run"));
}

TEST_F(Passing, IsNoPassIfItsChecksAreInterrupted) {
  desk.put("a.c", "echo 2");
  desk.put("both", R"(: >"$DESK_DIR/checking"; sleep 100)");
  for (const Command& files : {Command{"a.c"}, Command{"a.c", "a.c"}}) {
    std::filesystem::remove(desk.path / "checking");
    const pid_t pid = start(
        desk, Command{"env", "CC=compiler"} + judging(Command{"--input", first_sample} + files));
    EXPECT_TRUE(eventually([&] { return desk.names().count("checking") == 1; }));
    kill(-pid, SIGINT);
    EXPECT_EQ(wait_for(pid), -SIGINT);
    EXPECT_EQ(desk.text("out"), "seed 2151\n");
  }
}

}  // namespace
}  // namespace running
