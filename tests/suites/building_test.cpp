// Which builds the judge asks for, and what it makes of each outcome. The compiler is a script.
#include "judge/text.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

// A source is a shell script, and `checked` is the one that a build with sanitizers gives.
struct Building : Scripted {
  void SetUp() override {
    bin.put_program("compiler", R"(case "$*" in
*sanitize*) kind=checked source=$DESK/checked;;
*-Wall*) kind=warnings source=/dev/null;;
*) kind=plain source=$(echo Main.c*);;
esac
if grep -q ' - 3' "$source"; then kind=control source=$DESK/right; fi
printf '%s ' $kind >>"$DESK/builds"
if grep -q '^# as built' "$source"; then . "./$source"; fi
{ echo '#!/bin/sh'; cat "$source"; } >Main; chmod +x Main)");
    desk.put("right", "echo 2");
  }

  Seen judged(const Command& words) const {
    desk.put("builds", "");
    return desk.run(Command{"env", "CC=compiler", "CXX=compiler"} + judging(words));
  }

  std::string report(const std::string& source, const std::string& checked = "") const {
    desk.put("a.c", source);
    desk.put("checked", checked.empty() ? source : checked);
    const Seen result = judged({"a.c"});
    EXPECT_TRUE(fails_with(result, "a right route"));
    return std::get<1>(result);
  }
};

std::string stops_at(int line) {
  return "echo 'Main.c:" + std::to_string(line) + ":1: runtime error: bad' >&2; exit 1";
}

TEST_F(Building, DoubtsAVariableOnlyIfTheChecksChangeTheAnswer) {
  const auto doubts = [&](const char* source, const char* checked) {
    return ::judge::contains(report(source, checked), "answers otherwise");
  };
  EXPECT_TRUE(doubts("echo 7", "echo 8"));
  EXPECT_FALSE(doubts("echo 7", "echo 7"));
  EXPECT_FALSE(doubts("echo 7 7", "echo 8"));
}

TEST_F(Building, BlamesOnlyALineThatTheSourceHas) {
  EXPECT_TRUE(::judge::contains(report("echo 7", stops_at(1)), "  a.c:1: bad\n    echo 7\n"));
  EXPECT_FALSE(::judge::contains(report("echo 7", stops_at(2)), "checks"));
}

TEST_F(Building, PointsToStdinOnlyWhereNothingElseExplains) {
  const auto points = [&](const char* source, const std::string& checked = "") {
    return ::judge::contains(report(source, checked), "stdin");
  };
  EXPECT_TRUE(points("true"));
  EXPECT_FALSE(points("true", stops_at(1)));
  EXPECT_TRUE(points("echo 7 # fopen"));
  EXPECT_EQ(desk.text("builds"), "plain control ");
  EXPECT_FALSE(points("read n; echo 7 # fopen"));
  EXPECT_FALSE(points("echo 7 # fopen /dev/stdin"));
  desk.put("input.txt", "");
  EXPECT_FALSE(points("echo 2"));
}

TEST_F(Building, AsksOnlyForWarningsAfterALimit) {
  desk.put("a.c", "echo 2");
  EXPECT_TRUE(fails_with(judged({"--memory-limit=0.1", "a.c"}), "memory limit"));
  EXPECT_EQ(desk.text("builds"), "plain control warnings ");
}

TEST_F(Building, AsksNoChecksOfAnotherLanguage) {
  desk.put("a.py", "");
  bin.put_program("python3", R"(case "$*" in *sanitize*) : >"$DESK/asked";; *pyc) echo 2;; esac)");
  EXPECT_TRUE(fails_with(judged({"a.py"}), "wrong answer"));
  EXPECT_EQ(desk.names().count("asked"), 0U);
}

TEST_F(Building, TriesNoOtherStandardAfterACompilerDiesAndTheControlOnce) {
  desk.put("a.cpp", "# as built\nkill -9 $$");
  EXPECT_TRUE(fails_with(judged({"a.cpp", "a.cpp"}), "compile error"));
  EXPECT_EQ(desk.text("builds"), "plain control plain ");
}

TEST_F(Building, ShowsNoComplaintAboutAStandardThatTheCompilerLacks) {
  desk.put("a.cpp", R"(# as built
case "$*" in *++2*) echo 'c++: error: no such standard'; exit 1;; esac
printf 'Main.cpp:1:1: error: %s\n' first second; exit 1)");
  EXPECT_TRUE(fails_with(judged({"a.cpp"}), "starts:\n  Main.cpp:1:1: error: first\n"));
}

// On macOS, the usual TMPDIR is reached through a link.
TEST_F(Building, HidesItsFolderWhereverTmpdirLeads) {
  desk.put("a.py", R"sh(echo "in $(pwd -P)/Main.py" >&2; echo "$TMPDIR" >"$DESK/folder")sh");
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

}  // namespace
}  // namespace running
