#include "suites/judging.hpp"

namespace running {
namespace {

struct Variables : Scripted {};

TEST_F(Variables, ReachAFileOnlyIfTheySayWhereToolsAreAndACommandAlways) {
  const Command set = {"env",          "PYENV_VERSION=1", "CONDA_PREFIX=1",
                       "PYTHONPATH=1", "LANGUAGE=1",      "ANY_OTHER=1"};
  desk.put("a.py", "echo $((PYENV_VERSION + CONDA_PREFIX))$PYTHONPATH$LANGUAGE$ANY_OTHER");
  EXPECT_TRUE(passes(desk.run(set + judging({"--input", first_sample, "a.py"}))));
  EXPECT_TRUE(fails_with(desk.run(set + judging({"--", "sh", "a.py"})), "got 2111"));
}

}  // namespace
}  // namespace running
