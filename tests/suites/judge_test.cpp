#include <fcntl.h>
#include <sys/resource.h>

#include "judge/text.hpp"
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

the fewest mirrors that light each cell, from row 3, column 3 (* wall, - dark):
    1  2  3
 1  1  1  0
 2  -  1  0
 3  0  0  0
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

TEST(Judge, KeepsTheUsersBoardWhenOnlyExtraOutputFailsIt) {
  const Command debugs = {"echo", "0 0 1\n2"};
  const Seen result = judge({"--input", first_sample}, debugs);
  EXPECT_TRUE(fails_with(result, "\"\n" + ::judge::read_file(first_sample)));
  EXPECT_TRUE(fails_with(result, "debug prints belong on stderr"));
  EXPECT_TRUE(fails_with(judge({}, debugs), "to 2x2)"));
  EXPECT_TRUE(fails_with(judge({"--input", first_sample}, {"echo", "7"}), "to 2x2)"));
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

TEST(Judge, SavesOverNoSourceAndNoWordOfTheCommand) {
  const Desk desk;
  const Desk bin;
  for (const char* name : {"mine.py", "a.out", "other.CPP"}) desk.put_program(name, "echo 7");
  bin.put_program("installed", "echo 7");
  std::filesystem::create_symlink("a.out", desk.path / "soft");
  std::filesystem::create_symlink("other.CPP", desk.path / "soft-other");
  std::filesystem::create_hard_link(desk.path / "mine.py", desk.path / "hard");
  const std::vector<Command> cases = {{"mine.py", "--", "sh", "mine.py"},
                                      {"hard", "mine.py"},
                                      {"hard", "--", "sh", "mine.py"},
                                      {"a.out", "--", "./a.out"},
                                      {"soft", "--", "./a.out"},
                                      {"./a.out", "--", "sh", "soft"},
                                      {bin.path / "installed", "--", "installed"},
                                      {"other.CPP", "--", "true"},
                                      {"soft-other", "--", "true"},
                                      {"new.js", "--", "true"}};
  for (const Command& words : cases) {
    EXPECT_EQ(desk.run(Command{"env", path_with(bin), JUDGE, "--save"} + words),
              refused("--save would write a board over a source file; give it a name such as "
                      "failing.in (see --help)"))
        << words[0];
  }
  EXPECT_TRUE(fails_with(desk.run(patient_judge + Command{"--save", "a.out", "--", "true"}),
                         "saved as a.out"));
  EXPECT_EQ(desk.text("a.out").substr(0, 2), "2\n");
}

TEST(Judge, BadUsageExitsWith2) {
  std::string known;
  for (const std::string& extension : source_extensions()) known += ' ' + extension;
  const std::vector<std::pair<Command, std::string>> cases = {
      {{JUDGE}, "expected -- COMMAND, or a source FILE"},
      {{JUDGE, "--"}, "expected -- COMMAND, or a source FILE"},
      {{JUDGE, "./mine"}, "put -- before the command './mine'"},
      {{JUDGE, "a.rs"},
       "'a.rs' ends in none of" + known + "; put -- before the command that runs it"},
      {{JUDGE, "a.py", "--", "x"}, "give FILE or -- COMMAND, not both"},
      {{JUDGE, "--save", "f.in", "a.py", "b.py"}, "--save takes one solution, not several"},
      {{JUDGE, "--save", "a.py", "b.py"},
       "--save would write a board over a source file; give it a name such as failing.in"},
      {{JUDGE, "--export", "d", "a.py"},
       "--export runs nothing, so it takes no FILE, COMMAND or --save"},
      {{JUDGE, "--export", "d", "--save", "f.in"},
       "--export runs nothing, so it takes no FILE, COMMAND or --save"},
      {{JUDGE, "--fast\n", "--", "x"}, "unknown option '--fast\\n'"},
      {{JUDGE, "--save", "--", "x"}, "--save needs a value"},
      {{JUDGE, "--boards", "1.5"}, "--boards takes a whole number from 0 to 2147483647, not '1.5'"},
      {{JUDGE, "--jobs", "0"}, "--jobs takes a whole number from 1 to 2147483647, not '0'"},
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
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"a.py", "leave out the --: mirror-judge a.py\n"},
      {"./a x.CPP", "leave out the --: mirror-judge './a x.CPP'\n"},
      {"it's.c", "leave out the --: mirror-judge 'it'\\''s.c'\n"},
      {"x.jar", "type: -- java -jar x.jar\n"},
      {"X.class", "type: -- java X\n"},
      {"./Y.class", "type: -- java -cp . Y\n"},
      {"mine", "if it is a program, run chmod +x mine, then type: -- ./mine;"},
  };
  const Desk desk;
  for (const auto& [typed, advice] : cases) {
    desk.put(typed, "text");
    const auto [status, out, err] = desk.run({JUDGE, "--", typed});
    EXPECT_EQ(status, 2);
    EXPECT_EQ(err.rfind("mirror-judge: can't start '" + typed + "': ", 0), 0U) << err;
    EXPECT_NE(err.find("\nmirror-judge: " + advice), std::string::npos) << err;
  }
  std::filesystem::permissions(desk.path / "mine", std::filesystem::perms::owner_all);
  EXPECT_TRUE(tells(desk.run({JUDGE, "--", "mine"}), "\nmirror-judge: type: -- ./mine\n"));
  desk.put("mine", "#!/no/such\n");
  EXPECT_TRUE(tells(desk.run({JUDGE, "--", "./mine"}), "check its #! line\n"));
  EXPECT_NE(
      std::get<2>(judge({}, {"python3 mine.py"})).find("without quotes: -- python3 mine.py\n"),
      std::string::npos);
}

