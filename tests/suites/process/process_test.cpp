#include "process/process.hpp"

#include <sys/resource.h>

#include <csignal>

#include "process/launcher.hpp"
#include "suites/running.hpp"

namespace running {
namespace {

using process::Ending;

process::Result run_stand_in(const std::string& behaviour, process::Limits limits = {}) {
  return process::run({stand_in_path, behaviour}, "2\n##\n..\n", limits);
}

TEST(Process, GivesTheInputAndKeepsBothOutputsAndTheStatus) {
  EXPECT_EQ(seen(process::run({"sh", "-c", "cat; echo $0 >&2; exit 3", "a;b"}, "in")),
            Seen(3, "in", "a;b\n"));
}

TEST(Process, SaysHowACommandEnded) {
  EXPECT_EQ(run_stand_in("killed").ending, Ending::signalled);
  EXPECT_EQ(run_stand_in("killed").code, SIGKILL);
  EXPECT_EQ(run_stand_in("floods").ending, Ending::flooded);
  EXPECT_EQ(run_stand_in("spins", {0.05, 8192, 200}).ending, Ending::out_of_time);
  EXPECT_EQ(run_stand_in("hangs", {30, 8192, 0.05}).ending, Ending::waited_too_long);
  EXPECT_THROW(process::run({"./no such program"}, ""), process::NotStarted);
}

TEST(Process, ChargesCpuTimeOfEveryThreadAndNoSleep) {
  EXPECT_EQ(run_stand_in("works", {0.2, 8192, 200}).ending, Ending::out_of_time);
  EXPECT_TRUE(process::run({"sleep", "0.3"}, "", {0.2, 8192, 200}).succeeded());
}

TEST(Process, TakesTheSystemsLimitOnCpuTimeForItsOwn) {
  EXPECT_EQ(process::run({"sh", "-c", "kill -XCPU $$"}, "").ending, Ending::out_of_time);
}

TEST(Process, GivesTheStatusOfAReturnOfMinus1As255) {
  EXPECT_EQ(run_stand_in("returns-minus-1").code, 255);
}

TEST(Process, IsNotChargedForTheMemoryOfItsCaller) {
  process::start_launcher();
  const std::vector<char> held(200 << 20, 'x');
  EXPECT_TRUE(process::run({"true"}, "", {30, 128}).succeeded());
  EXPECT_EQ(held.back(), 'x');
}

TEST(Process, RunsInItsFolderWhichIsAlsoItsTmpdir) {
  const process::TemporaryFolder folder;
  const std::string line = folder.path.string() + '\n';
  EXPECT_EQ(seen(process::run({"sh", "-c", "pwd -P; echo \"$TMPDIR\" >&2"},
                              process::temporary_file(""), {}, nullptr, folder.path)),
            Seen(0, line, line));
}

TEST(Process, GivesEveryThreadADeepStack) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  if (limit.rlim_max < 48 << 20) GTEST_SKIP() << "the hard limit is too low here";
  EXPECT_EQ(seen(run_stand_in("deep", {30, 128})), Seen(0, "0", ""));
#ifdef __GLIBC__  // elsewhere, a thread's stack has a fixed size
  for (const double megabytes : {128, 1'000'000})
    EXPECT_EQ(seen(run_stand_in("deep-thread", {30, megabytes})), Seen(0, "0", ""));
#endif
}

TEST(Process, SetsTheCoreLimitThatStopsAPipedHandler) {
  rlimit limit{};
  getrlimit(RLIMIT_CORE, &limit);
  if (limit.rlim_max == 0) GTEST_SKIP() << "the hard limit is 0 here";
  const char* const leave_it = "ASAN_OPTIONS=disable_coredump=0";  // or ASan would set it to 0
  EXPECT_EQ(process::run(with_variables({leave_it}) + Command{stand_in_path, "core-limit"}, "").out,
            "1");
}

TEST(Process, KeepsTheEndOfALongStderr) {
  const std::string err = run_stand_in("fails-at-length").err;
  EXPECT_LE(err.size(), 3U << 20U);
  EXPECT_EQ(err.substr(err.find('\n')), "\nRecursionError\n");
}

#ifdef __linux__  // which alone can watch a child

TEST(Process, StopsAChildThatTakesTooMuchMemory) {
  EXPECT_EQ(run_stand_in("hogs-in-a-child", {30, 128}).ending, Ending::out_of_memory);
}

TEST(Process, LeavesCpuTimeToItsOwnMeasure) {
  EXPECT_EQ(process::run({"sh", "-c", "[ $(ulimit -St) = $(ulimit -Ht) ]"}, "").code, 0);
}

TEST(Process, StopsAChildThatTakesTooMuchTime) {
  EXPECT_EQ(run_stand_in("works-in-a-child", {0.1, 8192, 200}).ending, Ending::out_of_time);
}

#endif

}  // namespace
}  // namespace running
