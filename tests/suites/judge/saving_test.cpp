#include <sys/resource.h>
#include <sys/stat.h>

#include "judge/boards/saving.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Saving, SavesAFailureThoughItsPipeIsClosed) {
  const ScratchFile saved;
  process::Pipe closed = process::make_pipe();
  closed.reader.close();
  const Command command =
      patient_judge + Command{"--save", saved.path, "--", stand_in_path, "first_arrival"};
  EXPECT_EQ(seen(process::run(command, process::temporary_file(""), patient_limits, &closed.writer))
                .status,
            1);
  EXPECT_EQ(saved.text(), "3\n#!!\n...\n.!#\n");
}

TEST(Saving, ReportsAndSavesTheSmallestBoardSoFarOnCtrlC) {
  const Desk desk;
  const pid_t pid = start_judge(
      desk, {"--time-limit=200", "--save=f.in", "--", stand_in_path, "hangs-at-2x2", "hung"});
  EXPECT_TRUE(eventually([&] { return desk.names().count("hung") == 1; }));
  EXPECT_EQ(desk.text("err").rfind("mirror-judge: found a failure on sample 01;", 0), 0U);
  kill(-pid, SIGINT);
  const int status = wait_for(pid);
  const Seen result(status, desk.text("out"), desk.text("err"));
  EXPECT_TRUE(fails_with(result, "(shrunk from 5x5 to 3x3)\n" + desk.text("f.in")));
  EXPECT_TRUE(fails_with(result, "checking stopped early (interrupted)"));
}

Seen save_as(const Desk& desk, const std::string& name, const std::string& script = "") {
  return desk.run(patient_judge + Command{"--save", name, "--", "sh", "-c", script});
}

TEST(Saving, RefusesAPathThatCannotBeWrittenBeforeItJudges) {
  const Desk desk;
  std::filesystem::create_symlink("gone/f.in", desk.path / "link");
  for (const std::string name : {"no/such", "link", "new/", ""})
    EXPECT_EQ(save_as(desk, name),
              refused("can't write '" + name + "': No such file or directory"));
  std::filesystem::create_symlink("loop", desk.path / "loop");
  EXPECT_EQ(save_as(desk, "loop").status, 2);
  EXPECT_EQ(save_as(desk, std::string(300, 'x')).status, 2);
  EXPECT_EQ(desk.names(), (std::set<std::string>{"link", "loop"}));
}

TEST(Saving, StillShowsABoardThatItCannotSaveAfterAll) {
  const Desk desk;
  desk.put("soon/gone", "");
  const Seen result = save_as(desk, "soon/f.in", "rm -rf soon");
  EXPECT_TRUE(fails_with(result, "a right route"));
  EXPECT_FALSE(fails_with(result, "saved as"));
  EXPECT_TRUE(tells(result, "can't write 'soon/f.in': No such file or directory\n"));
}

TEST(Saving, NeverReplacesAnInputByAnyName) {
  const Desk desk;
  const std::string typed = "3\n#.!\n...\n..#\n";
  desk.put("mine/hand.in", typed);
  std::filesystem::create_symlink("mine/hand.in", desk.path / "soft");
  std::filesystem::create_hard_link(desk.path / "mine/hand.in", desk.path / "hard");
  for (const std::string input : {"mine/hand.in", "mine", "soft"}) {
    for (const std::string name : {"mine/../mine/hand.in", "soft", "hard"}) {
      EXPECT_EQ(desk.run({judge_path, "--input", input, "--save", name, "--", "true"}),
                refused("--save won't replace '" + name +
                        "', which is an --input; give a new name, such as failing-2.in"));
    }
  }
  EXPECT_EQ(desk.text("mine/hand.in"), typed);
  EXPECT_EQ(desk.run({judge_path, "--input=mine", "--save=mine/new.in", "--", "true"}).status, 1);
}

TEST(Saving, KeepsALinkAndThePermissions) {
  namespace fs = std::filesystem;
  const Desk desk;
  desk.put("far/old.in", "");
  fs::permissions(desk.path / "far/old.in", fs::perms(0640));
  for (const std::string name : {"old.in", "new.in"}) {
    fs::create_symlink("far/" + name, desk.path / name);
    EXPECT_TRUE(fails_with(save_as(desk, name), "saved as"));
    EXPECT_TRUE(fs::is_symlink(desk.path / name));
    EXPECT_EQ(desk.text("far/" + name), "2\n.#\n.#\n");
  }
  EXPECT_EQ(fs::status(desk.path / "old.in").permissions(), fs::perms(0640));
  EXPECT_EQ(desk.names("far").size(), 2U);
}

