// Wrong programs as students write them, with real tools. Each gets the hints listed, and no other.
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

struct Wrong {
  std::string mistake, file, source, hints;
  std::string end = {};  // within the report's last eight lines
};

void expect_hints(const std::vector<Wrong>& programs, const Command& variables = {}) {
  for (const auto& [mistake, file, source, hints, end] : programs) {
    const Desk desk;
    desk.put(file, source);
    const Seen result = desk.run(with_variables(variables) + patient_judge + Command{file});
    SCOPED_TRACE(mistake + '\n' + result.out);
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(hints_in(result.out), hints);
    EXPECT_TRUE(::judge::contains(last_lines(result.out, 8), end));
  }
}

TEST(Hints, ForARunThatOnlyWaits) {
  const Seen result = judge({"--time-limit=0.05"}, {"sh", "-c", "read n; sleep 100"});
  EXPECT_EQ(hints_in(result.out), "waiting");
}

TEST(Hints, InPython) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const auto with = [](const char* part, const char* instead) {
    return student(".py", part, instead);
  };
  expect_hints(
      {{"a plain queue", "a.py", with("appendleft", "append"), "print"},
       {"one mark a cell", "a.py",
        with("seen.add((x, y, d))", "seen.update((x, y, k) for k in range(4))"), "print"},
       {"turns anywhere", "a.py", with("== '!'", "!= '#'"), "print"},
       {"silence for no route", "a.py",
        ::judge::replaced(with("range(4)", "range(2)"), "print(-1)", "pass"), "print"},
       {"debug prints", "a.py", with("    seen.add", "    print(x, y); seen.add"), "stdout"},
       {"a file", "a.py", with("n = int", "sys.stdin = open('input.txt'); n = int"),
        "stdin exception", "a.py:4: FileNotFoundError"},
       {"a typo before reading", "a.py", with("import deque", "import dequeue"), "exception",
        "a.py:3: ImportError"},
       {"a bad bound", "my bfs.py", with("x < n", "x <= n"), "exception",
        "my bfs.py:19: IndexError: list index out of range\n    if not (0 <= x <= n and"},
       {"recursion", "a.py",
        "input()\ndef a(): b()\ndef b(): a()\nprint(*range(99), sep='\\n')\na()", "exception",
        ": RecursionError"},
       {"objects in a heap", "a.py",
        "import heapq\nq = [(0, object())]\nheapq.heappush(q, (0, object())) # \xB0\xC5\r\n",
        "exception", "a.py:3: TypeError"},
       {"a library's own frames", "a.py", "import queue\nq = queue.Queue()\nq.get_nowait()",
        "exception", "a.py:3: _queue.Empty"},
       {"a thread", "a.py",
        "import threading\ndef f():\n    input()[9]\nthreading.Thread(target=f).start()", "caught",
        "a.py:3: IndexError"},
       {"a handled exception", "a.py",
        "import traceback\ntry: input()[9]\nexcept: traceback.print_exc()", "caught",
        "a.py:2: IndexError"},
       {"a comment", "a.py", "input()[9] # no logging here; goal is the exit door", "exception",
        "a.py:1: IndexError"}});
}

