// Which builds the judge asks for, and what it makes of each outcome. The compiler is a script.
#include <sys/stat.h>

#include "suites/judge/building.hpp"

namespace running {
namespace {

TEST_F(Building, TriesNoOtherStandardAfterACompilerDiesAndTheControlOnce) {
  for (const char* name : {"a.cpp", "b.cpp"}) desk.put(name, "# as built\nkill -9 $$");
  EXPECT_TRUE(
      fails_with(judged({"a.cpp", "b.cpp"}), "compile error  the compiler stopped: killed"));
  EXPECT_EQ(desk.text("builds"), "plain control plain ");
}

TEST_F(Building, ShowsNoComplaintAboutAStandardThatTheCompilerLacks) {
  desk.put("a.cpp", R"(# as built
case "$*" in *++2*) echo 'c++: error: no such standard'; exit 1;; esac
printf 'Main.cpp:1:1: error: %s\n' first second; exit 1)");
  EXPECT_TRUE(fails_with(judged({"a.cpp"}), "message:\n  Main.cpp:1:1: error: first\n"));
}

// On macOS, the usual TMPDIR is reached through a link.
TEST_F(Building, HidesItsFolderWhereverTmpdirLeads) {
  desk.put("a.py", R"sh(echo "in $(pwd -P)/Main.py" >&2; echo "$TMPDIR" >"$DESK_DIR/folder")sh");
  std::filesystem::create_directory_symlink(bin.path, desk.path / "link");
  for (const auto& [value, place] : {std::pair<std::string, std::string>("link", bin.path),
                                     {"", std::filesystem::canonical("/tmp")}}) {
    EXPECT_TRUE(fails_with(desk.run(Command{"env", "TMPDIR=" + value} + judging({"a.py"})),
                           "  in Main.py\n"));
    EXPECT_EQ(std::filesystem::path(desk.text("folder")).parent_path(), place);
  }
}

TEST_F(Building, KeepsAnInterpreterWhosePathIsNoProgram) {
  desk.put("a.py", "");
  bin.put_program("python3", R"(case "$*" in *executable*) echo /no/such;; *) echo 2;; esac)");
  EXPECT_TRUE(passes(judged({"--input", first_sample, "a.py"})));
}

TEST_F(Building, GivesNoNoteOnTheClassOfAJavaCommand) {
  bin.put_program("java", "echo 2");
  const Seen result = judged({"--input", first_sample, "--", "java", "-jar", "ok.jar"});
  EXPECT_TRUE(passes(result));
  EXPECT_FALSE(tells(result, "class"));
}

TEST(Source, ThatCannotBeBuiltHereExitsWith2) {
  const Desk desk;
  desk.put("a.cpp", "");
  desk.put("a.js", "");
  EXPECT_EQ(desk.run({judge_path, "b.cpp"}),
            refused("can't read 'b.cpp': No such file or directory"));
  for (const char* mark : {"\xFF\xFE", "\xFE\xFF"}) {
    desk.put("wide.c", mark);
    EXPECT_EQ(desk.run({judge_path, "wide.c"}),
              refused("'wide.c' is UTF-16, which compilers refuse; save it as UTF-8"));
  }
  const auto not_started = [](const std::string& cause) {
    return Seen(2, "seed 2151\n", refused(cause).err);
  };
  EXPECT_EQ(
      desk.run(with_variables({"CXX=none++"}) + Command{judge_path, "a.cpp"}),
      not_started(
          "can't start 'none++': No such file or directory; install g++ or clang++, or set CXX"));
  EXPECT_EQ(desk.run(with_variables({"PATH="}) + Command{judge_path, "a.js"}),
            not_started("can't start 'node': No such file or directory; install Node.js"));
  EXPECT_EQ(desk.run(with_variables({"CXX=touch -- Main"}) + Command{judge_path, "a.cpp"}),
            Seen(2, "seed 2151\n",
                 "mirror-judge: can't start './Main': Permission denied; set TMPDIR to a folder "
                 "where programs may run\n"));
  desk.put_program("full", "echo No space left on device; exit 1");
  EXPECT_EQ(desk.run(with_variables({"CXX=./full"}) + Command{judge_path, "a.cpp"}).status, 2);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"a.cpp", "a.js", "full", "wide.c"}));
}

TEST(Source, LeavesNothingAfterCtrlCInABuildOrARun) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  for (const bool in_build : {true, false}) {
    const Desk desk;
    const std::string pipe = desk.path / "pipe";  // whoever opens it to read waits for ever
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    desk.put("a.c", in_build ? "#include \"" + pipe + '"'
                             : "#include <stdio.h>\nint main() { fgetc(fopen(\"" + pipe +
                                   R"(", "r")); })");
    const pid_t pid = start_judge(desk, {"--time-limit=200", "a.c"});
    const std::ofstream writer(pipe);
    kill(-pid, SIGINT);
    EXPECT_EQ(wait_for(pid), -SIGINT);
    EXPECT_EQ(desk.names(), (std::set<std::string>{"a.c", "err", "out", "pipe"}));
  }
}

TEST_F(Building, BlamesTheToolsOnlyForABitsHeaderThatIsBrokenInTheUsualStandard) {
  const auto built = [&](const std::string& broken_in, const std::string& place) {
    desk.put("a.cpp", "# as built\ncase \"$*\" in *" + broken_in +
                          "*) printf '%s\\n' 'from Main.cpp:1:' '" + place +
                          ":9:1: fatal error: no /stdc++.h: here'; exit 1;; esac\nprintf "
                          "'Main.cpp:1:1: error: %s\\n' one two; exit 1");
    return judged({"a.cpp"});
  };
  const Seen broken = built("++17", "/opt/bits/stdc++.h");
  EXPECT_EQ(broken.status, 2);
  EXPECT_TRUE(tells(broken, "the tools for C++ are at fault: their bits/stdc++.h is broken"));
  EXPECT_TRUE(fails_with(built("++20", "/opt/bits/stdc++.h"), "error: one\n"));
  EXPECT_TRUE(fails_with(built("++17", "Main.cpp"), "compile error"));
}

}  // namespace
}  // namespace running
