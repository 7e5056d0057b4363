// mirror-judge with several files.
#include <sys/stat.h>

#include "suites/judge/hinting.hpp"

namespace running {
namespace {

struct Group : Scripted {
  void SetUp() override {
    desk.put("right.py", "echo 2");
    desk.put("wrong.py", "read n; echo 7");
    desk.put("typo.py", "typo");
    desk.put("also.py", "echo 2");
  }

  Seen judge_files(const Command& words) const {
    return desk.run(judging(Command{"--input", first_sample} + words));
  }
};

TEST_F(Group, FailsIfAnyFileDoes) {
  EXPECT_TRUE(passes(judge_files({"right.py", "also.py"})));
  EXPECT_TRUE(fails_with(judge_files({"typo.py", "right.py"}), "typo.py   compile error\n"));
  EXPECT_TRUE(fails_with(judge_files({"wrong.py", "right.py"}), "wrong.py  wrong answer"));
}

TEST_F(Group, GivesACauseFromTheFailingRun) {
  const std::string throws =
      R"(printf 'Traceback (most recent call last):\n  File "Main.py", line 1\nOSError: \033x\n' >&2; )";
  const std::vector<std::tuple<std::string, std::string, std::string>> cases = {
      {"echo 7", "wrong answer   ", "; expected 2, got 7"},
      {"echo 1 4; echo 2", "wrong answer   ", "; extra output on stdout"},
      {"true", "wrong answer   ", "; expected 2, got no output"},
      {throws + "echo 7", "wrong answer   ", "; expected 2, got 7"},
      {throws + "true", "wrong answer   ", "; line 1: OSError: \\x1Bx"},
      {throws + "exit 1", "crash          ", "; line 1: OSError: \\x1Bx"},
      {"echo 1 4; exit 3", "crash          ", "; exit status 3"},
      {throws + "exec " + sh_stand_in + " hogs", "memory limit   ", ""}};
  std::string sheet;
  char name = 'a';
  for (const auto& [script, verdict, cause] : cases) {
    const std::string path = std::string("week/") + name++ + ".py";
    desk.put(path, "read n; " + script);
    sheet += ::judge::joined({path, "  ", verdict, "input ", first_sample, cause, "\n"}, "");
  }
  EXPECT_TRUE(fails_with(judge_files({"--memory-limit=64", "week"}), sheet));
  desk.put("large.in", sample_grown_to(51));
  EXPECT_TRUE(fails_with(desk.run(judging({"--input=large.in", "wrong.py", "right.py"})),
                         "got 7; this board has N=51, which is above"));
}

TEST_F(Group, SaysThatASourceNeverReadTheBoardOnlyIfAPipeProvesIt) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"echo 0", "it never read the board"},
      {"exit 3", "exit status 3, before it read the board"},
      {"echo FileNotFoundError >&2; exit 3", "it never read the board"},
      {R"(printf 'Traceback (most recent call last):\nKeyError\n' >&2; echo 0)",
       "expected 2, got 0"},
      {"cat /dev/stdin >/dev/null; echo 0", "expected 2, got 0"}};
  for (const auto& [script, cause] : cases) {
    desk.put("a.py", script);
    EXPECT_TRUE(fails_with(judge_files({"a.py", "right.py"}), ".in; " + cause + '\n'));
  }
}

TEST_F(Group, ShowsNoRawTab) {
  desk.put("week/a\tb.py",
           R"(read n; printf 'Traceback (most recent call last):\nError:\tx\n' >&2)");
  desk.put("week/c.py", "echo 2");
  desk.put("week/d.m\td", "");
  const Seen result = judge_files({"week"});
  EXPECT_TRUE(fails_with(result, "\nweek/a\\tb.py  wrong answer"));
  EXPECT_TRUE(fails_with(result, "; Error:\\tx\nweek/c.py     passed"));
  EXPECT_FALSE(::judge::contains(result.out, "\t")) << result;
}

