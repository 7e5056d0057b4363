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
  bin.put_program("python3", R"(case "$*" in *sanitize*) : >"$DESK/asked";; *pyc) echo 2;; esac)");
  EXPECT_TRUE(fails_with(judged({"a.py"}), "wrong answer"));
  EXPECT_EQ(desk.names().count("asked"), 0U);
}

TEST_F(Building, LetsALineWinOverUnreadStdin) {
  EXPECT_EQ(hints_in(report("true")), "stdin");
  EXPECT_EQ(hints_in(report("exit 1 # // fopen")), "unread");
  EXPECT_EQ(hints_in(report("kill -ILL $$")), "unread");
  EXPECT_EQ(hints_in(report("true", stops_at(1))), "unread line");
  for (const std::string opens : {"fopen", "freopen", "ifstream in"})
    EXPECT_EQ(hints_in(report("true # " + opens, stops_at(1))), "stdin line") << opens;
  EXPECT_EQ(hints_in(report("read n # fopen", stops_at(1))), "tables line");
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
  EXPECT_FALSE(doubts(R"(mkdir "$DESK/once" && echo 7 || exec ')" MIRROR "'", "echo 8"));
}

const std::string cannot_link = "# as built\necho 'ld: cannot find -lasan' >&2; exit 1";

TEST_F(Building, SaysWhyTheChecksGaveUp) {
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
    return hints_in(judged({"--memory-limit=0.1", "a.cpp"}).out);
  };
  EXPECT_EQ(hints("echo 2"), "states");
  EXPECT_EQ(hints(::judge::replaced(stops_at(1), ".c:", ".cpp:")), "states line");
  EXPECT_EQ(hints(cannot_link), "states unchecked warning");
}

TEST_F(Building, LooksAgainWithTheVerdictsStack) {
  const std::string checked =
      "[ $(ulimit -s) -gt 500000 ] || echo '==1==ERROR: stack-overflow Main.c:1' >&2; echo 8";
  EXPECT_TRUE(::judge::contains(report("read n; kill -SEGV $$", checked), "a.c:1: a local array"));
}

TEST_F(Building, WarnsOfALuckyPassOnStderrAlone) {
  desk.put("a.c", "echo 2");
  const auto after_the_pass = [&](const std::string& light, const std::string& checked = "echo 2") {
    desk.put("light", light);
    desk.put("checked", checked);
    const Seen result = judged({"--input", first_sample, "a.c"});
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(0, "seed 2151\nthe board passed\n", ""));
    return ::judge::replaced(result.err.substr(result.err.find('\n') + 1), "mirror-judge: ", "");
  };
  const std::string warning =
      "warning: it may have passed by luck on input " + first_sample +
      "\na build with checks found this, so look here first:\n  a.c:1: bad\n    echo 2\n";
  EXPECT_EQ(after_the_pass("echo 2"), "");
  EXPECT_EQ(desk.text("builds"), "plain ");
  EXPECT_EQ(after_the_pass(stops_at(1)), warning);
  EXPECT_EQ(after_the_pass("kill -ABRT $$", stops_at(1)), warning);
  EXPECT_EQ(after_the_pass("echo 7"), "");
  EXPECT_EQ(after_the_pass(cannot_link),
            "the checks didn't run, as their build failed: ld: cannot find -lasan\n");
}

TEST_F(Building, ChecksNoPassOfAGroup) {
  desk.put("a.c", "echo 2");
  EXPECT_TRUE(passes(judged({"--input", first_sample, "a.c", "a.c"})));
  EXPECT_FALSE(::judge::contains(desk.text("folders"), "light"));
}

}  // namespace
}  // namespace running
