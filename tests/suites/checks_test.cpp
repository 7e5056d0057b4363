// The checked build, with real compilers. Both test programs compile this: the one that is SLOW
// adds clang, and the cases that need the C++ library.
#include "suites/judging.hpp"

namespace running {
namespace {

const std::string found = "\na build with checks found this, so look here first:\n";

// `body` starts on line 3. It has n, the board's size, and should print 2 for the statement's 5.
std::string program(const std::string& headers, const std::string& body) {
  return "#include <" + headers + ">\r\nint main() { int n = 0; scanf(\"%d\", &n);\r\n" + body +
         "\r\n}";
}
std::string in_c(const std::string& body) { return program("stdio.h", body); }
std::string in_cpp(const std::string& body) { return program("bits/stdc++.h", body); }

// The parameter is a C compiler, and that for C++.
struct Checks : testing::TestWithParam<std::pair<std::string, std::string>> {
  void SetUp() override {
    const Desk desk;
    desk.put("a.c", "int main() { return 0; }");
    const Command build = {"env", GetParam().first, "-fsanitize=address,undefined",
                           "-ftrivial-auto-var-init=pattern", "a.c"};
    if (std::get<0>(desk.run(build)) != 0 || !process::run({desk.path / "a.out"}, "").succeeded())
      GTEST_SKIP() << "a recent " << GetParam().first << " with sanitizers is not installed";
  }

  // All that the report says of the checked build.
  static std::string explanation(const std::string& name, const std::string& source) {
    const Seen result =
        judge_source(name, source, {"CC=" + GetParam().first, "CXX=" + GetParam().second});
    EXPECT_TRUE(fails_with(result, "\na right route"));
    const std::string& out = std::get<1>(result);
    return out.substr(std::min(out.find("\na build with checks"), out.size()));
  }
};

using Compilers = Checks::ParamType;
INSTANTIATE_TEST_SUITE_P(With, Checks,
                         testing::ValuesIn(SLOW ? std::vector<Compilers>{{"gcc", "g++"},
                                                                         {"clang", "clang++"}}
                                                : std::vector<Compilers>{{"cc", "c++"}}),
                         [](const auto& one) { return one.param.first; });

TEST_P(Checks, NameTheFileTheLineAndTheValidIndices) {
  EXPECT_EQ(
      explanation("my\x1B.c", in_c("  static int a[49][4]; a[n + 47][0] = 1; // \x07")),
      found +
          "  my\\x1B.c:3: index 49 is out of bounds for int[49][4], whose indices are 0 to 48\n"
          "    static int a[49][4]; a[n + 47][0] = 1; // \\x07\n");
}

TEST_P(Checks, BlameTheMinimumThatStartsFromNothingAndNotTheDoor) {
  const std::string body = R"(int row; // row of the door
int best; // the best so far
for (int i = 0; i < n; ++i) if (getchar() != 'x') row = i;
for (int i = 0; i < n; ++i) if (getchar() + row < best) best = i + 9;
printf("%d", best + 70);)";
  EXPECT_EQ(explanation("a.c", in_c(body)),
            found +
                "  a.c:4: best is read before it is set: give it a first value\n"
                "    int best; // the best so far\n  a.c:6: it is read here\n"
                "    for (int i = 0; i < n; ++i) if (getchar() + row < best) best = i + 9;\n");
}

// Compilers warn of both the door and the function, and the memory is never freed.
TEST_P(Checks, BlameNoLineForAnErrorOfLogic) {
  const std::string source = R"(#include <stdio.h>
#include <stdlib.h>
int search(int n) { for (int i = 0; i < n; ++i) if (getchar() == '#') return i + 70; }
int main() {
  int n = 0, door;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) if (getchar() == '\n') door = i;
  printf("%d", door + search(n * n * 2) + (1 << 31 < 0) + !malloc(n));
})";
  EXPECT_EQ(explanation("a.c", source), "");
}