TEST_F(Group, ClosesItsSheetAfterCtrlC) {
  bin.put_program("javac", "true");
  bin.put_program("java", "echo 2");
  desk.put("A.java", "public class A { public static void main(String[] a) {} }");
  desk.put("hangs.py", R"(: >"$DESK_DIR/hanging"; sleep 100)");
  const pid_t pid = start(desk, judging({"--input", first_sample, "--save=found", "A.java",
                                         "wrong.py", "hangs.py", "right.py"}));
  EXPECT_TRUE(eventually([&] { return desk.names().count("hanging") == 1; }));
  kill(-pid, SIGINT);
  EXPECT_EQ(wait_for(pid), -SIGINT);
  EXPECT_EQ(last_lines(desk.text("out"), 2),
            "totals: 1 passed, 1 wrong answer\nsaved 1 report and 1 board in found\n");
  EXPECT_TRUE(::judge::contains(desk.text("err"), "stopped after 2 of 4 sources\n"));
  EXPECT_TRUE(::judge::contains(desk.text("err"), "A.java runs as the class A"));
}

TEST_F(Group, HasItsTotalsBeforeTheClosingLines) {
  desk.put("again.py", desk.text("wrong.py"));
  EXPECT_TRUE(ends_with_status(
      2, judge_files({"gone.py", "typo.py", "wrong.py", "right.py", "again.py"}),
      "got 7\ntotals: 1 passed, 2 wrong answer, 1 compile error, 1 not judged\njudge one file"));
}

TEST_F(Group, TellsEachKindOfNoteOnceWithItsCount) {
  bin.put_program("javac", "true");
  bin.put_program("java", "echo 2");
  for (const std::string name : {"A", "B", "Main"})
    desk.put(name + ".java",
             "public class " + name + " { public static void main(String[] a) {} }");
  const std::string note =
      "A.java runs as the class A; an online judge will want Main, with no package\n";
  EXPECT_EQ(judge_files({"A.java", "Main.java"}).err, "mirror-judge: " + note);
  EXPECT_EQ(judge_files({"A.java", "Main.java", "B.java"}).err,
            "mirror-judge: 2 sources have a note like this: " + note);
}

TEST_F(Group, GivesEachFileTheLimitsOfItsLanguage) {
  desk.put("hog.py", "exec " + sh_stand_in + " hogs");  // more than C++ may have
  EXPECT_TRUE(passes(judge_files({"hog.py", "right.py"})));
  EXPECT_TRUE(
      fails_with(judge_files({"--memory-limit=128", "hog.py", "right.py"}), "memory limit"));
}

// A lower bound that the script itself sets.
TEST_F(Group, GivesTheSlowestTimeOfAPass) {
  desk.put("slow.py", sh_stand_in + " works; echo 2");
  const std::string out = judge_files({"slow.py", "right.py"}).out;
  EXPECT_GE(std::stod(out.substr(out.find("slowest ") + 8)), 0.1) << out;
}

TEST_F(Group, ShrinksNoFailure) {
  desk.put("counts.py", R"(read n; echo run >>"$DESK_DIR/runs")");
  const Seen result = judge_files({"counts.py", "right.py"});
  EXPECT_TRUE(fails_with(result, "counts.py  wrong answer"));
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(desk.text("runs"), "run\n");
}

TEST_F(Group, GoesOnPastWhatIsNoSource) {
  desk.put("README.md", "");
  desk.put("a", "");
  std::filesystem::create_directory(desk.path / "old.py");
  std::filesystem::create_symlink("gone", desk.path / "link");
  const Seen result = judge_files({"README.md", "a", "old.py", "link", "right.py"});
  EXPECT_TRUE(ends_with_status(0, result, "seed 2151\nright.py  passed"));
  EXPECT_EQ(last_lines(result.out, 2),
            "totals: 1 passed\nleft out: 1 .md file, 2 extensionless files\n");
  EXPECT_TRUE(tells(judge_files({"node", "right.py"}), "if it is a command, put -- before it"));
  EXPECT_TRUE(tells(judge_files({"a", "README.md"}), "'a' ends in none of"));
  EXPECT_EQ(judge_files({"old.py", "README.md"}),
            refused("there is no source file to judge in these files and folders; left out: 1 .md "
                    "file (see --help)"));
  EXPECT_EQ(judge_files({"study/**/*2151*.py"}),
            refused("no file matches 'study/**/*2151*.py'; in bash, ** needs shopt -s globstar "
                    "(see --help)"));
  EXPECT_EQ(judge_files({"old.py"}),
            refused("'old.py' holds no source file to judge (see --help)"));
  desk.put("old.py/a.in", "");
  EXPECT_TRUE(tells(judge_files({"old.py"}), "left out: 1 .in file; give boards with --input"));
}

