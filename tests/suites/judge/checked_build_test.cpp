// What the judge makes of each outcome of a checked build. The compiler is a script.
#include "suites/judge/building.hpp"
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

TEST_F(Building, BlamesOnlyALineThatTheSourceHas) {
  EXPECT_TRUE(::judge::contains(report("echo 7", stops_at(1)), "  a.c:1: bad\n    echo 7\n"));
  EXPECT_FALSE(::judge::contains(report("echo 7", stops_at(2)), "look here"));
}

TEST_F(Building, LeavesTheJudgedProgramAsItWas) {
  report("read n; echo 7");
  const std::string folders = desk.text("folders");
  ASSERT_NE(::judge::after(folders, "checked "), "");
  EXPECT_NE(::judge::after(folders, "checked "), ::judge::after(folders, "plain "));
}

TEST_F(Building, AsksNoChecksOfAnotherLanguage) {
  desk.put("a.py", "");
  bin.put_program("python3",
                  R"(case "$*" in *sanitize*) : >"$DESK_DIR/asked";; *pyc) echo 2;; esac)");
  EXPECT_TRUE(fails_with(judged({"a.py"}), "wrong answer"));
  EXPECT_EQ(desk.names().count("asked"), 0U);
}

TEST_F(Building, LetsALineWinOverUnreadStdin) {
  EXPECT_EQ(hints_in(report("true")), "stdin");
  EXPECT_EQ(hints_in(report("exit 1")), "unread");
  EXPECT_EQ(hints_in(report("kill -ILL $$")), "unread");
  EXPECT_EQ(hints_in(report("true", stops_at(1))), "unread line");
  EXPECT_EQ(hints_in(report("read n # fopen", stops_at(1))), "line");
}

TEST_F(Building, DoubtsAVariableOnlyIfTheChecksChangeASteadyAnswer) {
  const auto doubts = [&](const char* source, const char* checked) {
    return ::judge::contains(hints_in(report(source, checked)), "unset");
  };
  EXPECT_TRUE(doubts("echo 7", "echo 8"));
  EXPECT_FALSE(doubts("echo 7", "echo 7"));
  EXPECT_FALSE(doubts("echo 7 7", "echo 8"));
  EXPECT_FALSE(doubts("exit 1", "echo 8"));
  EXPECT_FALSE(doubts("echo 7", "echo $$"));
  EXPECT_FALSE(doubts(R"(mkdir "$DESK_DIR/once" && echo 7 || exec ')" MIRROR "'", "echo 8"));
}

const std::string cannot_link = "# as built\necho 'ld: cannot find -lasan' >&2; exit 1";

TEST_F(Building, TriesOtherFlagsBeforeTheChecksGiveUp) {
  desk.put("light", "# as built\ncase \"$*\" in *-O0*) exit 1;; '') " + stops_at(1) + ";; esac");
  EXPECT_EQ(hints_in(report("read n; echo 7", cannot_link)), "line");
}

TEST_F(Building, SaysWhyTheChecksGaveUp) {
  desk.put("light", cannot_link);
  EXPECT_TRUE(::judge::contains(
      report("read n; echo 7", cannot_link),
      "\nthe checks didn't run, as their build failed: ld: cannot find -lasan\n"));
  EXPECT_TRUE(::judge::contains(report("read n; echo 7", "exit 9"),
                                "\nthe checks didn't finish: exit status 9\n"));
  EXPECT_EQ(hints_in(report("read n; exit 9")), "");
}

TEST_F(Building, BlamesAMissingReturnOnlyWhereARunReachedIt) {
  desk.put("warnings",
           "Main.cpp:1:1: warning: no return statement in function returning non-void\n");
  desk.put("a.cpp", "read n; exec sleep 100");
  const auto hints = [&](const std::string& checked) {
    desk.put("checked", checked);
    desk.put("light", checked);
    return hints_in(judged({"--memory-limit=0.1", "a.cpp"}).out);
  };
  EXPECT_EQ(hints("echo 2"), "states");
  EXPECT_EQ(hints(::judge::replaced(stops_at(1), ".c:", ".cpp:")), "line");
  EXPECT_EQ(hints(cannot_link), "states unchecked warning");
}

TEST_F(Building, BlamesAFullStackOnlyForACrashAndNoOverflowForALimit) {
  desk.put("address", "echo '==1==ERROR: stack-overflow Main.c:1' >&2");
  EXPECT_EQ(hints_in(report("read n; echo 7")), "print");
  const std::string overflows = reports(1, "signed integer overflow: 2147483647 + 1");
  EXPECT_EQ(hints_in(report("read n; echo 7", overflows)), "line");
  desk.put("a.c", "read n; sleep 100");
  EXPECT_EQ(hints_in(judged({"--memory-limit=0.1", "a.c"}).out), "states");
}

