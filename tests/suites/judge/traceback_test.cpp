#include "judge/solution/traceback.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"

namespace judge {
namespace {

// As "3 IndexError", for a source of ten lines.
std::string thrown(const std::string& name, const std::string& err) {
  const std::optional<LineAtFault> found =
      last_exception(err, language_of_file(name)->traces, name, 10);
  return found ? std::to_string(found->line) + ' ' + found->cause : "";
}

const std::string from_python = R"(Traceback (most recent call last):
  File "Main.py", line 9, in <module>
    search()
  File "/home/Main.py", line 4, in search
    print('File "Main.py", line 1', heappop(q))
  File "/lib/NotMain.py", line 2, in heappop
TypeError: no <
)";

const std::string from_java =
    "Exception in thread \"main\" java.lang.ClassCastException: no\n"
    "\tat java.base/java.util.PriorityQueue.add(PriorityQueue.java:2)\n"
    "\tat Main.search(Main.java:4)\n\tat Main.main(Main.java:9)\n";

const std::string node_stack =
    "Error: ENOENT\n    at open (node:fs:2:1)\n    at Main.js:4:1\n    at f (Main.js:9:1)\n";
const std::string from_node = "node:fs:448\n  return open();\n  ^\n\n" + node_stack;

TEST(Traceback, GivesTheUsersInnermostLineAndTheException) {
  const std::string log = "at Main.java:1\n  File \"Main.py\", line 1\n^\nno newline";
  EXPECT_EQ(thrown("Main.py", log + from_python), "4 TypeError: no <");
  EXPECT_EQ(thrown("Main.java", log + from_java), "4 java.lang.ClassCastException: no");
  EXPECT_EQ(thrown("Main.js", log + from_node), "4 Error: ENOENT");
  EXPECT_EQ(thrown("Main.js", "Main.js:3\nthrow 'empty'\n^\nempty\n(Use ...)\n"), "3 empty");
}

TEST(Traceback, FollowsAChainToTheLastExceptionWithAUsersLine) {
  EXPECT_EQ(
      thrown("Main.py", replaced(from_python, "line 4", "line 5") + "\nDuring\n\n" + from_python),
      "4 TypeError: no <");
  EXPECT_EQ(thrown("Main.java", from_java + "Caused by: A: b\n\tat Main.<clinit>(Main.java:2)\n"),
            "2 A: b");
  EXPECT_EQ(thrown("Main.java", from_java + "Caused by: A: b\n\t... 2 more\n"),
            "4 java.lang.ClassCastException: no");
}

TEST(Traceback, SkipsCodeThatKotlinInlined) {
  EXPECT_EQ(
      thrown("Main.kt", "Exception in thread \"main\" A\n\tat f(Main.kt:11)\n\tat g(Main.kt:10)\n"),
      "10 A");
}

TEST(Traceback, CountsOneThatAProgramCaughtAndPrinted) {
  EXPECT_EQ(thrown("Main.py", "Exception in thread Thread-1:\n" + from_python),
            "4 TypeError: no <");
  EXPECT_EQ(thrown("Main.java", from_java.substr(from_java.find("java.")) + "1 2 0\n"),
            "4 java.lang.ClassCastException: no");
  EXPECT_EQ(thrown("Main.js", "v\n>\n^\n" + node_stack), "4 Error: ENOENT");
}

TEST(Traceback, IsNoPrintOfAStackOrOfTheWordError) {
  const std::string python_stack = "  File \"Main.py\", line 1\nValueError\n";
  const std::string console_trace = "Trace\n    at Main.js:2:1\n";
  EXPECT_EQ(thrown("Main.py", python_stack), "");
  EXPECT_EQ(thrown("Main.py", from_python + python_stack), "4 TypeError: no <");
  EXPECT_EQ(thrown("Main.java", "java.lang.Exception: Stack trace\n\tat f(Main.java:2)\n"), "");
  EXPECT_EQ(thrown("Main.java", "Error: no route at all\n"), "");
  EXPECT_EQ(thrown("Main.js", console_trace), "");
  EXPECT_EQ(thrown("Main.js", "Error: no route\n" + console_trace), "");
  EXPECT_EQ(thrown("Main.js", "Error: a\n    at node:fs:2\n" + console_trace), "0 Error: a");
  EXPECT_EQ(thrown("Main.cpp", from_java), "");
}

}  // namespace
}  // namespace judge