TEST_F(Group, GoesOnPastBrokenToolsAndTellsOfThemOnce) {
  for (const char* name : {"a.js", "b.js"}) desk.put(name, "echo 2");
  for (const char* tool : {"echo no node; exit 1", R"(case "$*" in *stack*) echo no node;; esac)",
                           R"(case "$*" in *stack*) echo no node >&2;; esac)"}) {
    bin.put_program("node", tool);
    const Seen result = judge_files({"a.js", "b.js", "wrong.py"});
    const std::string line = ".js      not judged     the tools for Node are at fault\n";
    EXPECT_TRUE(ends_with_status(
        2, result, ::judge::joined({"a", line, "b", line}, "") + "wrong.py  wrong answer"));
    EXPECT_TRUE(tells(result, "  no node\n"));
    EXPECT_FALSE(tells(result, "  no node\nmirror-judge: the tools"));
  }
}

TEST_F(Group, SendsNobodyAfterACounterexampleThatIsNotThere) {
  desk.put("a.js", "echo 2");
  bin.put_program("node", "exit 1");
  EXPECT_EQ(judge_files({"a.js", "right.py"}).out.find("judge one file"), std::string::npos);
}

TEST_F(Group, ExitsWith2AfterAFailedWrite) {
  const Seen result = desk.run(Command{"sh", "-c", R"(exec "$@" 1</dev/null)", "sh"} +
                               judging({"--input", first_sample, "right.py", "also.py"}));
  EXPECT_EQ(result, refused("can't write the output: Bad file descriptor"));
}

TEST_F(Group, CountsAFileOfNoKnownLanguageOnceHoweverItIsReached) {
  for (const char* name : {"2151.py", "2151.o", "2151.class"})
    desk.put("kim/" + std::string(name), "echo 2");
  const Seen result = judge_files({"kim", "kim/2151.class", "./kim/2151.o", "kim/2151.py"});
  EXPECT_TRUE(
      ends_with_status(0, result, "totals: 1 passed\nleft out: 1 .class file, 1 .o file\n"));
}

TEST_F(Group, SaysHowToGiveBoardsThatWereNamedAsSources) {
  for (const char* name : {"failing.in", "boards/more/a.in", "kim/a.in"}) desk.put(name, "");
  desk.put("kim/a.py", "echo 2");
  EXPECT_TRUE(ends_with_status(0, judge_files({"failing.in", "right.py"}),
                               "left out: 1 .in file; give boards with --input\n"));
  EXPECT_TRUE(ends_with_status(
      2, judge_files({"right.py", "boards"}),
      "boards    not judged     it holds no source file to judge; give boards with --input\n"));
  EXPECT_TRUE(
      tells(judge_files({"boards", "failing.in"}), "2 .in files; give boards with --input"));
  for (const Command& words :
       {Command{"kim"}, Command{"kim/a.py", "kim"}, Command{".", "boards"}}) {
    const Seen result = judge_files(words);
    EXPECT_NE(result.status, 2) << result;
    EXPECT_FALSE(::judge::contains(result.out, "--input")) << result;
  }
}

TEST_F(Group, GoesOnPastAFileThatItCannotRead) {
  desk.put("wide.py", "\xFF\xFE");
  EXPECT_TRUE(ends_with_status(
      2, judge_files({"wide.py", "go\x1B.py", "right.py"}),
      "wide.py    not judged     'wide.py' is UTF-16, which compilers refuse; save it as UTF-8\n"
      "go\\x1B.py  not judged     can't read 'go\\x1B.py': No such file or directory\n"
      "right.py   passed"));
}