TEST_F(Building, LooksAgainWithTheVerdictsStack) {
  desk.put("address",
           "[ $(ulimit -s) -gt 500000 ] || echo '==1==ERROR: stack-overflow Main.c:1' >&2; echo 8");
  EXPECT_TRUE(::judge::contains(report("read n; kill -SEGV $$"), "a.c:1: a local array"));
}

const std::string bad_index = "index 9 out of bounds for type 'int [9]'";

// The plain build is right on the statement's sample.
struct Passing : Building {
  Seen with(const std::string& code, const std::string& light, const Command& words = {}) const {
    desk.put("a.c", "echo 2 # " + code);
    desk.put("light", light + "echo 2");
    return judged(Command{"--input", first_sample, "a.c"} + words);
  }
};

TEST_F(Passing, WarnsOfOtherFindingsOnStderrAlone) {
  const auto after_the_pass = [&](const std::string& light) {
    const Seen result = with("", light);
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(0, "seed 2151\nthe board passed\n", ""));
    std::string told;
    for (const std::string& line : ::judge::lines_of(result.err)) {
      if (!::judge::contains(line, "judged as"))
        told += ::judge::after(line, "mirror-judge: ") + '\n';
    }
    return told;
  };
  const std::string warning =
      "warning: it may have passed by luck on input " + first_sample +
      "\na build with checks found this, so look here first:\n  a.c:1: bad\n    echo 2 #\n";
  EXPECT_EQ(after_the_pass(""), "");
  EXPECT_EQ(after_the_pass(reports(1, "bad")), warning);
  EXPECT_EQ(desk.text("builds"), "plain ");
  desk.put("checked", "echo 2");
  EXPECT_EQ(after_the_pass("echo 7; exit; "), "");
  desk.put("address", stops_at(1));
  EXPECT_EQ(after_the_pass("kill -ABRT $$; "), warning);
  EXPECT_EQ(after_the_pass(cannot_link + '\n'),
            "the checks didn't run, as their build failed: ld: cannot find -lasan\n");
}

TEST_F(Passing, FailsOnABadIndexAndSavesTheBoard) {
  const Seen result = with("a[n] = 1;", reports(1, "bad") + reports(1, bad_index), {"--save=f.in"});
  const std::string board = ::judge::read_file(first_sample);
  EXPECT_TRUE(fails_with(result, "seed 2151\nbad index: line 1 goes out of bounds\n" + board +
                                     "\nfirst failed on input " + first_sample +
                                     "\nsaved as f.in\n"));
  EXPECT_TRUE(fails_with(result, "  a.c:1: index 9 is out of bounds for int[9], whose"));
  EXPECT_FALSE(fails_with(result, "passed"));
  EXPECT_EQ(desk.text("f.in"), board);
}

TEST_F(Passing, LetsAsanDecideWhereOnlyAnAddressMayBeTaken) {
  const std::string range = "fill(&a[0], &a[n + 1], 1);";
  EXPECT_TRUE(passes(with(range, reports(1, bad_index))));
  EXPECT_FALSE(tells(with(range, reports(1, bad_index)), "luck"));
  const Seen doubted = with("int& x = a[n];", reports(1, bad_index));
  EXPECT_TRUE(passes(doubted));
  EXPECT_TRUE(tells(doubted, "luck"));
  desk.put("address", "echo '==1==ERROR: global-buffer-overflow on Main.c:1' >checks-log.1");
  EXPECT_TRUE(fails_with(with(range, reports(1, bad_index)), "bad index: line 1"));
}

TEST_F(Passing, OnlyWarnsOfABadIndexOnABoardThatIsNotLegal) {
  support::Grid grid = support::Grid::filled(51, '.');
  grid.paste(support::samples().front().grid(), {0, 0});
  desk.put("large.in", grid.text());
  const Seen result =
      with("a[n] = 1;", "read n; [ $n = 51 ] && " + reports(1, bad_index), {"--input=large.in"});
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "by luck on input large.in\n"));
}

TEST_F(Passing, IsCheckedInAGroupToo) {
  EXPECT_TRUE(fails_with(with("a[n] = 1;", reports(1, bad_index), {"a.c"}),
                         "\na.c  bad index      input " + first_sample + ", line 1\n"));
  EXPECT_TRUE(
      ends_with_status(0, with("", reports(1, "bad"), {"a.c"}), " s; warning: line 1: bad\n"));
  EXPECT_TRUE(tells(with("", cannot_link + '\n', {"a.c"}), "a.c: the checks didn't run"));
}

TEST_F(Passing, IsNoPassIfItsChecksAreInterrupted) {
  desk.put("a.c", "echo 2");
  desk.put("light", R"(: >"$DESK_DIR/checking"; sleep 100)");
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