TEST(Saving, ReplacesAnEmptyFileOrABoardHoweverItWasSaved) {
  using namespace std::string_literals;
  const Desk desk;
  for (const std::string& text : {""s, "3 #.. ... ..#"s,
                                  "\xEF\xBB\xBF"
                                  "2\r\n# #\r\n! *\r\n\r\n"s,
                                  "\xFF\xFE"
                                  "2\0\n\0#\0#\0\n\0*\0*\0"s}) {
    desk.put("old.txt", text);
    EXPECT_TRUE(fails_with(save_as(desk, "old.txt"), "saved as old.txt\n")) << text;
    EXPECT_EQ(desk.text("old.txt"), "2\n.#\n.#\n");
  }
}

TEST(Saving, RefusesAnyOtherFileByAnyLinkBeforeItJudges) {
  const Desk desk;
  desk.put("f.in", "");
  std::filesystem::create_symlink("f.in", desk.path / "soft");
  std::filesystem::create_hard_link(desk.path / "f.in", desk.path / "hard");
  for (const char* text : {"all:", "my notes\n2\n##\n..\n", "\xEB\xA9\x94\n2\n##\n..\n",
                           "2\n##\n..\n0\n", "2\n##\n..\n2\n##\n..\n", "2\n##\n"}) {
    std::ofstream(desk.path / "f.in") << text;  // in place, so that the hard link holds
    for (const std::string name : {"f.in", "soft", "hard"}) {
      EXPECT_EQ(save_as(desk, name),
                refused("--save won't replace '" + name +
                        "', which holds more than a board; give a new name, such as failing-2.in"));
    }
    EXPECT_EQ(desk.text("f.in"), text);
  }
  EXPECT_EQ(
      save_as(desk, "."),
      refused(
          "--save won't replace '.', which is a folder; give a new name, such as failing-2.in"));
}

TEST(Saving, SparesAFileThatWasWrittenWhileItJudged) {
  const Desk desk;
  EXPECT_TRUE(tells(save_as(desk, "f.in", "echo notes >f.in"), "won't replace"));
  EXPECT_EQ(desk.text("f.in"), "notes\n");
}

// A limit on the size of files stands in for a disk that fills up during the write.
void save_with_little_room(const std::string& path) {
  const rlimit room = {1000, 1000};
  setrlimit(RLIMIT_FSIZE, &room);
  std::signal(SIGXFSZ, SIG_IGN);
  std::string board = "50\n##" + std::string(48, '.') + '\n';
  for (int row = 1; row < 50; ++row) board += std::string(50, '.') + '\n';
  std::_Exit(::judge::save(path, board) ? 0 : 1);
}

TEST(Saving, KeepsTheOldBoardIfTheNewOneHasNoRoom) {
  const Desk desk;
  const std::string old = "2\n#!\n.#";
  desk.put("f.in", old);
  EXPECT_EXIT(save_with_little_room(desk.path / "f.in"), testing::ExitedWithCode(1), "can't write");
  EXPECT_EQ(desk.text("f.in"), old);
  EXPECT_EQ(desk.names(), std::set<std::string>{"f.in"});
}

TEST(Saving, WritesToADeviceAndEmptiesNoLogBehindIt) {
  const Desk desk;
  EXPECT_TRUE(fails_with(save_as(desk, "/dev/null"), "saved as /dev/null\n"));
  EXPECT_TRUE(fails_with(save_as(desk, "/dev/stdout"), "seed 2151\n2\n.#\n.#\nwrong answer"));
  desk.put("log", "earlier\n");
  desk.run(Command{"sh", "-c", R"(exec "$@" >>log)", "sh"} + patient_judge +
           Command{"--save", "/dev/stdout", "--", "true"});
  EXPECT_EQ(desk.text("log").rfind("earlier\nseed 2151\n2\n.#\n.#\nwrong answer", 0), 0U);
}

}  // namespace
}  // namespace running
