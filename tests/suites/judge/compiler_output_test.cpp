#include "judge/checks/compiler_output.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"

namespace judge {
namespace {

std::string listed(const LinesAtFault& causes) {
  std::string text;
  for (const auto& [line, cause] : causes) text += std::to_string(line) + ' ' + cause + ';';
  return text;
}

TEST(LineAtFault, GoesToTheUsersLineThatLedToAHiddenError) {
  const std::string included = "In file included from Main.cpp:1:\n";
  const std::string error = "lib.h:9:1: error: bad\n";
  const std::string own = "Main.cpp:5:1: error: bad\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {included + "Main.cpp: In function 'f':\nMain.cpp:4:2:   required from here\n" + error,
       "4 bad;"},
      {included + error + "Main.cpp:4:2: note: in instantiation\n", "4 bad;"},
      {included + error, "1 bad;"},
      {"Main.cpp:4:2:   required from here\n\n" + own, "5 bad;"},
      {included + own, ""},
      {"", ""}};
  for (const auto& [message, causes] : cases)
    EXPECT_EQ(listed(hidden_error(message, "Main.cpp", 2)), causes) << message;
  EXPECT_EQ(listed(hidden_error("Main.js:1\nf(' error: '\n^\n\nSyntaxError: a", "Main.js", 9)), "");
}

TEST(FirstError, IsFoundInEachLanguage) {
  const std::vector<std::tuple<std::string, std::string, std::string>> cases = {
      {"Main.cpp", "Main.cpp: In function 'f':\nMain.cpp:5:1: error: a\nMain.cpp:6:1: error: b",
       "5 a;"},
      {"Main.c", "Main.c:1:10: fatal error: x.h: No such file", "1 x.h: No such file;"},
      {"Main.c",
       "ld: in function `_start':\n(.text+0x17): undefined reference to `main'\ncollect2: error: "
       "ld returned 1",
       "0 undefined reference to `main';"},
      {"Main.java", "Main.java:3: error: ';' expected\n", "3 ';' expected;"},
      {"Main.py",
       "*** Error compiling 'Main.py'...\n  File \"Main.py\", line 7\n    print(' error: "
       "'\nSyntaxError: open",
       "7 SyntaxError: open;"},
      {"Main.py", "*** Error compiling 'Main.py'...\nSorry: TabError: mixed (Main.py, line 2)",
       "2 Sorry: TabError: mixed (Main.py, line 2);"},
      {"Main.js", "Main.js:4\nthrow new Error('x'\n^\n\nSyntaxError: missing )\n    at f",
       "4 SyntaxError: missing );"},
      {"Main.js", "Main.js:2\nf(\"a error: \" n);\n  ^^^^^^^^^^^\n\nSyntaxError: missing )\n",
       "2 SyntaxError: missing );"},
      {"Main.js", "Main.js:1\nTypeError: (\n      \n\nSyntaxError: Unexpected end\n",
       "1 SyntaxError: Unexpected end;"},
      {"Main.java",
       "Main.java:2: warning: old\nnew Integer(\" error: \");\n^\nMain.java:3: error: a\n", "3 a;"},
      {"Main.cpp",
       "a.o: in function `main':\nMain.cpp:(.text+0xa): relocation truncated to fit: `a'\n"
       "Main.cpp:(.text+0xf): relocation truncated to fit: `b'\ncollect2: error: ld returned 1 "
       "exit status",
       "0 relocation truncated to fit: `a';"},
      {"Main.c",
       "/usr/bin/ld: a.o: in function `f':\nMain.c:(.text+0x1): warning: `gets' is dangerous\n"
       "/usr/bin/ld: cannot find -lm\nclang: error: linker command failed with exit code 1",
       "0 cannot find -lm;"},
      {"Main.c",
       "Undefined symbols for architecture arm64:\n  \"_f\", referenced from:\nld: symbol(s) not "
       "found\n"
       "clang: error: linker command failed",
       "0 Undefined symbols for architecture arm64:;"},
      {"Main.c", "collect2: error: ld returned 1 exit status", "0 ld returned 1 exit status;"},
      {"Main.c", "out of luck\nreally", "0 out of luck;"},
      {"Main.c", "", "0 ;"}};
  for (const auto& [name, message, error] : cases)
    EXPECT_EQ(listed({first_error(message, name)}), error);
}

TEST(LineAtFault, TakesADoubtfulWarningOnlyWithEvidenceAndAFirstUseThatReads) {
  const std::string doubt = "Main.c:1:5: warning: ‘x’ may be used uninitialized";
  const std::string sure =
      "lib.h:9:5: warning: 'x' is used uninitialized\nMain.c:1:5: note: 'x' was declared here";
  const std::vector<std::tuple<std::string, std::string, bool, std::size_t>> cases = {
      {doubt, "xx = x1;\nx = min(x, 1);", true, 2},
      {doubt, "if (x == 1) x = 2;", true, 2},
      {doubt, "y = x == 1;", true, 2},
      {doubt, "x = min(x, 1);", false, 0},
      {doubt, "x = 1; y = x;", true, 0},
      {doubt, "x.row = 1;", true, 0},
      {doubt, "x[0] = 1;", true, 0},
      {"Main.c:1:5: warning: 'x' is used uninitialized whenever 'if' is false", "x++;", false, 0},
      {sure, "x++;", false, 2},
      {sure, "y = x.row;", false, 2},
      {"Main.c:1:5: warning: unused variable 'x'", "", true, 0}};
  const auto unset = [](const std::string& warning, const std::string& code, bool doubts) {
    return unset_variable(warning, {{"", code}, *language_of_file("a.c")}, doubts);
  };
  for (const auto& [warning, code, doubts, count] : cases)
    EXPECT_EQ(unset(warning, "int x;\n" + code, doubts).size(), count) << warning << code;
  EXPECT_EQ(unset(sure, "int x; x++;", false).back().line, 0U);  // shown once
}

}  // namespace
}  // namespace judge
