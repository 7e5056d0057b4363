#include "judge/base/console.hpp"

#include <fcntl.h>

#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Progress, ShowsItsProgressAtATerminal) {
  const process::Descriptor screen(posix_openpt(O_RDWR | O_NOCTTY));
  ASSERT_EQ(grantpt(screen.number()), 0);
  ASSERT_EQ(unlockpt(screen.number()), 0);
  const std::string name = ptsname(screen.number());
  const process::Descriptor kept_open(open(name.c_str(), O_RDWR | O_NOCTTY));
  EXPECT_TRUE(passes(run_in("", Command{"sh", "-c", R"(exec "$@" 2>"$0")", name} + patient_judge +
                                    Command{"--input", first_sample, "--", mirror_path})));
  std::string shown;
  while (!::judge::contains(shown, "judged as")) shown += screen.read_some();
  EXPECT_TRUE(::judge::contains(shown, "\r\033[Kboard 1 of 1, 5x5\r\033[K")) << shown;
}

TEST(Progress, TellsTheTimeLeftFromThePaceSoFar) {
  EXPECT_EQ(::judge::time_left(0, 300, 0), "");
  EXPECT_EQ(::judge::time_left(100, 300, 10), ", about 20 s left");
  EXPECT_EQ(::judge::time_left(100, 2100, 15), ", about 5 min left");
}

TEST(Output, ThatFailsNeverLeavesStatus0) {
  const process::Descriptor read_only(open("/dev/null", O_RDONLY));
  const std::vector<std::pair<Command, int>> cases = {
      {{judge_path, "-h"}, 2},
      {patient_judge + Command{"--", mirror_path}, 2},
      {{judge_path, "--", "true"}, 1}};
  for (const auto& [command, status] : cases) {
    const process::Result result = process::run(command, read_only, patient_limits, &read_only);
    EXPECT_EQ(seen(result).status, status);
    EXPECT_EQ(result.err.substr(0, result.err.find("mirror-judge: found a failure")),
              "mirror-judge: can't write the output: Bad file descriptor\n");
  }
}

}  // namespace
}  // namespace running
