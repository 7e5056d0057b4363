#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>

#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Judge, AcceptsMirror) { EXPECT_EQ(judge({"--boards", "100"}, {MIRROR}), passed(100)); }

TEST(Judge, AllowsWhitespaceDebugOutputAndUnusedAddresses) {
  for (const char* behaviour : {"padded", "chatty", "reserves"}) {
    EXPECT_EQ(judge({}, {STAND_IN, behaviour}), passed(0)) << behaviour;
  }
}

TEST(Judge, ShowsTheBoardAndARightRoute) {
  EXPECT_EQ(judge({"--seed", "7"}, {STAND_IN, "first_arrival"}), Seen(1, R"(seed 7
wrong answer: expected 1, got 2
3
#!!
...
.!#

a right route, with 1 mirror:
   1 2 3
 1 #---\
 2 . . |
 3 . ! #

first failed on sample 11-first-arrival-is-not-cheapest

the fewest mirrors that light each cell, from row 1, column 1 (* wall, - dark):
    1  2  3
 1  0  0  0
 2  0  1  1
 3  0  1  1
)",
                                                                      ""));
}

TEST(Judge, ReachesEachVerdict) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"silent", "wrong answer: expected 0, got no output (shrunk from 5x5 to 2x2)\n"},
      {"garbled", R"(got "\x1B[2J\n\xFF")"},
      {"floods", "got more than 1 MiB of output"},
      {"fails", "crash: exit status 3 "},
      {"fails", "its stderr starts:\n  oh\\x07\n  no\n"},
      {"killed", "crash: killed by signal 9"},
      {"hogs", "memory limit: used more than 128 MB"},
  };
  for (const auto& [behaviour, text] : cases)
    EXPECT_TRUE(fails_with(judge({}, {STAND_IN, behaviour}), text));
  EXPECT_TRUE(fails_with(judge({"--time-limit", "0.1"}, {STAND_IN, "hangs"}),
                         "time limit: ran for more than 0.1 s"));
  EXPECT_TRUE(fails_with(judge({"--memory-limit", "0.5"}, {MIRROR}), "more than 0.5 MB"));
}

TEST(Judge, ShrinksOnlyWhileTheVerdictStaysTheSame) {
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "two-faults"}), "got -7 (shrunk from 5x5 to 4x4)"));
}

TEST(Judge, FindsOnGeneratedBoardsWhatTheSamplesMiss) {
  const Seen result = judge({"--boards", "10"}, {STAND_IN, "wrong-at-17"});
  EXPECT_TRUE(fails_with(result, " to 17x17)"));
  EXPECT_TRUE(fails_with(result, "first failed on generated board "));
}

TEST(Judge, StillShowsABoardThatItCannotSave) {
  const Seen result = judge({"--save", "."}, {STAND_IN, "silent"});
  EXPECT_TRUE(fails_with(result, "a right route"));
  EXPECT_EQ(std::get<2>(result), "mirror-judge: can't save to '.': Is a directory\n");
}

TEST(Judge, BadUsageExitsWith2) {
  const std::vector<std::pair<Command, std::string>> cases = {
      {{JUDGE}, "expected -- COMMAND"},
      {{JUDGE, "--"}, "expected -- COMMAND"},
      {{JUDGE, "./mine"}, "put -- before the command './mine'"},
      {{JUDGE, "--fast\n", "--", "x"}, "unknown option '--fast\\n'"},
      {{JUDGE, "--save", "--", "x"}, "--save needs a value"},
      {{JUDGE, "--boards", "1.5"}, "--boards takes a whole number from 0 to 2147483647, not '1.5'"},
      {{JUDGE, "--seed", "-1"},
       "--seed takes a whole number from 0 to 18446744073709551615, not '-1'"},
      {{JUDGE, "--time-limit", "0"}, "--time-limit takes a number above 0, not '0'"},
      {{JUDGE, "--memory-limit", "1G"}, "--memory-limit takes a number above 0, not '1G'"},
  };
  for (const auto& [command, cause] : cases) {
    EXPECT_EQ(seen(process::run(command, "")),
              Seen(2, "", "mirror-judge: " + cause + " (see --help)\n"));
  }
  const auto [status, out, err] = seen(process::run({JUDGE, "--help"}, ""));
  EXPECT_EQ(Seen(status, out.substr(0, 19), err), Seen(0, "usage: mirror-judge", ""));
}

