// The checked build, with real compilers.
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

const std::string found = "\na build with checks found this, so look here first:\n";

// `body` starts on line 3. It has n, the board's size, and should print 2 for the statement's 5.
// An undefined value may be 2, so one that is printed goes after a 7. Adding to it is not enough.
std::string program(const std::string& header, const std::string& body) {
  return "#include <" + header + ">\r\nint main() { int n = 0; scanf(\"%d\", &n);\r\n" + body +
         "\r\n}";
}
std::string in_c(const std::string& body) { return program("stdio.h", body); }
// The body starts on line 4. Each header that is left out saves time in three builds.
std::string in_cpp(const std::string& header, const std::string& body) {
  return "#include <cstdio>\n" + program(header, body);
}

// The parameter is a C compiler, and that for C++.
struct Checks : testing::TestWithParam<std::pair<std::string, std::string>> {
  void SetUp() override {
    if (lacks_sanitizers(GetParam().first))
      GTEST_SKIP() << "a recent " << GetParam().first << " with sanitizers is not installed";
  }

  // All that the report says of the checked build.
  static std::string explanation(const std::string& name, const std::string& source) {
    const Seen result =
        judge_source(name, source, {"CC=" + GetParam().first, "CXX=" + GetParam().second});
    EXPECT_TRUE(fails_with(result, "\nfirst failed on"));
    const std::string& out = result.out;
    return out.substr(std::min({out.find("\na build with checks"), out.find("\nthe checks"),
                                out.find("\nthe compiler warns"), out.size()}));
  }
};

using Compilers = Checks::ParamType;
INSTANTIATE_TEST_SUITE_P(With, Checks,
                         testing::Values(Compilers("gcc", "g++"), Compilers("clang", "clang++")),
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
printf("7%d", best);)";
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
  const std::vector<Slip> slips = {
      {"a.c", in_c("char row[2], *p = row; scanf(\"%s\", p);"),
       "3: this reads or writes outside an array"},
      {"a.c", in_c(R"(int queue[60000000]; scanf("%d", queue); printf("%d", queue[n]);)"),
       "2: a local array in this function is too large"},
      {"a.c", in_c("static int a[2]; size_t at; if (n > 9) at = 0;\nprintf(\"7%d\", a[at]);"),
       "4: a variable is used before it is set"},
      {"a.cpp", in_cpp("bits/stdc++.h", "std::deque<int> q;\nstd::cout << 7 << q.front();"),
       "5: front, back, top or pop is called on an empty"},
      {"a.cpp", in_cpp("vector", "std::vector<int> v(n); v.reserve(9);\nv[n] = 1;"),
       "5: this reads or writes past a vector's size"},
      {"a.cpp", in_cpp("vector", "std::vector<int> v(n);\nv.at(n) = 1;"),
       "5: it aborts here, with 'std::out_of_range'"},
      {"a.cpp", in_cpp("list", "std::list<int> q(1); int& x = q.front(); q.pop_front();\nn = x;"),
       "5: this uses what is gone"},
      {"a.cpp", in_cpp("climits", "int x = INT_MAX;\nprintf(\"7%d\", x + n);"),
       "5: signed integer overflow: 2147483647 + "},
      {"a.cpp", in_c("bool seen[9];\nprintf(\"7%d\", seen[n]);"),
       "4: a variable is used before it is set"},
      {"a.cpp", "int f() {}\n" + in_c("f();"), "1: this function ends without returning"},
  };
  for (const auto& [name, source, text] : slips) {
    const std::string start = found + "  " + name + ':' + text;
    EXPECT_EQ(explanation(name, source).substr(0, start.size()), start);
  }
}

TEST_P(Checks, NameTheLineWhereverStderrGoes) {
  for (const std::string away : {R"(freopen("/dev/null", "w", stderr);)", "fclose(stderr);"}) {
    const std::string in_an_array = explanation("a.c", in_c(away + "static int a[2];\na[n] = 1;"));
    EXPECT_TRUE(::judge::contains(in_an_array, "a.c:4: index ")) << in_an_array;
    const std::string in_a_vector =
        explanation("a.cpp", in_cpp("vector", away + "std::vector<int> v(n);\nv[n] = 1;"));
    EXPECT_TRUE(::judge::contains(in_a_vector, "a.cpp:5: this reads or writes")) << in_a_vector;
  }
}

TEST_P(Checks, BuildWhatLinksOnlyWhenItIsOptimised) {
  const std::string slips = "static int a[3]; a[next(n)] = 1;";
  const std::vector<std::pair<std::string, std::string>> sources = {
      {"a.c", "inline int next(int n) { return n + 1; }\n" + in_c(slips)},
      {"a.c", "extern inline int next(int n) { return n + 1; }\n" + in_c(slips)},
      {"a.cpp",
       "struct S { static const int one = 1; }; inline int add(const int& a, int b) { "
       "return a + b; } int next(int n) { return add(S::one, n); }\n" +
           program("cstdio", slips)}};
  for (const auto& [name, source] : sources)
    EXPECT_TRUE(::judge::contains(explanation(name, source), name + ":4: index ")) << source;
}