TEST_F(Group, IsEverySourceUnderAFolderByName) {
  for (const char* folder : {"week/b/c", "week/.git"})
    std::filesystem::create_directories(desk.path / folder);
  for (const char* name : {"c.py", "b/c/a.js", "a.PY", ".a.py", ".git/a.py", "notes.md"})
    desk.put("week/" + std::string(name), "typo");
  std::filesystem::create_directory_symlink("..", desk.path / "week/up");
  EXPECT_TRUE(fails_with(judge_files({"week/"}), R"(seed 2151
week/a.PY      compile error
week/b/c/a.js  compile error
week/c.py      compile error
week/up        not judged )"));
}

// The sources that get a line, with a blank between them.
std::string judged_in(const Seen& result) {
  ::judge::Lines names;
  for (const std::string& line : ::judge::lines_of(result.out)) {
    if (::judge::contains(line, "  ")) names.push_back(line.substr(0, line.find("  ")));
  }
  return ::judge::joined(names, " ");
}

TEST_F(Group, TakesAnyMixOfFilesAndFoldersAndEachSourceOnce) {
  for (const char* name :
       {"kim/2151. a/a.py", "kim/2151. a/2151.py", "kim/2151. a/README.md",
        "kim/2151. a/2151 again/b.py", "kim/1000.py", "lee/b2151.py", "park/2151/a.md"})
    desk.put("study/" + std::string(name), "echo 2");
  std::filesystem::create_symlink("b2151.py", desk.path / "study/lee/link2151.py");
  const Seen result =
      judge_files({"study/kim/2151. a", "study/kim/2151. a/2151 again", "study/kim/2151. a/2151.py",
                   "study/lee/b2151.py", "study/lee/link2151.py", "study/park/2151",
                   "./study/lee/../park/2151/"});
  EXPECT_EQ(judged_in(result),
            "study/kim/2151. a/2151 again/b.py study/kim/2151. a/2151.py study/kim/2151. a/a.py "
            "study/lee/b2151.py");
  EXPECT_TRUE(ends_with_status(0, result, "totals: 4 passed\nleft out: 2 .md files\n"));
}

TEST_F(Group, LosesNoSourceToALinkThatIsNone) {
  std::filesystem::create_symlink("wrong.py", desk.path / "latest");
  EXPECT_TRUE(
      fails_with(judge_files({"latest", "wrong.py", "right.py"}), "wrong.py  wrong answer"));
}

TEST_F(Group, FollowsALinkToAFolderOnlyIfItIsNamed) {
  desk.put("week/a.py", "echo 2");
  desk.put("elsewhere/b.py", "echo 2");
  std::filesystem::create_directory_symlink("../elsewhere", desk.path / "week/link");
  EXPECT_TRUE(ends_with_status(0, judge_files({"week"}),
                               "week/link  not judged     it is a link to a folder; name it"));
  EXPECT_EQ(judged_in(judge_files({"week", "week/link"})), "week/a.py week/link/b.py");
}

TEST_F(Group, LeavesOutAPackagesOwnFilesUnlessTheyAreNamed) {
  for (const char* name :
       {"a.py", "__init__.py", "b/__init__.py", "module-info.java", "package-info.java"})
    desk.put("week/" + std::string(name), "echo 2");
  EXPECT_TRUE(ends_with_status(0, judge_files({"week"}),
                               "totals: 1 passed\nleft out: 2 __init__.py files, 1 "
                               "module-info.java file, 1 package-info.java file\n"));
  EXPECT_TRUE(ends_with_status(0, judge_files({"week", "week/__init__.py"}),
                               "totals: 2 passed\nleft out: 1 __init__.py file,"));
}

TEST_F(Group, SkipsOnlyWhatCmakeMadeAmongTheSources) {
  for (const char* name :
       {"CMakeLists.txt", "CMakeCache.txt", "a.py", "CMakeFiles/3.25/id.py", "_deps/x-src/x.py",
        "sub/b.py", "sub/CMakeFiles/id.py", "sub/_deps/c.py"})
    desk.put("kim/" + std::string(name), "read n; echo 7");
  const Seen result = judge_files({"kim"});
  EXPECT_EQ(judged_in(result), "kim/a.py kim/sub/_deps/c.py kim/sub/b.py");
  EXPECT_TRUE(fails_with(
      result, "left out: the tool's folder kim/CMakeFiles, the tool's folder kim/_deps, "));
}

TEST_F(Group, GivesTheFirstErrorOfASourceThatDoesNotBuild) {
  bin.put_program("javac", R"(grep -q ' - 3' Main.java && exit
printf 'Main.java:3: error: no \033x\nMain.java:4: error: later\n'; exit 1)");
  bin.put_program("java", "echo 2");
  desk.put("A.java", "class Main {}");
  EXPECT_TRUE(fails_with(judge_files({"A.java", "right.py"}),
                         "A.java    compile error  line 3: no \\x1Bx\n"));
}

TEST_F(Group, SavesAReportAndABoardForEachFailure) {
  const std::string kim = "\xEA\xB9\x80";
  for (const std::string& member : {kim, std::string("a b"), std::string("a-b")}) {
    std::filesystem::create_directories(desk.path / "week" / member);
    desk.put("week/" + member + "/Main.py", member == kim ? "typo" : "read n; echo 7");
  }
  desk.put("week/right.py", "exec " + sh_mirror);
  const Seen result = desk.run(judging({"--save", "out", "week"}));
  EXPECT_TRUE(fails_with(result, "\nsaved 3 reports and 2 boards in out\n"));
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(desk.names("out"),
            (std::set<std::string>{"1-week-a-b-Main-py.in", "1-week-a-b-Main-py.txt",
                                   "2-week-a-b-Main-py.in", "2-week-a-b-Main-py.txt",
                                   "4-week-" + kim + "-Main-py.txt"}));
  EXPECT_EQ(desk.text("out/2-week-a-b-Main-py.in").substr(0, 2), "2\n");
  EXPECT_EQ(desk.text("out/2-week-a-b-Main-py.txt"),
            "week/a-b/Main.py\n" +
                desk.run(judging({"--save", "out/2-week-a-b-Main-py.in", "week/a-b/Main.py"})).out);
  EXPECT_EQ(desk.text("out/4-week-" + kim + "-Main-py.txt"),
            "week/" + kim + "/Main.py\nseed 2151\ncompile error: built as Main.py\n");
  EXPECT_TRUE(fails_with(desk.run(judging({"--input", "out", "week"})), "input out/1-week"));
  EXPECT_EQ(judge_files({"--save", "out", "week"}),
            refused("'out' isn't empty; name a new folder"));
  EXPECT_EQ(judge_files({"--save", "right.py", "week"}).status, 2);
  EXPECT_EQ(desk.text("right.py"), "echo 2");
}

TEST_F(Group, SaysWhatItSaved) {
  EXPECT_TRUE(ends_with_status(0, judge_files({"--save=a", "right.py", "also.py"}),
                               "\nnothing failed, so nothing was saved in a\n"));
  desk.put("spoils.py", R"(rm -rf "$DESK_DIR/b")");
  EXPECT_TRUE(fails_with(judge_files({"--save=b", "spoils.py", "right.py"}),
                         "\nsaved 0 reports and 0 boards in b; 2 files could not be written\n"));
}

TEST_F(Group, RunsNothingThatAToolMadeAndSaysWhatItLeftOut) {
  for (const char* name :
       {"env/pyvenv.cfg", "env/lib/setup.py", "kim/out/CMakeCache.txt", "kim/out/id.py",
        "node_modules/a/index.js", "park.rs", "a.md", "b.MD", "Makefile", ".hidden.rs"})
    desk.put("week/" + std::string(name), R"(: >"$DESK_DIR/ran")");
  desk.put("week/kim/a.py", "echo 2");
  ASSERT_EQ(mkfifo((desk.path / "week/p.c").c_str(), 0600), 0);
  const Seen result = judge_files({"week"});
  EXPECT_TRUE(ends_with_status(0, result, "seed 2151\nweek/kim/a.py  passed"));
  EXPECT_EQ(
      result.out.substr(result.out.find(" s\n") + 3),
      "totals: 1 passed\n"
      "left out: the tool's folder week/env, the tool's folder week/kim/out, the tool's folder "
      "week/node_modules, 2 .md files, 1 .rs file, 1 extensionless file, 1 special file\n");
  EXPECT_EQ(judge_files({"week/env"}).status, 2);
  EXPECT_EQ(desk.names().count("ran"), 0U);
  EXPECT_EQ(judge_files({"week/p.c"}), refused("'week/p.c' is not a regular file"));
  EXPECT_TRUE(
      ends_with_status(2, judge_files({"week/p.c", "right.py"}), "is not a regular file\n"));
}

TEST_F(Group, StopsWhenNobodyReadsUnlessItSaves) {
  desk.put("last.py", R"(: >"$DESK_DIR/ran")");
  const auto unread = [&](const Command& words) {
    process::Pipe closed = process::make_pipe();
    closed.reader.close();
    const Command command =
        judging(Command{"--input", first_sample, "right.py", "last.py"} + words);
    return process::run(command, process::temporary_file(""), {}, &closed.writer, desk.path).code;
  };
  EXPECT_EQ(unread({}), 2);
  EXPECT_EQ(desk.names().count("ran"), 0U);
  EXPECT_EQ(unread({"--save=found"}), 1);
  EXPECT_EQ(desk.names("found").size(), 2U);
}

}  // namespace
}  // namespace running
