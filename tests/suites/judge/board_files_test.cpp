#include <sys/stat.h>

#include "judge/boards/boards.hpp"
#include "suites/judging.hpp"
#include "support/oracles.hpp"

namespace running {
namespace {

TEST(Export, WritesPairsThatSortInRunningOrder) {
  const Desk desk;
  ::judge::Boards boards(7, 60);
  EXPECT_EQ(desk.run({judge_path, "--seed=7", "--boards=60", "--export", "new/data"}),
            Seen(0, "wrote " + std::to_string(boards.count()) + " boards to new/data\n", ""));
  const std::set<std::string> names = desk.names("new/data");
  ASSERT_EQ(std::int64_t(names.size()), 2 * boards.count());
  EXPECT_EQ(*names.begin(), "001-sample-01-statement.in");
  for (auto name = names.begin(); name != names.end();) {
    const support::Grid grid = boards.next().grid;
    EXPECT_EQ(desk.text("new/data/" + *name++), grid.text());
    EXPECT_EQ(desk.text("new/data/" + *name++),
              std::to_string(support::lines_of_sight(grid).value()) + '\n');
  }
}

TEST(Export, OverwritesNothingAndNamesAFailedWrite) {
  const Desk desk;
  desk.put("mine", "kept");
  EXPECT_EQ(desk.run({judge_path, "--export", "."}), refused("'.' isn't empty; name a new folder"));
  EXPECT_EQ(desk.run({judge_path, "--export", "mine"}).status, 2);
  EXPECT_EQ(desk.text("mine"), "kept");
  EXPECT_EQ(desk.run({"sh", "-c", R"(ulimit -f 0; exec "$0" --export d)", judge_path}),
            refused("can't write 'd/001-sample-01-statement.out': File too large"));
  EXPECT_EQ(desk.names("d"), std::set<std::string>());
}

TEST(Export, LeavesOnlyWholeFilesWhenTheDiskFills) {
  const Desk desk;
  EXPECT_EQ(desk.run({"sh", "-c", R"(ulimit -f 2; exec "$0" --export d)", judge_path}).status, 2);
  EXPECT_GT(desk.names("d").size(), 10U);
  for (const std::string& name : desk.names("d")) {
    ASSERT_NE(name[0], '.');
    if (::judge::extension_of(name) != ".in") continue;
    const int answer = support::Grid::from_text(desk.text("d/" + name)).solve().value();
    EXPECT_EQ(desk.text("d/" + ::judge::replaced(name, ".in", ".out")),
              std::to_string(answer) + '\n');
  }
}

TEST(Export, MakesAShortPlainNameOfAnyInput) {
  const Desk desk;
  const std::string name = "a: (b)" + std::string(240, 'c');
  desk.put(name, "2 ## ..");
  EXPECT_TRUE(
      ends_with_status(0, desk.run({judge_path, "--input", name, "--export", "d"}), "1 board "));
  EXPECT_EQ(*desk.names("d").begin(), "1-input-a-b-" + std::string(88, 'c') + ".in");
}

TEST(FileNames, BringNoControlCharacterToTheTerminal) {
  const Desk desk;
  desk.put("a\x1B", "2 ## ..");
  EXPECT_TRUE(
      fails_with(desk.run(patient_judge + Command{"--input=a\x1B", "--save=b\x1B", "--", "true"}),
                 "first failed on input a\\x1B\nsaved as b\\x1B\n"));
  EXPECT_EQ(desk.run({judge_path, "--input=a\x1B", "--export=c\x1B"}),
            Seen(0, "wrote 1 board to c\\x1B\n", ""));
}

TEST(Input, TakesEachInFileOfAFolderInOrder) {
  const Desk desk;
  for (const support::Sample& sample : support::samples())
    desk.put("samples/" + sample.number() + ".in", std::string(sample.input));
  EXPECT_EQ(judge({"--input", desk.path / "samples"}, {mirror_path}), passed(0));
  desk.put("a.out", "not a board");
  desk.put("._a.in", "not a board");
  ASSERT_EQ(mkfifo((desk.path / "pipe.in").c_str(), 0600), 0);
  EXPECT_EQ(desk.run({judge_path, "--input", ".", "--", mirror_path}),
            refused("'.' holds no .in file"));
  for (const char* name : {"c.in", "a.IN", "b.in"}) desk.put(name, "2 ## ..");
  EXPECT_TRUE(fails_with(desk.run(patient_judge + Command{"--input", ".", "--", "true"}),
                         "first failed on input ./a.IN\n"));
}

TEST(Input, JudgesJustTheBoardsThatItIsGiven) {
  const ScratchFile easy("-easy");
  const ScratchFile hard("-\xEC\x8B\xA4\xED\x8C\xA8");
  std::ofstream(easy.path) << "# A title\r\n2\r\n# #\r\n. .\r\n";
  std::ofstream(hard.path) << "3\n#!!\n..!\n.!#\n1\n";
  EXPECT_EQ(judge({"--input", easy.path, "--input", easy.path}, {stand_in_path, "first_arrival"}),
            Seen(0, "seed 2151\nall 2 boards passed\n", ""));
  const Seen result =
      judge({"--input", easy.path, "--input", hard.path}, {stand_in_path, "first_arrival"});
  EXPECT_TRUE(fails_with(result, "first failed on input " + hard.path + '\n'));
  EXPECT_EQ(result.err,
            "mirror-judge: warning: ignored the text after the board in '" + hard.path + "'\n");
}

TEST(Input, NamesABadInputBeforeItRunsAnything) {
  const ScratchFile file;
  const std::string name = "'" + file.path + "'";
  const Command options = {"--input", first_sample, "--input", file.path};
  EXPECT_EQ(judge(options, {stand_in_path, "silent"}),
            refused("can't read " + name + ": No such file or directory"));
  std::ofstream(file.path) << "2\n#x\n";
  EXPECT_EQ(judge(options, {stand_in_path, "silent"}),
            refused(name + ": line 2, column 2: 'x' is not a cell (expected # . ! or *)"));
  std::ofstream(file.path) << "2\n#!\n#!\n.#\n";
  EXPECT_EQ(judge(options, {stand_in_path, "silent"}),
            refused(name + ": line 4, column 1: there are more rows than N, which is 2"));
  std::ofstream(file.path) << "2\n#.\n.#\n";
  EXPECT_EQ(judge(options, {stand_in_path, "silent"}),
            refused(name + " has no route, and Baekjoon's boards always have one"));
}

}  // namespace
}  // namespace running
