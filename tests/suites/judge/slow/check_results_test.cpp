// What the judge makes of each outcome of the checks after a failure. The compiler is a script.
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
  const auto doubts = [&](const std::string& source, const std::string& checked) {
    return ::judge::contains(hints_in(report(source, checked)), "unset");
  };
  EXPECT_TRUE(doubts("echo 7", "echo 8"));
  EXPECT_FALSE(doubts("echo 7", "echo 7"));
  EXPECT_FALSE(doubts("echo 7 7", "echo 8"));
  EXPECT_FALSE(doubts("exit 1", "echo 8"));
  EXPECT_FALSE(doubts("echo 7", "echo $$"));
  EXPECT_FALSE(doubts(R"(mkdir "$DESK_DIR/once" && echo 7 || exec )" + sh_mirror, "echo 8"));
}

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

TEST_F(Building, BlamesAnIndexAsFarAsTheRunsBearItOut) {
  const auto hints = [&](const std::string& index, const std::string& answer = "7") {
    return hints_in(report("read n; echo 7", reports(1, index) + "echo " + answer));
  };
  EXPECT_EQ(hints(bad_index), "line");
  EXPECT_EQ(hints(high_index), "aside print");
  EXPECT_EQ(hints(high_index, "8"), "aside unset");
  EXPECT_EQ(hints(negative_index), "aside print");
  EXPECT_EQ(hints(negative_index, "8"), "line");
  desk.put("address", overruns(1));
  EXPECT_EQ(hints(high_index), "line");
  desk.put("a.c", "read n; sleep 100");
  EXPECT_EQ(hints_in(judged({"--memory-limit=0.1", "a.c"}).out), "states aside");
}

TEST_F(Building, ListsTheEndOfAFillAfterACrashButNotAfterAWrongAnswer) {
  const auto hints = [&](const std::string& ending) {
    return hints_in(report("read n; " + ending, reports(1, end_of_rows) + ending));
  };
  EXPECT_EQ(hints("echo 7"), "print");
  EXPECT_EQ(hints("exit 3"), "aside");
  desk.put("address", overruns(1));
  EXPECT_EQ(hints("echo 7"), "line");
}

TEST_F(Building, PutsAnUnsetVariableAheadOfANegativeIndex) {
  desk.put("warnings", "Main.c:2:5: warning: 'best' is used uninitialized\n");
  const std::string text = report("read n; echo 7\n: best", reports(1, negative_index) + "echo 8");
  EXPECT_EQ(hints_in(text), "line");
  EXPECT_TRUE(::judge::contains(text, "look here first:\n  a.c:2: best is read before it is set"))
      << text;
  desk.put("light", "echo 8");  // so the filling made no difference
  EXPECT_EQ(hints_in(report("read n; echo 7\n: best", reports(1, negative_index) + "echo 8")),
            "aside line");
}

TEST_F(Building, ShowsEveryLineWithAnIndexOutOfBoundsOnce) {
  const std::string checked = reports(1, high_index) + reports(2, high_index) +
                              reports(2, negative_index) + reports(3, high_index) + "echo 7";
  const auto lines_after = [](const std::string& text, const std::string& heading) {
    std::string numbers;
    for (const std::string& line : ::judge::lines_of(text.substr(text.find(heading))))
      numbers += ::judge::after(line, "  a.c:", ":");
    return numbers;
  };
  EXPECT_EQ(lines_after(report("read n\n:\nkill -SEGV $$", checked), "may not be"), "123");
  desk.put("address", overruns(2) + overruns(3));
  const std::string confirmed = report("read n\n:\necho 7", checked);
  EXPECT_EQ(lines_after(confirmed, "may not be"), "132");
  EXPECT_EQ(lines_after(confirmed, "look here first"), "2");
}

TEST_F(Building, SaysThatAsanDiedWhereThePlainBuildDidNot) {
  desk.put("address", "kill -ABRT $$");
  EXPECT_EQ(hints_in(report("read n; echo 7")), "unchecked print");
  EXPECT_EQ(hints_in(report("read n; kill -ABRT $$")), "");
}

// Each checked run takes 0.4 s of CPU time or more, by its own clock.
TEST_F(Building, GivesAllChecksAfterAPassOneBudget) {
  desk.put("a.c", "exec " + sh_mirror);
  desk.put("both", R"(echo >>"$DESK_DIR/runs"; )" + sh_stand_in + " works; exec " + sh_mirror);
  const Seen result = judged({"a.c"});
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "the checks stopped early, after sample "));
  EXPECT_TRUE(tells(result, "12 s of CPU time; the pass stands\n"));
  EXPECT_LE(desk.text("runs").size(), 30U + 8);  // with those that were under way
  EXPECT_EQ(desk.text("builds"), "plain ");
}

// Board 5 uses 3.2 s of the budget, and boards 6 and 7 each spin for 4 s while board 8 fails.
TEST_F(Building, KeepsABadIndexThatCameJustBeforeTheBudgetRanOut) {
  for (int size = 5; size <= 8; ++size)
    desk.put("boards/" + std::to_string(size) + ".in", sample_grown_to(size));
  desk.put("a.c", "echo 2");
  desk.put("both", "read n; case $n in 5) for i in 1 2 3 4 5 6 7 8; do " + sh_stand_in +
                       " works; done;; 8) " + overruns(1) + ";; *) exec " + sh_stand_in +
                       " spins;; esac; echo 2");
  EXPECT_TRUE(fails_with(judged({"--jobs=3", "--input=boards", "a.c"}), "bad index: line 1"));
}

TEST_F(Building, LooksAgainWithTheVerdictsStack) {
  desk.put("address",
           "[ $(ulimit -s) -gt 500000 ] || echo '==1==ERROR: stack-overflow Main.c:1' >&2; echo 8");
  EXPECT_TRUE(::judge::contains(report("read n; kill -SEGV $$"), "a.c:1: a local array"));
}

}  // namespace
}  // namespace running
