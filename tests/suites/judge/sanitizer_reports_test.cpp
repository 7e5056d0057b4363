#include "judge/checks/sanitizer_reports.hpp"

#include <gtest/gtest.h>

#include "judge/base/text.hpp"
#include "judge/checks/headers.hpp"

namespace judge {
namespace {

SanitizerReports read(const std::string& printed) {
  const Solution source({"", std::string(9, '\n')}, *language_of_file("a.cpp"));
  return sanitizer_reports_in({{{}, "", replaced(printed, "Main.c", "Main.cpp")}}, source);
}

std::string faults_of(const std::string& printed) {
  std::string text;
  for (const SanitizerReport& report : read(printed))
    text += std::to_string(report.at_fault.line) + ' ' + report.at_fault.cause + ';';
  return text;
}

TEST(SanitizerReport, NeedsTheUsersLineInItsOwnStack) {
  const std::string start =
      "Main.c:1 debug\n==1==ERROR: heap-buffer-overflow on 0x1\n #0 lib.h:2\n";
  EXPECT_EQ(faults_of(start + " #1 Main.c:7\n #2 Main.c:9"),
            "7 this reads or writes outside an array;");
  EXPECT_EQ(faults_of(start + "\nallocated by:\n #1 Main.c:7"), "");
  EXPECT_EQ(faults_of("lib.h:2:1: runtime error: one\nMain.c:7:1: runtime error: two"), "7 two;");
}

TEST(SanitizerReport, SaysEachCauseInPlainWords) {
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
      {ubsan + "index 7 out of bounds for type 'Row[7]' (aka 'int[7][4]')",
       "for int[7][4], whose indices are 0 to 6;"},
      {ubsan + "index 7 out of bounds for type 'int [*][*]'", "for int[*][*];"},
      {asan + "ABRT\n #0 " + empty_container_frame, "on an empty container"},
      {asan + "container-overflow on address", "past a vector's size"},
      {"lib.h:9: libc++ Hardening assertion !c(a, b) failed: Comparator is bad\n" + asan + "ABRT",
       "7 the library's check failed: Comparator is bad;"},
      {"after throwing an instance of 'std::bad_alloc'\n" + asan + "ABRT", "with 'std::bad_alloc'"},
      {"Main: Assertion `!q.empty()' failed.\n" + asan + "ABRT\n #0 __assert_fail",
       "it aborts here"},
      {asan + "heap-buffer-overflow on address", "7 this reads or writes outside an array;"},
      {asan + "stack-overflow on address", "7 a local array"},
      {asan + "stack-overflow on address\n #20 f", "7 the recursion"},
      {asan + "heap-use-after-free", "what is gone"},
      {asan + "stack-use-after-scope", "what is gone"},
      {asan + "ABRT", "it aborts here"},
      {asan + "attempting free on address which was not malloc()-ed", "7 this frees what"},
      {asan + "negative-size-param", "a bad pointer or size"},
      {asan + "SEGV", "a bad pointer"}};
  for (const auto& [report, cause] : cases) {
    const std::string text = faults_of(report + "\n #1 Main.c:7");
    EXPECT_TRUE(contains(text, cause)) << report << '\n' << text;
  }
}

std::vector<CheckedFault> faults_left(const std::string& index, const std::string& type,
                                      const std::string& from_asan = "") {
  const SanitizerReports reports = read("Main.c:7:1: runtime error: index " + index +
                                        " out of bounds for type '" + type + "'\n" + from_asan);
  std::vector<CheckedFault> faults;
  for (const SanitizerReport& report : settled(reports)) faults.push_back(report.fault);
  return faults;
}

TEST(SanitizerReport, IsABadIndexByUbsanAloneOnlyAtTheSizeOfTheLastDimension) {
  for (const char* type : {"int [4]", "int[4]", "const unsigned char[4]", "long long int [4]"})
    EXPECT_EQ(faults_left("4", type), std::vector{CheckedFault::bad_index}) << type;
  for (const char* type : {"int [4][4]", "Row[4]' (aka 'int[4][9]", "int [*][*]"})
    EXPECT_EQ(faults_left("4", type), std::vector{CheckedFault::end_of_rows}) << type;
  for (const char* type : {"array [4]", "const std::array<int, 9>[4]", "ll [4]", "struct Cell[4]",
                           "pair<int, int>[4]"})
    EXPECT_EQ(faults_left("4", type), std::vector{CheckedFault::end_of_elements}) << type;
  for (const char* type : {"int [3]", "int [*]", "int [3][4]"})
    EXPECT_EQ(faults_left("4", type), std::vector{CheckedFault::high_index}) << type;
  EXPECT_EQ(faults_left("-1", "int [4]"), std::vector{CheckedFault::negative_index});
}

TEST(SanitizerReport, IsABadIndexWhereMemoryWasTouchedOnTheSameLine) {
  for (const char* index : {"-1", "99"}) {
    for (const std::string what : {"global-buffer-overflow", "SEGV"}) {
      const std::string report = "==1==ERROR: " + what + " on 0x1\n #0 Main.c:";
      EXPECT_EQ(faults_left(index, "int [4]", report + '7').size(), 2U);
      EXPECT_EQ(faults_left(index, "int [4]", report + '7').front(), CheckedFault::bad_index);
    }
  }
  const std::string elsewhere = "==1==ERROR: SEGV on 0x1\n #0 Main.c:8";
  EXPECT_EQ(faults_left("99", "int [4]", elsewhere),
            (std::vector{CheckedFault::high_index, CheckedFault::bad_pointer}));
}

TEST(SanitizerReport, IsNoBadIndexWithoutAReadOrAWrite) {
  const auto with = [](const std::string& report) {
    return faults_left("4", "int [4][4]", report + "\n #0 Main.c:7").front();
  };
  const auto no_space = [&](const std::string& use) {
    return with("Main.c:7:9: runtime error: " + use + " address 0x1 with insufficient space for");
  };
  EXPECT_EQ(no_space("load of"), CheckedFault::bad_index);
  EXPECT_EQ(no_space("store to"), CheckedFault::bad_index);
  EXPECT_EQ(no_space("reference binding to"), CheckedFault::end_of_rows);
  EXPECT_EQ(with("==1==ERROR: AddressSanitizer: attempting free on address"),
            CheckedFault::end_of_rows);
  EXPECT_EQ(with("==1==ERROR: AddressSanitizer: bad parameters to"), CheckedFault::end_of_rows);
  EXPECT_EQ(faults_of("Main.c:7:9: runtime error: member call on 0x1 with insufficient space for"),
            "");
}

}  // namespace
}  // namespace judge