TEST(Hints, FromAPythonLog) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const auto logged = [](const Command& edits) {
    std::string source = student(".py", "q.popleft()",
                                 "q.popleft(); print('pop', (x + 1, y + 1), c, file=sys.stderr)");
    for (std::size_t i = 0; i < edits.size(); i += 2)
      source = edited(source, edits[i], edits[i + 1]);
    return source;
  };
  const Command any_door = {"(x, y) == goal", "g[x][y] == '#'"};
  const Command default_0 = {"print(-1)", "print(0)"};
  const Command checks_after_the_pop = {
      "    if not (0 <= x < n and 0 <= y < n) or g[x][y] == '*':\n        continue\n",
      "",
      "    if (x, y) == goal",
      "    if not (0 <= x < n and 0 <= y < n) or g[x][y] == '*': continue\n    if (x, y) == goal",
      "if g[x][y] == '!'",
      "if 0 <= x < n and 0 <= y < n and g[x][y] == '!'"};
  expect_hints(
      {{"a plain queue", "a.py", logged({"appendleft", "append"}), "log order marks"},
       {"any door", "a.py", logged(any_door), "log doors goal", "its first pop, \"pop ("},
       {"no test for a negative index", "a.py",
        logged(any_door + Command{"== '#':", "== '#' and (x, y) != (sx, sy):", "0 <= ", "-n <= "}),
        "reading edges"},
       {"no test for the last row", "a.py", logged({"x < n", "x < n - 1"}), "reading edges"},
       {"the goal's row and column swapped", "a.py", logged({"(x, y) == goal", "(y, x) == goal"}),
        "log stopped goal"},
       {"a stack, and no end where there is no route", "a.py",
        logged({"q.popleft()", "q.pop()", "q.appendleft", "q.append", "seen.add((x, y, d))",
                "seen.add((x, y, d, c))", "(x, y, d) in seen", "(x, y, d, c) in seen or c > 9",
                "print(-1)", "while True: pass"}),
        "log order"},
       {"an empty row first", "a.py",
        logged({"g = [", "g = ['*' * n] + [", "(sx, sy), goal = [",
                "n += 1; g = [row + '*' for row in g]\n(sx, sy), goal = [", "print(c)",
                "print(c + 1)"}),
        "log reading"},
       {"one way out, and 0 for no route", "a.py", logged(default_0 + Command{"range(4)", "[0]"}),
        "log goal pushes step", "the first pushes"},
       {"the same, with pops off the board", "a.py",
        logged(default_0 + checks_after_the_pop + Command{"range(4)", "[0]"}),
        "log goal pushes step", "the first pushes"},
       {"only right turns", "a.py", logged({"(d + 3)", "(d + 1)"}), "log step", "with a turn at"}});
}

TEST(Hints, ForAPythonCommand) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const Desk desk;
  desk.put("mine.py", "\ninput()[9]");
  const auto report = [&](const char* script) {
    return desk.run(patient_judge + Command{"--", "python3", script}).out;
  };
  EXPECT_EQ(last_lines(report("mine.py"), 2),
            "  mine.py:2: IndexError: string index out of range\n    input()[9]\n");
  EXPECT_EQ(hints_in(report("typo.py")), "");
}

TEST(Hints, InNode) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  const std::string reads = "const rows = require('fs').readFileSync('/dev/stdin', 'utf8');\n";
  expect_hints({{"no route", "a.js", reads, "print"},
                {"a file", "a.js", ::judge::replaced(reads, "/dev/stdin", "input.txt"),
                 "stdin exception", "a.js:1: Error: ENOENT"},
                {"a bad row", "a.js", reads + "console.trace();\nrows[99][0];", "exception",
                 "a.js:3: TypeError"},
                {"a thrown string", "a.js", reads + "throw 'empty';", "exception", "a.js:2: empty"},
                {"a logged error", "a.js", reads + "console.error(new Error('x'));", "caught",
                 "a.js:2: Error: x"}});
}

TEST(Hints, InJava) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  const auto with = [](const std::string& body) {
    return "import java.util.*;\npublic class Bfs { public static void main(String[] a) throws "
           "Exception {\n" +
           body + "\n} }";
  };
  const std::string reads = "new Scanner(System.in).next();\n";
  expect_hints({{"objects in a heap", "Bfs.java",
                 with(reads + "new PriorityQueue<int[]>().add(new int[1]);"), "exception",
                 "Bfs.java:4: java.lang.ClassCastException"},
                {"a file", "Bfs.java", with(R"(new java.io.FileReader("input.txt");)"),
                 "stdin exception", "Bfs.java:3: java.io.FileNotFoundException"},
                {"a caught exception", "Bfs.java",
                 with(reads + "try { a[9] = null; } catch (Exception e) { e.printStackTrace(); }"),
                 "caught", "Bfs.java:4: java.lang.ArrayIndexOutOfBoundsException"},
                {"no main", "Bfs.java", "class Main {}", ""}});
}

TEST(Hints, InKotlin) {
  if (lacks("kotlinc")) GTEST_SKIP() << "kotlinc is not installed";
  expect_hints({{"an empty deque", "bfs.kt",
                 "fun main() {\n  readLine()\n  ArrayDeque<Int>().removeFirst()\n}", "exception",
                 "bfs.kt:3: java.util.NoSuchElementException"}});
}

