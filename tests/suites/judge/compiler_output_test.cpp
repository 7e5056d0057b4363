#include "judge/checks/compiler_output.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"

namespace judge {
namespace {

std::string listed(const Blames& blames) {
  std::string text;
  for (const auto& [line, cause] : blames) text += std::to_string(line) + ' ' + cause + ';';
  return text;
}

TEST(Blame, GoesToTheUsersLineThatLedToAHiddenError) {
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
  for (const auto& [message, blames] : cases)
    EXPECT_EQ(listed(hidden_error(message, "Main.cpp", 2)), blames) << message;
}

TEST(Blame, TakesADoubtfulWarningOnlyWithEvidenceAndAFirstUseThatReads) {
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