TEST(Judge, ACommandThatCannotStartExitsWith2) {
  EXPECT_EQ(judge({}, {"./no such; program"}),
            Seen(2, "seed 2151\n",
                 "mirror-judge: can't start './no such; program': No such file or directory\n"));
}

TEST(Judge, SaysWhatToTypeForAFileThatCannotStart) {
  const std::vector<std::array<std::string, 3>> cases = {
      {".py", "", "type: -- python3 FILE"},
      {" x.py", "./", "type: -- python3 'FILE'"},
      {".cpp", "./", "compile it first (c++ -O2 FILE -o mine), then type: -- ./mine"},
      {".java", "", "compile it first (javac FILE), then type: -- java -cp . mirror-test-"},
      {"", "", "if it is a program, run chmod +x FILE, then type: -- ./FILE"},
  };
  for (auto [ending, folder, advice] : cases) {
    const ScratchFile file(ending);
    std::ofstream(file.path) << "text";
    const std::string typed = folder + file.path.substr(testing::TempDir().size());
    for (std::size_t at = 0; (at = advice.find("FILE", at)) != std::string::npos;
         at += typed.size()) {
      advice.replace(at, 4, typed);
    }
    const auto [status, out, err] = seen(process::run(
        {"sh", "-c", R"(cd "$1" && exec "$0" -- "$2")", JUDGE, testing::TempDir(), typed}, ""));
    EXPECT_EQ(status, 2);
    EXPECT_EQ(err.rfind("mirror-judge: can't start '" + typed + "': ", 0), 0U) << err;
    EXPECT_NE(err.find("\nmirror-judge: " + advice), std::string::npos) << err;
  }
  EXPECT_NE(
      std::get<2>(judge({}, {"python3 mine.py"})).find("without quotes: -- python3 mine.py\n"),
      std::string::npos);
}

TEST(Judge, GivesTheStackAsMuchAsItCan) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  if (limit.rlim_max < 48 << 20) GTEST_SKIP() << "the hard limit is too low here";
  EXPECT_EQ(std::get<0>(judge({"--input", SAMPLES_FOLDER "/01-statement.in"}, {STAND_IN, "deep"})),
            0);
}

TEST(Judge, SetsTheCoreLimitThatStopsAPipedHandler) {
  rlimit limit{};
  getrlimit(RLIMIT_CORE, &limit);
  if (limit.rlim_max == 0) GTEST_SKIP() << "the hard limit is 0 here";
  const char* const leave_it = "ASAN_OPTIONS=disable_coredump=0";  // or ASan would set it to 0
  EXPECT_EQ(process::run({"env", leave_it, STAND_IN, "core-limit"}, "").out, "1");
}

TEST(Judge, ForgivesOneSlowRunAndSaysSo) {
  const ScratchFile once;
  const std::string note =
      "one run on sample 01-statement was over the time limit, but the next passed\n";
  EXPECT_EQ(judge({"--time-limit", "3"}, {STAND_IN, "slow-once", once.path}),
            Seen(0, std::get<1>(passed(0)) + note, ""));
}

TEST(Judge, ReportsAWrongAnswerThatDoesNotRepeat) {
  const ScratchFile once;
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "wrong-once", once.path}), "comes and goes"));
}

TEST(Judge, KeepsTheEndOfALongStderr) {
  const Seen result = judge({}, {STAND_IN, "fails-at-length"});
  EXPECT_TRUE(fails_with(result, "\n  RecursionError\n"));
}

TEST(Judge, JudgesJustTheBoardsThatItIsGiven) {
  const ScratchFile easy("-easy");
  const ScratchFile hard("-\xEC\x8B\xA4\xED\x8C\xA8");
  std::ofstream(easy.path) << "# A title\r\n2\r\n# #\r\n. .\r\n";
  std::ofstream(hard.path) << "3\n#!!\n..!\n.!#\n1\n";
  EXPECT_EQ(judge({"--input", easy.path, "--input", easy.path}, {STAND_IN, "first_arrival"}),
            Seen(0, "seed 2151\nall 2 boards passed\n", ""));
  const Seen result =
      judge({"--input", easy.path, "--input", hard.path}, {STAND_IN, "first_arrival"});
  EXPECT_TRUE(fails_with(result, "first failed on input " + hard.path + '\n'));
  EXPECT_EQ(std::get<2>(result),
            "mirror-judge: warning: ignored the text after the board in '" + hard.path + "'\n");
}

