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
  for (const std::string compiler : {"g++", "clang++"}) {
    const Command variables = {"CXX=" + compiler, "CPLUS_INCLUDE_PATH=" + include.path.string()};
    const Seen result = judge_source("a.cpp", "#include <bits/stdc++.h>\n", variables);
    EXPECT_EQ(result.status, 2);
    EXPECT_TRUE(tells(result, "no_such_header"));
    EXPECT_TRUE(fails_with(judge_source("a.cpp", "#include <no_such_header>\n", variables),
                           "compile error"));
  }
}

TEST(Tools, OfPythonIgnoreAFolderOfTheUsersModules) {
  if (lacks("python3")) GTEST_SKIP() << "python3 is not installed";
  const Desk mine;
  mine.put("heapq.py", "print('my exercise')");
  EXPECT_TRUE(passes(judge_source("a.py", right(".py"), {"PYTHONPATH=" + mine.path.string()})));
}

}  // namespace
}  // namespace running