TEST(Hints, InCpp) {
  if (lacks("g++") || lacks("clang++")) GTEST_SKIP() << "g++ or clang++ is not installed";
  const auto with = [](const char* part, const char* instead) {
    return student(".cc", part, instead);
  };
  for (const char* compiler : {"CXX=g++ -g", "CXX=clang++"}) {
    expect_hints(
        {
            {"a file", "a.cc", with("cin >> n;", R"(freopen("input.txt", "r", stdin); cin >> n;)"),
             "aside unread line"},
            {"a negative direction", "a.cc", with("(d + 3) % 4", "(d - 1) % 4"), "aside line",
             "a.cc:27: index -1"},
            {"turns anywhere", "a.cc", with("!= '!'", "== '#'"), "print"},
            {"only right turns", "a.cc", with(", (d + 3) % 4", ""), "print"},
            {"output to a file", "a.cc",
             with("cin >> n;", R"(freopen("out.txt", "w", stdout); cin >> n;)"), "file",
             "the file out.txt"},
            {"an ifstream", "a.cc",
             "#include <fstream>\nint main() { std::ifstream in(\"in.txt\"); }", "stdin"},
            // It must crash, so the index lands 4 GB away: the heap may lie at 1 GB.
            {"a bad index before reading", "a.cc",
             "int a[2];\nint main(int n, char**) { a[n << 30] = 1; }", "unread line",
             "a.cc:2: index"},
        },
        {compiler});
  }
}

// The library cuts the word to fit, so the checks see nothing.
TEST(Hints, ForARowOf50) {
  if (lacks("g++")) GTEST_SKIP() << "g++ is not installed";
  const std::string source = student(".cc", "string g[50];", "char g[50][50];");
  expect_hints({{"C++20's cin", "a.cc",
                 edited(source, "int best = 1e9;",
                        "int best = 1e9; if (door.size() < 2) return puts(\"-1\") < 0;"),
                 "arrays"}},
               {"CXX=g++ -std=c++20"});
}

// Does as the report says, in a program that keeps its state in fields. It pops the first door of
// the statement's sample or, on the only board above N=9, of the simple board, and never leaves it.
TEST(Hints, GiveAStatementThatWorksInEachLanguage) {
  const std::string in_c =
      "struct { int r, c, cnt; } cur = {0, 3, 0};\n"
      "int main() { if (getchar() == '1') cur.r = 6, cur.c = 0; @ }";
  const std::map<std::string, std::string> programs = {
      {"a.c", "#include <stdio.h>\n" + in_c},
      {"a.cpp", "#include <iostream>\n" + in_c},
      {"a.py",
       "from sys import stdout\nprint = stdout.write\nclass cur: r, c, cnt = 0, 3, 0\n"
       "if int(input()) > 9: cur.r, cur.c = 6, 0\n@"},
      {"a.js",
       "const n = parseInt(require('fs').readFileSync(0));\n"
       "const cur = n > 9 ? {r: 6, c: 0, cnt: 0} : {r: 0, c: 3, cnt: 0}; @"},
      {"a.kt",
       "class S(val r: Int, val c: Int, val cnt: Int)\n"
       "fun main() { val cur = if (readLine()!!.toInt() > 9) S(6, 0, 0) else S(0, 3, 0); @ }"},
      {"a.java",
       "class Main { int r = 0, c = 3, cnt = 0; public static void main(String[] a) throws "
       "Exception { Main cur = new Main(); if (System.in.read() == '1') { cur.r = 6; cur.c = 0; } "
       "@ } }"}};
  for (const auto& [name, source] : programs) {
    const ::judge::Language& language = *::judge::language_of_file(name);
    if (lacks(language.tool)) continue;
    std::string statement = language.log_statement;
    for (const auto& [ours, theirs] :
         {std::pair("row", "cur.r"), {"column", "cur.c"}, {"cost", "cur.cnt"}})
      statement = ::judge::replaced(statement, ours, theirs);
    const Seen result = judge_source(name, ::judge::replaced(source, "@", statement));
    EXPECT_TRUE(fails_with(result,
                           "as far as row 1, column 4 with 0 mirrors, which is the starting "
                           "door,\nbut never has row 3, column 4."));
    EXPECT_TRUE(fails_with(result, "look at the steps between them"));
    EXPECT_TRUE(fails_with(result, "its stderr:\n  pop 1 4 0\n"));
  }
}

}  // namespace
}  // namespace running
