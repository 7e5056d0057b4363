#include <sys/resource.h>

#include "judge/boards/board_files.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Saving, SavesAFailureThoughItsPipeIsClosed) {
  const ScratchFile saved;
  process::Pipe closed = process::make_pipe();
  closed.reader.close();
  const Command command =
      patient_judge + Command{"--save", saved.path, "--", STAND_IN, "first_arrival"};
  EXPECT_EQ(
      seen(process::run(command, process::temporary_file(""), {200, 8192}, &closed.writer)).status,
      1);
  EXPECT_EQ(saved.text(), "3\n#!!\n...\n.!#\n");
}

TEST(Saving, ReportsAndSavesTheSmallestBoardSoFarOnCtrlC) {
  const Desk desk;
  const pid_t pid = start_judge(
      desk, {"--time-limit=200", "--save=f.in", "--", STAND_IN, "hangs-at-2x2", "hung"});
  EXPECT_TRUE(eventually([&] { return desk.names().count("hung") == 1; }));
  EXPECT_EQ(desk.text("err").rfind("mirror-judge: found a failure on sample 01-statement;", 0), 0U);
  kill(-pid, SIGINT);
  const int status = wait_for(pid);
  const Seen result(status, desk.text("out"), desk.text("err"));
  EXPECT_TRUE(fails_with(result, "(shrunk from 5x5 to 3x3)\n" + desk.text("f.in")));
  EXPECT_TRUE(fails_with(result, "checking stopped early (interrupted)"));
}

TEST(Saving, StillShowsABoardThatItCannotSave) {
  const Seen result = judge({"--save", "no/such"}, {STAND_IN, "silent"});
  EXPECT_TRUE(fails_with(result, "a right route"));
  EXPECT_EQ(result.err, "mirror-judge: can't write 'no/such': No such file or directory\n");
}

Seen save_as(const Desk& desk, const std::string& name, const std::string& script = "") {
  return desk.run(patient_judge + Command{"--save", name, "--", "sh", "-c", script});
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
    desk.put("f.in", text);
    for (const std::string name : {"f.in", "soft", "hard"}) {
      EXPECT_EQ(save_as(desk, name),
                refused("--save won't replace '" + name +
                        "', which holds more than a board; give a new name, such as failing.in"));
    }
    EXPECT_EQ(desk.text("f.in"), text);
  }
  EXPECT_EQ(
      save_as(desk, "."),
      refused("--save won't replace '.', which is a folder; give a new name, such as failing.in"));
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
  std::_Exit(::judge::save(path, board).empty() ? 1 : 0);
}

TEST(Saving, KeepsTheOldBoardIfTheNewOneHasNoRoom) {
  const Desk desk;
  const std::string old = "2\n#!\n.#";
  desk.put("f.in", old);
  EXPECT_EXIT(save_with_little_room(desk.path / "f.in"), testing::ExitedWithCode(1), "can't write");
  const std::string left = desk.text("f.in");
  EXPECT_EQ(left.substr(0, left.find_last_not_of('\n') + 1), old);
  EXPECT_TRUE(fails_with(save_as(desk, "f.in"), "saved as f.in\n"));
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