TEST(Judge, NamesABadInputBeforeItRunsAnything) {
  const ScratchFile file;
  const std::string name = "'" + file.path + "'";
  const auto refusal = [](const std::string& cause) {
    return Seen(2, "", "mirror-judge: " + cause + '\n');
  };
  const Command options = {"--input", SAMPLES_FOLDER "/01-statement.in", "--input", file.path};
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refusal("can't read " + name + ": No such file or directory"));
  std::ofstream(file.path) << "2\n#x\n";
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refusal(name + ": line 2, column 2: 'x' is not a cell (expected # . ! or *)"));
  std::ofstream(file.path) << "2\n#.\n.#\n";
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refusal(name + " has no route, and Baekjoon's boards always have one"));
}

TEST(Judge, MakesItsFilesInTmpdir) {
  EXPECT_EQ(seen(process::run({"env", "TMPDIR=no-such-folder", JUDGE, "--", MIRROR}, "")),
            Seen(2, "seed 2151\n",
                 "mirror-judge: can't make a temporary file in 'no-such-folder': No such file or "
                 "directory\n"));
}

TEST(Judge, NeverExitsWith0AfterAFailedWrite) {
  const process::Descriptor read_only(open("/dev/null", O_RDONLY));
  const std::vector<std::pair<Command, int>> cases = {
      {{JUDGE, "-h"}, 2},
      {{JUDGE, "--boards=0", "--time-limit=20", "--", MIRROR}, 2},
      {{JUDGE, "--", "true"}, 1}};
  for (const auto& [command, status] : cases) {
    EXPECT_EQ(seen(process::run(command, read_only, {200, 8192}, &read_only)),
              Seen(status, "", "mirror-judge: can't write the output: Bad file descriptor\n"));
  }
}

// Only Linux can follow a child that has left the command's process group.
#ifdef __linux__

testing::AssertionResult all_gone(const ScratchFile& pids) {
  std::istringstream in(pids.text());
  int count = 0;
  for (pid_t pid = 0; in >> pid; ++count) {
    if (kill(pid, 0) == 0) return testing::AssertionFailure() << pid << " is still there";
  }
  return testing::AssertionResult(count > 0);
}

// Not through process::run, whose own cleaning up would hide the judge's failure to.
pid_t start_judge(const char* behaviour, const ScratchFile& pids) {
  const pid_t pid = fork();
  if (pid == 0) {
    setpgid(0, 0);
    std::signal(SIGINT, SIG_DFL);
    execl(JUDGE, JUDGE, "--boards", "0", "--time-limit", "60", "--", STAND_IN, behaviour,
          pids.path.c_str(), nullptr);
    _exit(127);
  }
  return pid;
}

int wait_for(pid_t pid) {
  int status = -1;
  waitpid(pid, &status, 0);
  return status;
}

template <class Condition>
bool eventually(Condition condition) {
  for (int tries = 0; tries < 3000 && !condition(); ++tries) usleep(10'000);
  return bool(condition());
}

TEST(Judge, LeavesNoChildBehind) {
  const ScratchFile pids;
  EXPECT_EQ(wait_for(start_judge("leaves-children", pids)), 0);
  EXPECT_TRUE(all_gone(pids));
}

TEST(Judge, LeavesNothingBehindWhenItIsStopped) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    const ScratchFile pids;
    const pid_t pid = start_judge("hangs-with-children", pids);
    EXPECT_TRUE(eventually([&] { return !pids.text().empty(); }));
    kill(-pid, signal);  // to its whole group, as a terminal does
    EXPECT_EQ(WTERMSIG(wait_for(pid)), signal);
    if (signal == SIGKILL) eventually([&] { return all_gone(pids); });  // it had no time to wait
    EXPECT_TRUE(all_gone(pids)) << "signal " << signal;
  }
}

TEST(Judge, StopsAChildThatTakesTooMuchMemory) {
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "hogs-in-a-child"}), "memory limit"));
}

#endif

}  // namespace
}  // namespace running
