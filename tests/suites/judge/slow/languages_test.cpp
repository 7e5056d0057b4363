// C and C++ that Baekjoon's GCC takes must build with the user's compiler too.
#include "suites/judging.hpp"

namespace running {
namespace {

const std::string old_fashioned_c = R"(#include <stdlib.h>
int compare(int* a, int* b) { return *a - *b; }
nothing() { return; }
main() {
  int two[2] = {2, NULL};
  qsort(two, 2, sizeof(int), compare);
  nothing();
  printf("%d", two[1]);
})";

const std::string loose_cpp = R"(#include <iostream>
uint8_t from_iostream;
#include <bits/stdc++.h>
struct Cell { int row, column; };
int main() {
  register int row = 0;
  const Cell door{row, std::string("..#").find('#')};
  assert(std::deque<int>(1).size() == 1);
  std::cout << door.column;
})";

TEST(Dialect, OfBaekjoonBuildsWithTheDefaultCompilers) {
  if (lacks("cc") || lacks("c++")) GTEST_SKIP() << "cc or c++ is not installed";
  EXPECT_TRUE(passes(judge_source("a.c", old_fashioned_c)));
  EXPECT_TRUE(passes(judge_source("a.cpp", loose_cpp)));
}

// As on macOS.
TEST(Dialect, OfBaekjoonBuildsWithClangAndLibcxx) {
  const std::string compiler = "clang++ -stdlib=libc++";
  if (!process::run({"sh", "-c", compiler + " -x c++ -fsyntax-only -"}, "#include <map>")
           .succeeded()) {
    GTEST_SKIP() << "libc++ is not installed";
  }
  EXPECT_TRUE(passes(judge_source("a.c", old_fashioned_c, {"CC=clang"})));
  EXPECT_TRUE(passes(judge_source("a.cpp", loose_cpp, {"CXX=" + compiler})));
}

TEST(Dialect, KeepsAllOfALibrarysOwnBitsStdcxx) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const std::string source = R"(#include <bits/stdc++.h>
#ifdef __GLIBCXX__
std::jmp_buf only_there;
#endif
int main() { std::cout << 2; })";
  EXPECT_TRUE(passes(judge_source("a.cpp", source)));
}

TEST(Dialect, LeavesFreeTheNamesThatBaekjoonDoes) {
  if (lacks("g++")) GTEST_SKIP() << "g++ is not installed";
  const std::string source = R"(#include <cstdio>
#include <deque>
const int SIZE_MAX = 2;
typedef int uint8_t;
int main() { printf("%d", SIZE_MAX); })";
  EXPECT_TRUE(passes(judge_source("a.cpp", source, {"CXX=g++"})));
}

}  // namespace
}  // namespace running