TEST(Judge, GivesEveryThreadADeepStack) {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  if (limit.rlim_max < 48 << 20) GTEST_SKIP() << "the hard limit is too low here";
  EXPECT_TRUE(passes(judge({"--input", first_sample}, {STAND_IN, "deep"})));
#ifdef __GLIBC__  // elsewhere, a thread's stack has a fixed size
  for (const char* megabytes : {"128", "1000000"}) {
    EXPECT_TRUE(passes(
        judge({"--input", first_sample, "--memory-limit", megabytes}, {STAND_IN, "deep-thread"})));
  }
#endif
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
            Seen(0, std::get<1>(passed(0)) + note,
                 "mirror-judge: a run on sample 01-statement was over the time limit; running it "
                 "again\n"));
}

TEST(Judge, SaysHowCloseAPassWas) {
  const auto [status, out, err] =
      run_in("", {JUDGE, "--input", first_sample, "--time-limit=30", "--", MIRROR});
  EXPECT_EQ(Seen(status, out, ""), Seen(0, "seed 2151\nthe board passed\n", ""));
  EXPECT_EQ(err.rfind("mirror-judge: judged as C++; slowest on input " + first_sample + ", ", 0),
            0U)
      << err;
  EXPECT_NE(err.find(" s of 30 s; peak memory "), std::string::npos) << err;
  EXPECT_NE(err.find(" MB of 128 MB\n"), std::string::npos) << err;
}

// Both are lower bounds that the command itself sets.
TEST(Judge, GivesTheSlowestBoardAndThePeakOfAllBoards) {
  const std::string second = SAMPLES_FOLDER "/02-adjacent-doors.in";
  const std::string script =
      R"(read n; [ $n = 5 ] && echo 2 && exit; sleep 0.5; echo '2 ## ..' | tr ' ' '\n' | "$0" hogs)";
  const std::string err = std::get<2>(
      run_in("", patient_judge + Command{"--memory-limit=999", "--input", second, "--input",
                                         first_sample, "--", "sh", "-c", script, STAND_IN}));
  EXPECT_GE(std::stod(::judge::after(err, "slowest on input " + second + ", ")), 0.25) << err;
  EXPECT_GE(std::stod(::judge::after(err, "peak memory ")), 200) << err;
}

TEST(Judge, ShowsItsProgressAtATerminal) {
  const process::Descriptor screen(posix_openpt(O_RDWR | O_NOCTTY));
  ASSERT_EQ(grantpt(screen.number()), 0);
  ASSERT_EQ(unlockpt(screen.number()), 0);
  const std::string name = ptsname(screen.number());
  const process::Descriptor kept_open(open(name.c_str(), O_RDWR | O_NOCTTY));
  EXPECT_TRUE(passes(run_in("", Command{"sh", "-c", R"(exec "$@" 2>"$0")", name} + patient_judge +
                                    Command{"--input", first_sample, "--", MIRROR})));
  std::string shown;
  while (!::judge::contains(shown, "judged as")) shown += screen.read_some();
  EXPECT_TRUE(::judge::contains(shown, "\r\033[Kboard 1 of 1, 5x5\r\033[K")) << shown;
}

