#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Series, FindsOnGeneratedBoardsWhatTheSamplesMiss) {
  const Seen result = judge({"--boards", "30"}, {STAND_IN, "wrong-at-17"});
  EXPECT_TRUE(fails_with(result, " to 17x17)"));
  EXPECT_TRUE(fails_with(result, "first failed on generated board "));
}

TEST(Series, PassesTheSolversOwnSourceOn300Boards) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = run_in("", {JUDGE, "--time-limit=20", SAMPLES_FOLDER "/../src/main.cpp"});
  EXPECT_TRUE(ends_with_status(0, result, "all 300 boards passed\n"));
  EXPECT_FALSE(tells(result, "luck"));
  EXPECT_FALSE(tells(result, "the checks"));
}

}  // namespace
}  // namespace running
