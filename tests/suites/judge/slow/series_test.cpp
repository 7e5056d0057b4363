#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Series, FindsOnGeneratedBoardsWhatTheSamplesMiss) {
  const Seen result = judge({"--boards", "30"}, {stand_in_path, "wrong-at-17"});
  EXPECT_TRUE(fails_with(result, " to 17x17)"));
  EXPECT_TRUE(fails_with(result, "first failed on generated board "));
}

TEST(Series, PassesTheSolversOwnSourceOn300Boards) {
  if (lacks("c++")) GTEST_SKIP() << "c++ is not installed";
  const Seen result = run_in("", {judge_path, "--time-limit=20", project_folder + "/src/main.cpp"});
  EXPECT_TRUE(ends_with_status(0, result, "all 300 boards passed\n"));
  EXPECT_FALSE(tells(result, "luck"));
  EXPECT_FALSE(tells(result, "the checks"));
}

TEST(Series, GivesTheSlowestBoardAndThePeakOfAllBoards) {
  const std::string second = fixed_sample("02-adjacent-doors");
  const std::string script =
      R"(read n; [ $n = 5 ] && echo 2 && exit; "$0" works; echo '2 ## ..' | tr ' ' '\n' | "$0" hogs)";
  const std::string err =
      run_in("", patient_judge + Command{"--memory-limit=999", "--input", second, "--input",
                                         first_sample, "--", "sh", "-c", script, stand_in_path})
          .err;
  EXPECT_GE(std::stod(::judge::after(err, "slowest on input " + second + ", ")), 0.25) << err;
  EXPECT_GE(std::stod(::judge::after(err, "peak memory ")), 200) << err;
}

}  // namespace
}  // namespace running