// Judges a.c with a compiler that does `what` when its arguments hold `flag`.
Command with_compiler_that(const Desk& desk, const std::string& flag, const std::string& what,
                           const std::string& compiler = "cc") {
  desk.put("a.c", in_c("static int a[2]; a[n] = 1; printf(\"70\");"));
  desk.put_program(
      "cc", "case \"$*\" in *" + flag + "*) " + what + ";; esac; exec " + compiler + " \"$@\"");
  return with_variables({"CC=./cc"}) + patient_judge + Command{"--save", "f.in", "a.c"};
}

TEST(CheckedBuild, ThatIsOfNoUseSaysSoAndLeavesTheVerdict) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Command troubles = {
      "exit 1", "echo 'kill -9 $$' >Main; exit",
      R"(case "$*" in *=address*) exit 1;; esac; while :; do :; done)",
      "echo 'main() { for (;;) puts(\"DEADLYSIGNAL\"); }' | cc -w -std=c89 -xc - -o Main; exit"};
  for (const std::string& trouble : troubles) {
    const Desk desk;
    const Seen result = desk.run(with_compiler_that(desk, "sanitize", trouble));
    EXPECT_TRUE(fails_with(result, "got 70 (shrunk from 5x5 to 2x2)\n" + desk.text("f.in")))
        << trouble;
    EXPECT_EQ(hints_in(result.out), "unchecked print") << trouble;
  }
}

TEST_P(Checks, GoOnWithoutAnAsanThatDies) {
  const Desk desk;
  const Command command = with_compiler_that(
      desk, "=address", "echo 'main() { abort(); }' | cc -w -std=c89 -xc - -o Main; exit",
      GetParam().first);
  EXPECT_TRUE(fails_with(desk.run(command), "a.c:3: index 2 is out of bounds"));
}

TEST(CheckedBuild, ComesAfterTheReportAndMayBeInterrupted) {
  if (lacks("cc")) GTEST_SKIP() << "cc is not installed";
  const Desk desk;
  const pid_t pid =
      start(desk, with_compiler_that(desk, "=pattern", R"(: >"$0.hung"; exec sleep 100)"));
  EXPECT_TRUE(eventually([&] { return desk.names().count("cc.hung") == 1; }));
  EXPECT_NE(desk.text("out").find(desk.text("f.in") + "\na right route"), std::string::npos);
  kill(-pid, SIGINT);
  EXPECT_EQ(wait_for(pid), 1);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"a.c", "cc", "cc.hung", "err", "f.in", "out"}));
}

TEST_P(Checks, ShowACompileErrorFromDeepInTheLibraryWithTheUsersLine) {
  const std::string source =
      "#include <bits/stdc++.h>\nstruct P { P(int) {} };\nint main() {\n  std::vector<P> v(2);\n}";
  const Seen result = judge_source("a.cpp", source, {"CXX=" + GetParam().second});
  EXPECT_TRUE(fails_with(result, "the line of yours that led to it:\n  a.cpp:4: no matching "));
  EXPECT_TRUE(fails_with(result, "\n    std::vector<P> v(2);\n"));
}

TEST_P(Checks, NameTheMissingReturnThatARunReachesAfterALimit) {
  const auto report = [](const std::string& call) {
    const std::string functions = "int old() {}\nint f(int n) { if (n > 99) return 1;\n}\n";
    return judge_source("a.cpp", functions + program("cstdio", call), {"CXX=" + GetParam().second},
                        {"--memory-limit=0.1"})
        .out;
  };
  const std::string reached = report("f(n);");
  EXPECT_TRUE(::judge::contains(reached, ": this function ends without returning")) << reached;
  EXPECT_FALSE(::judge::contains(reached, "int old"));
  EXPECT_FALSE(::judge::contains(report(""), "return"));
}

TEST_P(Checks, OnlyPassOnAWarningOfAMissingReturnInC) {
  const std::string source = "int g;\nint f(int n) { g = n; }\n" + in_c("printf(\"7%d\", f(n));");
  EXPECT_TRUE(::judge::contains(explanation("a.c", source),
                                "may not be the cause:\n  a.c:2: a return may be missing"));
}

// A right solution with more code on line 18, and a header that this needs.
Seen with_added(const std::string& header, const std::string& code, const std::string& compiler,
                const Command& options = {}) {
  const Desk desk;
  const std::string source =
      edited(solution_text("arrays.c"), "// headers",
             "#include <" + header + ">\n#include <algorithm>\nusing namespace std;");
  desk.put("a.cc", edited(source, "// before the search", code));
  const Command variables = with_variables({"LSAN_OPTIONS=log_path=/dev/null", "CXX=" + compiler});
  return desk.run(variables + patient_judge + options + Command{"a.cc"});
}