TEST(Judge, AsksWhetherACommandReadsInputTxt) {
  const Desk desk;
  const auto asks = [&](const char* answer) {
    const Command command = {"--", "sh", "-c", R"(grep -q '^5$' && echo 2 || echo "$0")", answer};
    return bool(fails_with(desk.run(patient_judge + command), "does it read input.txt"));
  };
  EXPECT_FALSE(asks("2"));
  desk.put("input.txt", "");
  EXPECT_TRUE(asks("2"));
  EXPECT_FALSE(asks("3"));
}

TEST(Judge, ReportsAWrongAnswerThatDoesNotRepeat) {
  const ScratchFile once;
  EXPECT_TRUE(fails_with(judge({}, {STAND_IN, "wrong-once", once.path}), "comes and goes"));
}

TEST(Judge, KeepsTheEndOfALongStderr) {
  const Seen result = judge({}, {STAND_IN, "fails-at-length"});
  EXPECT_TRUE(fails_with(result, "\n  RecursionError\n"));
  EXPECT_LE(process::run({STAND_IN, "fails-at-length"}, "").err.size(), 3U << 20U);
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
  const Command options = {"--input", first_sample, "--input", file.path};
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refused("can't read " + name + ": No such file or directory"));
  std::ofstream(file.path) << "2\n#x\n";
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refused(name + ": line 2, column 2: 'x' is not a cell (expected # . ! or *)"));
  std::ofstream(file.path) << "2\n#.\n.#\n";
  EXPECT_EQ(judge(options, {STAND_IN, "silent"}),
            refused(name + " has no route, and Baekjoon's boards always have one"));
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
      {{JUDGE, "-h"}, 2}, {patient_judge + Command{"--", MIRROR}, 2}, {{JUDGE, "--", "true"}, 1}};
  for (const auto& [command, status] : cases) {
    const process::Result result = process::run(command, read_only, {200, 8192}, &read_only);
    EXPECT_EQ(std::get<0>(seen(result)), status);
    EXPECT_EQ(result.err.substr(0, result.err.find("mirror-judge: found a failure")),
              "mirror-judge: can't write the output: Bad file descriptor\n");
  }
}

TEST(Judge, SavesAFailureThoughItsPipeIsClosed) {
  const ScratchFile saved;
  process::Pipe closed = process::make_pipe();
  closed.reader.close();
  const Command command =
      patient_judge + Command{"--save", saved.path, "--", STAND_IN, "first_arrival"};
  EXPECT_EQ(std::get<0>(seen(
                process::run(command, process::temporary_file(""), {200, 8192}, &closed.writer))),
            1);
  EXPECT_EQ(saved.text(), "3\n#!!\n...\n.!#\n");
}

TEST(Judge, NamesTheFolderThatItCannotWriteIn) {
  const Desk desk;
  const auto [status, out, err] =
      desk.run({"sh", "-c", R"(ulimit -f 0; exec "$0" -- "$1")", JUDGE, MIRROR});
  EXPECT_EQ(Seen(status, "", err), refused("can't write a temporary file in '" +
                                           desk.path.string() + "': File too large"));
}

TEST(Judge, ReportsAndSavesTheSmallestBoardSoFarOnCtrlC) {
  const Desk desk;
  const pid_t pid = start_judge(
      desk, {"--time-limit=200", "--save=f.in", "--", STAND_IN, "hangs-at-2x2", "hung"});
  EXPECT_TRUE(eventually([&] { return desk.names().count("hung") == 1; }));
  EXPECT_EQ(desk.text("err").rfind("mirror-judge: found a failure on sample 01-statement;", 0), 0U);
  kill(-pid, SIGINT);
  const int status = wait_for(pid);
  const Seen result(WEXITSTATUS(status), desk.text("out"), desk.text("err"));
  EXPECT_TRUE(fails_with(result, "(shrunk from 5x5 to 3x3)\n" + desk.text("f.in")));
  EXPECT_TRUE(fails_with(result, "checking stopped early (interrupted)"));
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
  EXPECT_EQ(wait_for(start_judge(desk, {"--", STAND_IN, "leaves-children", pids.path})), 0);
  EXPECT_TRUE(all_gone(pids));
}

TEST(Judge, LeavesNothingBehindWhenItIsStopped) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    const ScratchFile pids;
    const Desk desk;
    const pid_t pid =
        start_judge(desk, {"--time-limit=200", "--", STAND_IN, "hangs-with-children", pids.path});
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
