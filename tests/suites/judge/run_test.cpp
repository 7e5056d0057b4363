#include "judge/solution/run.hpp"

#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Runtime, GetsItsFlagsRightAfterItsNameInACommand) {
  const auto run_as = [](const Command& typed) {
    return ::judge::joined(::judge::Solution(typed).command({2, 128}), " ");
  };
  EXPECT_TRUE(
      ::judge::starts_with(run_as({"env", "A=1", "java", "Main"}), "env A=1 java -Xss512m "));
  EXPECT_TRUE(::judge::starts_with(run_as({"kotlin", "MainKt"}), "kotlin -J-Xss512m -J-"));
  EXPECT_FALSE(::judge::contains(run_as({"java", "-XX:+UseG1GC", "Main"}), "Serial"));
  EXPECT_EQ(run_as({"./a.js", "node"}), "./a.js node");
  EXPECT_EQ(run_as({"env", "-S", "node a.js"}), "env -S node a.js");
}

struct Node : Scripted {};

TEST_F(Node, GetsNoMoreStackThanTheSystemGives) {
  desk.put("a.js", R"(echo "${1#--stack-size=}")");
  const Command capped = {"sh", "-c", R"(ulimit -s 8192; exec "$@")", "sh"};
  EXPECT_TRUE(fails_with(desk.run(capped + judging({"a.js"})), "got 7680"));
}

}  // namespace
}  // namespace running
