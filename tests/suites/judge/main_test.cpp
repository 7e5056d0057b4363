// mirror-judge as a whole: its verdicts, its exit statuses and how it ends.
#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Judge, AcceptsMirror) { EXPECT_EQ(judge({"--boards", "15"}, {mirror_path}), passed(15)); }

TEST(Judge, AllowsWhitespaceDebugOutputAndUnusedAddresses) {
  for (const char* behaviour : {"padded", "chatty", "reserves"}) {
    EXPECT_EQ(judge({"--input", first_sample, "--input", first_sample}, {stand_in_path, behaviour}),
              Seen(0, "seed 2151\nall 2 boards passed\n", ""))
        << behaviour;
  }
}

TEST(Judge, ShowsTheBoardAndARightRoute) {
  EXPECT_EQ(judge({"--seed", "7"}, {stand_in_path, "first_arrival"}), Seen(1, R"(seed 7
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

first failed on sample 11
the board above was simplified from that one, so its numbers may differ

to find the step that goes wrong, print the line "pop ROW COLUMN COST" to stderr just after each pop, or at the start of a recursive search,
with the row and the column from 1, and the mirrors so far,
and judge it again:
  )" + sh_judge + " --time-limit 20 --boards 0 --seed 7 -- " + sh_stand_in + R"( first_arrival
)",
                                                                           ""));
}

TEST(Judge, ReachesEachVerdict) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"silent", "wrong answer: expected 0, got no output (shrunk from 5x5 to 2x2)\n"},
      {"garbled", R"(got "\x1B[2J\n\xFF")"},
      {"floods", "got more than 1 MiB of output"},
      {"fails", "crash: exit status 3 "},
      {"fails", "its stderr:\n  oh\\x07\n  no\n"},
      {"killed", "crash: killed by signal 9"},
  };
  for (const auto& [behaviour, text] : cases)
    EXPECT_TRUE(fails_with(judge({}, {stand_in_path, behaviour}), text));
  EXPECT_TRUE(fails_with(judge({"--time-limit", "0.1"}, {stand_in_path, "spins"}),
                         "time limit: ran for more than 0.1 s\n5\n"));
  EXPECT_TRUE(fails_with(judge({"--memory-limit", "0.1"}, {mirror_path}), "more than 0.1 MB\n5\n"));
}

TEST(Judge, SaysHowCloseAPassWas) {
  const auto [status, out, err] =
      run_in("", {judge_path, "--input", first_sample, "--time-limit=30", "--", mirror_path});
  EXPECT_EQ(Seen(status, out, ""), Seen(0, "seed 2151\nthe board passed\n", ""));
  EXPECT_EQ(err.rfind("mirror-judge: judged as C++; slowest on input " + first_sample + ", ", 0),
            0U)
      << err;
  EXPECT_NE(err.find(" s of 30 s; peak memory "), std::string::npos) << err;
  EXPECT_NE(err.find(" MB of 128 MB\n"), std::string::npos) << err;
}

TEST(Judge, SaysThatOneBoardIsNoProofAndHowToTryTheOthers) {
  const Command one = patient_judge + Command{"--input", first_sample};
  EXPECT_TRUE(tells(run_in("", one + Command{"--", mirror_path}),
                    "the others weren't tried. To try them: " + sh_judge + " --time-limit 20 -- " +
                        sh_mirror + '\n'));
  EXPECT_FALSE(
      tells(run_in("", one + Command{"--input", first_sample, "--", mirror_path}), "no proof"));
  EXPECT_FALSE(tells(run_in("", one + Command{"--", "false"}), "no proof"));
}

TEST(Judge, MakesItsFilesInTmpdir) {
  EXPECT_EQ(
      seen(process::run(
          with_variables({"TMPDIR=no-such-folder"}) + Command{judge_path, "--", mirror_path}, "")),
      Seen(2, "seed 2151\n",
           "mirror-judge: can't make a temporary file in 'no-such-folder': No such file or "
           "directory\n"));
}

TEST(Judge, NamesTheFolderThatItCannotWriteIn) {
  const Desk desk;
  const auto [status, out, err] =
      desk.run({"sh", "-c", R"(ulimit -f 0; exec "$0" -- "$1")", judge_path, mirror_path});
  EXPECT_EQ(Seen(status, "", err), refused("can't write a temporary file in '" +
                                           desk.path.string() + "': File too large"));
}

TEST(Judge, GoesOnAfterAHangUpUnderNohup) {
  const Command nohup = {"sh", "-c", R"(trap '' HUP; JUDGE_PID=$$ exec "$@")", "sh"};
  const Command hangs_up = {"--", "sh", "-c", "kill -HUP $JUDGE_PID && echo 2"};
  EXPECT_TRUE(
      passes(run_in("", nohup + patient_judge + Command{"--input", first_sample} + hangs_up)));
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

TEST(Judge, LeavesNoChildBehind) {
  const ScratchFile pids;
  const Desk desk;
  EXPECT_EQ(wait_for(start_judge(desk, {"--", stand_in_path, "leaves-children", pids.path})), 0);
  EXPECT_TRUE(all_gone(pids));
}

TEST(Judge, LeavesNothingBehindWhenItIsStopped) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    const ScratchFile pids;
    const Desk desk;
    const pid_t pid = start_judge(
        desk, {"--time-limit=200", "--", stand_in_path, "hangs-with-children", pids.path});
    EXPECT_TRUE(eventually([&] { return !pids.text().empty(); }));
    kill(-pid, signal);  // to its whole group, as a terminal does
    EXPECT_EQ(wait_for(pid), -signal);
    if (signal == SIGKILL) eventually([&] { return all_gone(pids); });  // it had no time to wait
    EXPECT_TRUE(all_gone(pids)) << "signal " << signal;
  }
}

#endif

}  // namespace
}  // namespace running