TEST_P(Checks, NameEachKindOfSlip) {
  using Slip = std::tuple<const char*, std::string, const char*>;
  std::vector<Slip> slips = {
      {"a.c", in_c("char row[2], *p = row; scanf(\"%s\", p);"),
       "3: this reads or writes outside an array"},
      {"a.c", "int g;\nint f(int n) { g = n; }\n" + in_c("printf(\"%d\", f(n) + 70);"),
       "2: this function ends without returning"},
  };
  const std::vector<Slip> with_the_library = {
      {"a.cpp", in_cpp("std::deque<int> q;\nstd::cout << q.front() + 70;"),
       "4: front, back, top or pop is called on an empty"},
      {"a.cpp", in_cpp("std::vector<int> v(n); v.reserve(9);\nv[n] = 1;"),
       "4: an index is out of bounds"},
      {"a.cpp", in_cpp("std::vector<int> v(n);\nv.at(n) = 1;"), "4: it aborts here"},
      {"a.cpp", in_cpp("std::list<int> q(1); int& x = q.front(); q.pop_front();\nn = x;"),
       "4: this uses what is gone"},
      {"a.cpp", in_cpp("int x = INT_MAX;\nstd::cout << x + n;"),
       "4: signed integer overflow: 2147483647 + "},
      {"a.cpp", in_cpp("bool seen[9];\nstd::cout << (seen[n] ? 7 : 8);"),
       "4: a variable is used before it is set"},
      {"a.cpp", "int f() {}\n" + in_cpp("f();"), "1: this function ends without returning"},
  };
  if (SLOW) slips.insert(slips.end(), with_the_library.begin(), with_the_library.end());
  for (const auto& [name, source, text] : slips) {
    const std::string start = found + "  " + name + ':' + text;
    EXPECT_EQ(explanation(name, source).substr(0, start.size()), start);
  }
}

TEST_P(Checks, NameAMissingReturnAfterALimit) {
  const Seen result = judge_source("a.cpp", "int f() {}\nint main() { return f(); }",
                                   {"CXX=" + GetParam().second}, {"--memory-limit=0.1"});
  EXPECT_TRUE(fails_with(result, "a.cpp:1: this function ends without returning a value"));
}

// Judges a.c with a compiler that does `what` when its arguments hold `flag`.
Command with_compiler_that(const Desk& desk, const std::string& flag, const std::string& what) {
  desk.put("a.c", in_c("static int a[2]; a[n + 9] = 1; printf(\"70\");"));
  desk.put_program("cc", "case \"$*\" in *" + flag + "*) " + what + ";; esac; exec cc \"$@\"");
  return Command{"env", "CC=./cc"} + patient_judge + Command{"--save", "f.in", "a.c"};
}

TEST(CheckedBuild, ThatIsOfNoUseLeavesTheReportAsItWas) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  Command troubles = {"exit 1", "echo 'kill -9 $$' >Main; exit",
                      "echo 'int main() {}' | cc -xc - -o Main; exit"};
  if (SLOW)
    troubles = {
        R"(mkdir "$0.hung" && exec sleep 100; sleep 2)",  // no time is left for a second try
        "echo 'main() { for (;;) puts(\"DEADLYSIGNAL\"); }' | cc -w -std=c89 -xc - -o Main; exit"};
  for (const std::string& trouble : troubles) {
    const Desk desk;
    const Seen result = desk.run(with_compiler_that(desk, "sanitize", trouble));
    EXPECT_TRUE(fails_with(result, "got 70 (shrunk from 5x5 to 2x2)\n" + desk.text("f.in")))
        << trouble;
    EXPECT_FALSE(fails_with(result, "checks")) << trouble;
  }
}

TEST_P(Checks, GoOnWithoutAnAsanThatDies) {
  const Desk desk;
  const Command command = with_compiler_that(
      desk, "=address", "echo 'main() { abort(); }' | cc -w -std=c89 -xc - -o Main; exit");
  EXPECT_TRUE(fails_with(desk.run(command), "a.c:3: index 11 is out of bounds"));
}

TEST(CheckedBuild, ComesAfterTheReportAndMayBeInterrupted) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Desk desk;
  const pid_t pid =
      start(desk, with_compiler_that(desk, "=address", R"(: >"$0.hung"; exec sleep 100)"));
  EXPECT_TRUE(eventually([&] { return desk.names().count("cc.hung") == 1; }));
  EXPECT_NE(desk.text("out").find(desk.text("f.in") + "\na right route"), std::string::npos);
  kill(-pid, SIGINT);
  EXPECT_EQ(WEXITSTATUS(wait_for(pid)), 1);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"a.c", "cc", "cc.hung", "err", "f.in", "out"}));
}

TEST_P(Checks, ShowACompileErrorFromDeepInTheLibraryWithTheUsersLine) {
  const std::string source = "#include <" + std::string(SLOW ? "bits/stdc++.h" : "vector") +
                             ">\nstruct P { P(int) {} };\nint main() {\n  std::vector<P> v(2);\n}";
  const Seen result = judge_source("a.cpp", source, {"CXX=" + GetParam().second});
  EXPECT_TRUE(fails_with(result, "the line of yours that led to it:\n  a.cpp:4: no matching "));
  EXPECT_TRUE(fails_with(result, "\n    std::vector<P> v(2);\n"));
}

}  // namespace
}  // namespace running
