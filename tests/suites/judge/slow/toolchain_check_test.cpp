// Set-ups that must change no verdict, and one that the tools are blamed for.
#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Tools, OfNodeIgnoreAWishForColour) {
  if (lacks("node")) GTEST_SKIP() << "node is not installed";
  EXPECT_TRUE(passes(judge_source("a.js", right(".js"), {"FORCE_COLOR=1"})));
}

TEST(Tools, OfJavaIgnoreOptionsThatStopTheJvm) {
  if (lacks("javac")) GTEST_SKIP() << "javac is not installed";
  EXPECT_TRUE(passes(judge_source("a.java", right(".java"), {"JAVA_TOOL_OPTIONS=-XX:+UseG1GC"})));
}

TEST(Tools, AreBlamedForAHandInstalledHeaderThatIsBroken) {
  if (lacks("g++") || lacks("clang++")) GTEST_SKIP() << "g++ or clang++ is not installed";
  const Desk include;
  std::filesystem::create_directory(include.path / "bits");
  include.put("bits/stdc++.h", "#include <no_such_header>\n");
  const std::string path = "CPLUS_INCLUDE_PATH=" + include.path.string();
  for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
    const Seen result = judge_source("a.cpp", "#include <bits/stdc++.h>\n", {path, compiler});
    EXPECT_EQ(Seen(result.status, result.out, ""), Seen(2, "", ""));
    EXPECT_TRUE(tells(result, "no_such_header"));
    EXPECT_TRUE(fails_with(judge_source("a.cpp", "#include <no_such_header>\n", {path, compiler}),
                           "compile error"));
  }
}

}  // namespace
}  // namespace running
