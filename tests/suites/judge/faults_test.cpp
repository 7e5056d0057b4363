#include "judge/checks/faults.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"
#include "judge/checks/subscripts.hpp"

namespace judge {
namespace {

std::string faults_of(const std::string& printed) {
  const Solution source({"", "\n\n\n\n\n\na[n] = 1;\n\n\n"}, *language_of_file("a.cpp"));
  std::string text;
  for (const Fault& fault : faults_in({{{}, "", replaced(printed, "Main.c", "Main.cpp")}}, source))
    text += std::to_string(fault.blame.line) + ' ' + fault.blame.cause + ';';
  return text;
}

TEST(Fault, NeedsTheUsersLineInItsOwnStack) {
  const std::string start =
      "Main.c:1 debug\n==1==ERROR: heap-buffer-overflow on 0x1\n #0 lib.h:2\n";
  EXPECT_EQ(faults_of(start + " #1 Main.c:7\n #2 Main.c:9"),
            "7 this reads or writes outside an array;");
  EXPECT_EQ(faults_of(start + "\nallocated by:\n #1 Main.c:7"), "");
  EXPECT_EQ(faults_of("lib.h:2:1: runtime error: one\nMain.c:7:1: runtime error: two"), "7 two;");
}

TEST(Fault, SaysEachCauseInPlainWords) {
  const std::string asan = "==1==ERROR: AddressSanitizer: ";
  const std::string ubsan = "lib.h:2:1: runtime error: ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {ubsan + "index -16843010 out of bounds for type 'int [4]'", "before it is set"},
      {ubsan + "signed integer overflow: -1431655766 * 2", "before it is set"},
      {ubsan + "index -6148914691236517206 out of bounds", "before it is set"},
      {ubsan + "index -72340172838076673 out of bounds", "before it is set"},
      {ubsan + "index 12297829382473034410 out of bounds", "before it is set"},
      {ubsan + "index 18374403900871474942 out of bounds", "before it is set"},
      {ubsan + "index 2863311529 out of bounds", "before it is set"},
      {ubsan + "index -16840000 out of bounds", "7 index -16840000"},
      {ubsan + "load of value 254, which is not a valid value", "before it is set"},
      {ubsan + "load of value 170, which is not a valid value", "before it is set"},
      {ubsan + "the end of a function without returning a value", "7 this function ends"},
      {ubsan + "division by zero", "7 division by zero;"},
      {"f: Assertion '!this->empty()' failed.\n" + asan + "ABRT", "on an empty container"},
      {"operator[](size_type): Assertion '__n < this->size()' failed.\n" + asan + "ABRT",
       "for its container"},
      {"libc++ assertion n < s failed: index out of bounds\n" + asan + "ABRT", "for its container"},
      {"lib.h:9: libc++ Hardening assertion !c(a, b) failed: Comparator is bad\n" + asan + "ABRT",
       "7 the library's check failed: Comparator is bad;"},
      {"f: Assertion 'lo <= hi' failed.\n" + asan + "ABRT", "check failed: lo <= hi;"},
      {asan + "ABRT\n #0 __glibcxx_assert_fail\n #1 vector::operator[](long)", "for its container"},
      {asan + "ABRT\n #0 __glibcxx_assert_fail\n #1 queue::front()", "on an empty container"},
      {"after throwing an instance of 'std::bad_alloc'\n" + asan + "ABRT", "with 'std::bad_alloc'"},
      {"Main: Assertion `!q.empty()' failed.\n" + asan + "ABRT\n #0 __assert_fail",
       "it aborts here"},
      {asan + "heap-buffer-overflow on address", "7 this reads or writes outside an array;"},
      {asan + "stack-overflow on address", "7 a local array"},
      {asan + "stack-overflow on address\n #20 f", "7 the recursion"},
      {asan + "heap-use-after-free", "what is gone"},
      {asan + "stack-use-after-scope", "what is gone"},
      {asan + "ABRT", "it aborts here"},
      {asan + "SEGV", "a bad pointer"}};
  for (const auto& [report, cause] : cases) {
    const std::string text = faults_of(report + "\n #1 Main.c:7");
    EXPECT_TRUE(contains(text, cause)) << report << '\n' << text;
  }
}

// The index is the size of an array of three dimensions, unless the case says otherwise.
TEST(Subscript, IsAnAccessOnlyWhereTheLineCanMeanNothingElse) {
  const std::vector<std::pair<Use, Lines>> cases = {
      {Use::access,
       {"a[n][c][d] = 1;", "if (x && a[n][c][0] > 1)", "b = min(a[n][c][0], a[n][c][1]);",
        "seen[0][best] = true; // &a[n][0]", "q.push({a[b[n]][c][d], 1});", "x &= a[n][c][d];"}},
      {Use::end,
       {"fill(&a[0][0][0], &a[N][0][0], 1);", "    & a[N][0][0],", "fill(a[0][0], a[N][0], 1);",
        "*min_element(&(a[0][0][0]), &(a[N][0][0]))"}},
      {Use::range, {"fill(&a[0][0][0], &a[N][N][4], 1);", "sort(&v[0], &v[n]);"}},
      {Use::doubtful,
       {"int& best = a[n][c][d];", "int* p = &s.a[n][c][d];", "CLEAR(a[i]);", "*(p + n) = 1;",
        R"(scanf("%d %d", &a[n][c][d], &b[n]);)"}}};
  for (const auto& [use, lines] : cases) {
    for (const std::string& line : lines)
      EXPECT_EQ(use_of({1, 0, true, 3}, {line, "#define CLEAR(a) fill(&a[0][0], &a[N][0], 0)"}),
                use)
          << line;
  }
  EXPECT_EQ(use_of({1, 0, false, 2}, {"fill(&a[0][0], &a[N + 1][0], 1);"}), Use::range);
  EXPECT_EQ(use_of({1, 17, false, 1}, {"fill(a[0], a[0] + n * n, 1);"}), Use::range);
}

}  // namespace
}  // namespace judge
