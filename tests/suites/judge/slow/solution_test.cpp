// mirror-judge FILE, with real compilers. A test is skipped where its compiler is missing.
#include "suites/judging.hpp"

namespace running {
namespace {

using Names = std::set<std::string>;

const std::string cp949 = " \xB0\xC5\xBF\xEF\r\n";

TEST(Source, MayUseWordsThatOnlyANewerLanguageReserves) {
  if (lacks("cc") || lacks("c++")) GTEST_SKIP() << "cc or c++ is not installed";
  EXPECT_TRUE(passes(judge_source("a.cpp", right(".c") + "int concept, requires;\n")));
  EXPECT_TRUE(passes(judge_source("a.C", right(".c") + "int class; //" + cp949)));
}

TEST(Source, InJavaMayHaveCommentsInCp949AndIsToldOfItsClass) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  const Seen result = judge_source("a.java", right(".java") + "//" + cp949);
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, ".BOJ_2151; an online judge will want Main, with no package\n"));
}

TEST(Source, InPythonMayBeNamedForAModuleAndHaveCommentsInCp949) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const Seen result = judge_source("heapq.py", right(".py") + '#' + cp949);
  const bool explained = fails_with(result, "compile error") && fails_with(result, "UTF-8");
  EXPECT_TRUE(passes(result) || explained) << result.out;  // a new Python refuses it
}

TEST(Source, RunsNodeAsOnLinux) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const Desk elsewhere;
  elsewhere.put("mac.js", "Object.defineProperty(process, 'platform', {value: 'darwin'});");
  const std::string mac = (elsewhere.path / "mac.js").string();
  elsewhere.put_program(
      "node", "case $1 in -p) exit;; esac\nPATH=${PATH#*:} exec node -r '" + mac + "' \"$@\"");
  EXPECT_TRUE(passes(judge_source("a.js", right(".js"), {path_with(elsewhere)})));
}

const std::string only_in_20 = "template <class T> concept Any = true;\n";
const std::string only_in_14 =
    "#include <array>\nusing namespace std; int size = 2; int f() { return size; }\n";
const std::string prints_2 = "#include <cstdio>\nint main() { std::puts(\"2\"); }\n";

TEST(Source, ShowsTheErrorOfTheStandardThatFits) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = judge_source("a.cc", only_in_20 + "int main() { return typo; }");
  EXPECT_TRUE(fails_with(result, "compile error: built as Main.cpp\nthe compiler's message:\n"));
  EXPECT_TRUE(fails_with(result, "Main.cpp:2:"));
  EXPECT_FALSE(fails_with(result, "Main.cpp:1:"));
}

TEST(Source, ShowsTheErrorOfTheUsualStandardAndNoWarning) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = judge_source(
      "a.cc", "int f() {}\n#if __cplusplus == 201703\n#error usual\n#else\n#error other\n#endif");
  EXPECT_TRUE(fails_with(result, "usual"));
  EXPECT_FALSE(fails_with(result, "warning"));
}

TEST(Source, IsToldWhichStandardItNeeds) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const std::string only_in_23 = "static_assert(__cplusplus > 202002);\n";
  for (const auto& [source, standard] :
       {std::pair(only_in_20, "C++20"), std::pair(only_in_14, "C++14"),
        std::pair(only_in_23, "C++23")}) {
    const Seen result = judge_source("a.cc", source + prints_2);
    EXPECT_TRUE(passes(result));
    EXPECT_TRUE(tells(result, "a.cc builds as " + std::string(standard) + ", but not as C++17: "));
  }
  EXPECT_FALSE(tells(judge_source("a.cc", prints_2), "builds as"));
}

TEST(Source, IsBuiltInTheStandardThatCxxNames) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = judge_source(
      "a.cc", "static_assert(__cplusplus == 201103, \"\");\n" + prints_2, {"CXX=c++ -std=c++11"});
  EXPECT_TRUE(passes(result));
  EXPECT_FALSE(tells(result, "builds as"));
}

TEST(Source, IsOptimised) {
  if (lacks("cc") || lacks("c++")) GTEST_SKIP() << "cc or c++ is not installed";
  const std::string source =
      "#ifdef __OPTIMIZE__\n#include <stdio.h>\nint main() { puts(\"2\"); }\n#endif";
  for (const char* name : {"a.c", "a.cpp"}) EXPECT_TRUE(passes(judge_source(name, source)));
}

TEST(Source, InNodeMayRequireThoughTheProjectAroundItIsAModule) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const Desk desk;
  desk.put("package.json", R"({"type": "module"})");
  desk.put("a.js", right(".js"));
  EXPECT_TRUE(passes(desk.run(patient_judge + Command{"--input", first_sample, "a.js"})));
}

