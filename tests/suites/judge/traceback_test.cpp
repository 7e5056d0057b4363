#include "judge/diagnose/traceback.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

// As "3 IndexError", for a source of ten lines that begins with `code`.
std::string thrown(const std::string& name, const std::string& err, int status = 1,
                   const std::string& code = "") {
  const Blames blames = uncaught_exception({{process::Ending::exited, status}, "", err},
                                           {"", code + std::string(10, '\n')}, name);
  return blames.empty() ? "" : std::to_string(blames.at(0).line) + ' ' + blames.at(0).cause;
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

TEST(Traceback, CountsInAThreadThatLeavesTheStatus0) {
  EXPECT_EQ(thrown("Main.py", "Exception in thread Thread-1:\n" + from_python, 0),
            "4 TypeError: no <");
  EXPECT_EQ(thrown("Main.java", from_java, 0), "4 java.lang.ClassCastException: no");
}

TEST(Traceback, IsNeverADebugPrint) {
  EXPECT_EQ(thrown("Main.py", "  File \"Main.py\", line 1\nValueError\n"), "");
  EXPECT_EQ(thrown("Main.py", from_python, 0), "");
  EXPECT_EQ(thrown("Main.py", from_python, 3), "");
  EXPECT_EQ(thrown("Main.py", from_python, 1, "traceback.print_exc(); sys.exit(1)"), "");
  EXPECT_EQ(thrown("Main.java", from_java.substr(from_java.find("java."))), "");
  EXPECT_EQ(thrown("Main.java", from_java, 0, "print(\"Exception in thread\")"), "");
  EXPECT_EQ(thrown("Main.js", "v\n>\n^\n" + node_stack), "");
  EXPECT_EQ(thrown("Main.js", from_node, 1, "log('Main.js:4'); process.exit(1)"), "");
  EXPECT_EQ(thrown("Main.cpp", from_java), "");
}

TEST(Traceback, IsBelievedWhereTheProgramCouldNotHaveStagedIt) {
  for (const char* code : {"import traceback; exit(); exit(0)", "sys.exit(1)"})
    EXPECT_EQ(thrown("Main.py", from_python, 1, code), "4 TypeError: no <") << code;
  EXPECT_EQ(thrown("Main.java", from_java, 0, "print(\"Main.java:1\")").substr(0, 2), "4 ");
}

}  // namespace
}  // namespace judge
