#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <set>

#include "judge/boards.hpp"
#include "suites/running.hpp"
#include "support/mistakes.hpp"
#include "support/oracles.hpp"
#include "support/samples.hpp"

namespace running {
namespace {

using process::Command;
using support::Grid;

// The time limit is generous, so that a busy machine changes no verdict. `options` can override it.
Seen judge(const Command& options, const Command& command) {
  Command all = {JUDGE, "--boards", "0", "--time-limit", "20"};
  all.insert(all.end(), options.begin(), options.end());
  all.emplace_back("--");
  all.insert(all.end(), command.begin(), command.end());
  return seen(process::run(all, "", {200, 8192}));
}

Seen passed(std::size_t generated) {
  const std::string count = std::to_string(support::samples().size() + generated);
  return {0, "seed 2151\nall " + count + " boards passed\n", ""};
}

testing::AssertionResult fails_with(const Seen& result, const std::string& text) {
  const auto& [status, out, err] = result;
  if (status == 1 && out.find(text) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << '\n' << out << err;
}

testing::AssertionResult all_gone(const ScratchFile& pids) {
  std::istringstream in(pids.text());
  int count = 0;
  for (pid_t pid = 0; in >> pid; ++count) {
    if (kill(pid, 0) == 0) return testing::AssertionFailure() << pid << " is still there";
  }
  return testing::AssertionResult(count > 0);
}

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

TEST(Judge, FindsASmallTrueCounterexampleForEachMistake) {
  const ScratchFile saved;
  for (const support::Mistake& mistake : support::mistakes()) {
    SCOPED_TRACE(mistake.name);
    const Seen result = judge({"--save", saved.path}, {STAND_IN, std::string(mistake.name)});
    const Grid grid = Grid::from_text(saved.text());
    ASSERT_TRUE(fails_with(result, '\n' + saved.text() + "\na right route"));
    EXPECT_NE(mistake.solve(grid), support::lines_of_sight(grid).value());
    EXPECT_LE(grid.size(), mistake.needs_large_board ? 50 : 5);
  }
}

TEST(Judge, ShrinksOnlyWhileTheVerdictStaysTheSame) {
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "two-faults"}), "got -7 (shrunk from 5x5 to 4x4)"));
}

TEST(Judge, FindsOnGeneratedBoardsWhatTheSamplesMiss) {
  const Seen result = judge({"--boards", "10"}, {STAND_IN, "wrong-at-17"});
  EXPECT_TRUE(fails_with(result, "(shrunk from 21x21 to 17x17)"));
  EXPECT_TRUE(fails_with(result, "first failed on generated board 6 "));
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

TEST(Judge, GeneratesSolvableBoardsOfEveryFamilyAndSizeFromItsSeed) {
  const auto texts = [](std::uint64_t seed) {
    judge::Boards boards(seed, 400);
    std::vector<std::string> all;
    std::string names;
    std::vector<int> sizes;
    for (std::size_t i = 0; i < std::size_t(boards.count()); ++i) {
      const auto [name, grid] = boards.next();
      EXPECT_TRUE(support::lines_of_sight(grid).has_value()) << name;
      if (i >= support::samples().size()) sizes.push_back(grid.size());
      names += name;
      all.push_back(grid.text());
    }
    EXPECT_TRUE(std::is_sorted(sizes.begin(), sizes.end()));
    EXPECT_EQ(std::set(sizes.begin(), sizes.end()).size(), 49U);
    EXPECT_EQ(sizes.back(), 50);
    for (const auto& family : support::all_families())
      EXPECT_NE(names.find(family.name), std::string::npos);
    return all;
  };
  EXPECT_EQ(texts(1), texts(1));
  EXPECT_NE(texts(1), texts(2));
}

// Only Linux can follow a child that has left the command's process group.
#ifdef __linux__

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