TEST(Source, InNodeMayReadDevStdinByARelativePath) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  for (const std::string path : {"./dev/stdin", "dev/stdin"}) {
    EXPECT_TRUE(passes(judge_source(
        "a.js", "console.log(parseInt(require('fs').readFileSync('" + path + "')) - 3)")));
  }
}

TEST(Source, WithASyntaxErrorIsACompileErrorThatNamesItsLine) {
  if (lacks("node") || lacks("python3")) GTEST_SKIP() << "node or python3 is not installed";
  EXPECT_TRUE(
      fails_with(judge_source("a.js", "\nconsole.log(2"),
                 "compile error: built as Main.js\nthe compiler's message:\n  Main.js:2\n"));
  const Seen in_python = judge_source("a.py", "\nprint(2))");
  EXPECT_TRUE(fails_with(in_python, "compile error: built as Main.py\n"));
  EXPECT_TRUE(fails_with(in_python, "line 2"));
}

TEST(Source, HasNoInputTxtBesideIt) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Desk desk;
  desk.put("input.txt", "2");
  desk.put("a.c",
           "#include <stdio.h>\nint main() { if (!fopen(\"input.txt\", \"r\")) "
           "perror(\"input.txt\"); }");
  EXPECT_TRUE(fails_with(desk.run(patient_judge + Command{"--save", "f.in", "a.c"}),
                         "input.txt: No such file"));
  EXPECT_EQ(desk.names(), (Names{"a.c", "f.in", "input.txt"}));
}

TEST(Control, OfEachLanguagePassesWithNoNote) {
  for (const ::judge::Language& language : source_languages()) {
    if (lacks(language.tool)) continue;
    const std::string name = "a" + ::judge::words_of(language.extensions).front();
    const Seen result = judge_source(name, language.control);
    EXPECT_TRUE(passes(result));
    EXPECT_EQ(result.err.rfind("mirror-judge: judged as " + language.name + ';', 0), 0U);
  }
}

TEST(Interpreter, IsAskedForOnceFromTheUsersFolder) {
  for (const std::string name : {"a.py", "a.js"}) {
    const ::judge::Language& language = *::judge::language_of_file(name);
    if (lacks(language.tool)) GTEST_SKIP() << language.tool << " is not installed";
    const Desk desk;
    const Desk bin;
    desk.put(name, language.control);
    bin.put_program(language.tool, "echo run >>log; echo hello; PATH=${PATH#*:} exec " +
                                       language.tool + " \"$@\"");
    EXPECT_TRUE(ends_with_status(0,
                                 desk.run(with_variables({path_with(bin)}) + patient_judge +
                                          Command{"--input", first_sample, name, name}),
                                 " passed"));
    EXPECT_EQ(desk.text("log"), "run\n");
  }
}

TEST(Source, IsBuiltOnceByTheCompilerThatCcNames) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Desk desk;
  desk.put("a.c", right(".c"));
  desk.put_program(
      "my cc", R"(case "$*" in *sanitize*) exit 1;; esac; echo built >>"$0.log"; exec cc "$@")");
  for (const char* variable : {"CC=./my cc", "CC=cc -g"}) {
    EXPECT_TRUE(passes(desk.run(with_variables({variable}) + patient_judge + Command{"a.c"})));
  }
  EXPECT_EQ(desk.text("my cc.log"), "built\n");
}

TEST(Sources, EachGetAnAlignedLine) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Desk desk;
  const std::string korean = "\xEA\xB1\xB0\xEC\x9A\xB8.c";
  desk.put("two.c", "#include <stdio.h>\nint main() { getchar(); puts(\"2\"); }");
  desk.put(korean, "int main() { return 1; }");
  desk.put("a\n.c", "\n#error no");
  desk.put("right.c", right(".c"));
  auto [status, out, err] = desk.run(patient_judge + Command{"two.c", korean, "a\n.c", "right.c"});
  const std::size_t time = out.find("slowest ") + 8;
  out.replace(time, out.find(' ', time) - time, "T");
  out = ::judge::replaced(out, "#error ", "");  // which GCC repeats
  EXPECT_EQ(Seen(status, out, err), Seen(1, R"(seed 2151
two.c    wrong answer   sample 02; expected 0, got 2
)" + korean + R"(   crash          sample 01; exit status 1, before it read the board
a\n.c    compile error  line 2: no
right.c  passed         slowest T s
totals: 1 passed, 1 wrong answer, 1 crash, 1 compile error
judge one file alone to get its counterexample, or its compiler's message
)",
                                         ""));
  EXPECT_TRUE(
      passes(desk.run(patient_judge + Command{"--input", first_sample, "two.c", "right.c"})));
}

}  // namespace
}  // namespace running