TEST_P(Checks, FailALuckyPassWithABadIndex) {
  const support::Grid turned = support::samples().at(31).grid().oriented(2, false);
  const std::string outside = "this reads or writes outside an array";
  struct Lucky {
    std::string header, code, board, cause;
  };
  const std::vector<Lucky> cases = {
      {"cstdio", "static bool seen[2][30]; if (n == 30) seen[0][n] = true;", "sample 26",
       "index 30 is out of"},
      {"cstdio",
       "static int seen[9][5]; if (!strcmp(house[1], \"" + turned.rows[1] +
           "\")) seen[1][n / 10] = 1;",
       "generated board 5 (sample 32, turned)", "index 5 is out of"},
      {"cstdio", "fclose(stderr); static int a[2][5]; volatile int read = a[0][n];", "sample 01",
       "index 5 is out of"},
      {"vector", "fclose(stderr); vector<int> v(n); v.reserve(99); sort(&v[0], &v[n]); v[n] = 1;",
       "sample 01", "this reads or writes past a vector's size"},
      {"array", "static array<int, 5> a; volatile int read = a[n];", "sample 01", outside},
      {"cstdio", "static int a[5]; [](int p[], int at) { volatile int read = p[at]; }(a, n);",
       "sample 01", outside},
      {"cstdio", "int a[n]; a[0] = 1; volatile int read = a[n];", "sample 01", ""},
      {"cstdio", R"(static char a[2][5], b[99]; sscanf("*****", "%s", a[1] + b[n]);)", "sample 01",
       outside},
      {"cstdio", "static int a[5][5], b[99]; fill(&a[0][0], &a[n > 2 ? 5 : 4][1], b[n]);",
       "sample 01", ""}};
  for (const auto& [header, code, board, cause] : cases) {
    SCOPED_TRACE(code);
    const Seen result = with_added(header, code, GetParam().second, {"--boards=5"});
    EXPECT_TRUE(fails_with(result, "seed 2151\nbad index: line 18 goes out of bounds\n"));
    EXPECT_TRUE(fails_with(result, "first failed on " + board + '\n'));
    EXPECT_TRUE(fails_with(result, "a.cc:18: " + cause));
  }
}

TEST_P(Checks, OnlyWarnOfOtherFaults) {
  const std::vector<std::tuple<std::string, std::string, std::string>> cases = {
      {"climits", "volatile int big = INT_MAX; big = big + n;", "signed integer overflow"},
      {"cstdio", "static int a[5][5]; volatile int read = a[2][n - 6];",
       "index -1 is out of bounds"},
      {"deque", "deque<int> none; volatile int read = none.front();", "front, back, top or pop"}};
  for (const auto& [header, code, cause] : cases) {
    const Seen result = with_added(header, code, GetParam().second, {"--input", first_sample});
    EXPECT_TRUE(passes(result));
    EXPECT_TRUE(tells(result, "a.cc:18: " + cause));
    EXPECT_FALSE(tells(result, "didn't finish"));
  }
}

// A recent libc++ tells of a failed check in this way.
TEST(CheckedBuild, KeepsTheLibrarysReasonAfterAPassWithClang) {
  if (lacks_sanitizers("clang")) GTEST_SKIP() << "clang with sanitizers is not installed";
  const std::string fails_a_check = R"(if (__has_feature(address_sanitizer))
fputs("sort.h:9: libc++ Hardening assertion !c(a, b) failed: Comparator is bad\n", stderr), abort();)";
  const Seen result = with_added("cstdlib", fails_a_check, "clang++", {"--input", first_sample});
  EXPECT_TRUE(passes(result));
  EXPECT_TRUE(tells(result, "a.cc:19: the library's check failed: Comparator is bad"));
}

TEST_P(Checks, SayWhenAsanCannotStart) {
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
  GTEST_SKIP() << "the address space can't be limited here";
#endif
  const Command limited = {"CC=" + GetParam().first, "sh", "-c", R"(ulimit -v 4000000; exec "$@")",
                           "sh"};
  const std::string why = "ASan couldn't get the memory that it needs";
  for (const char* body : {"puts(\"7\");", "return 3;"})
    EXPECT_TRUE(fails_with(judge_source("a.c", in_c(body), limited), why));
  const Seen pass = judge_source("a.c", in_c("puts(\"2\");"), limited);
  EXPECT_TRUE(passes(pass));
  EXPECT_TRUE(tells(pass, why + ", as under ulimit -v; the pass stands\n"));
}

TEST(CheckedBuild, GivesTheSameVerdictsWithLibcxx) {
  const std::string compiler = "clang++ -stdlib=libc++";
  if (judge_source("a.cpp", right(".cpp"), {"CXX=" + compiler}).status != 0)
    GTEST_SKIP() << "clang++ with libc++ is not installed";
  const auto verdict = [&](const char* header, const char* code) {
    return with_added(header, code, compiler, {"--input", first_sample});
  };
  for (const Seen& result : {verdict("array", "static array<int, 5> a; volatile int read = a[n];"),
                             verdict("vector", "vector<int> v(n); v.reserve(99); v[n] = 1;")})
    EXPECT_TRUE(fails_with(result, "bad index: line 18"));
  EXPECT_TRUE(passes(verdict("vector", "vector<int> v(n); sort(&v[0], &v[n]);")));
  EXPECT_TRUE(passes(verdict(
      "deque", "deque<int> d(n); int& x = d.back(); d.pop_back(); volatile int read = x;")));
}

}  // namespace
}  // namespace running
