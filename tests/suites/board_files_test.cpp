#include "judge/boards.hpp"
#include "suites/judging.hpp"
#include "support/oracles.hpp"

namespace running {
namespace {

TEST(Export, WritesPairsThatSortInRunningOrder) {
  const Desk desk;
  ::judge::Boards boards(7, 60);
  EXPECT_EQ(desk.run({JUDGE, "--seed=7", "--boards=60", "--export", "new/data"}),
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
  EXPECT_EQ(desk.run({JUDGE, "--export", "."}), refused("'.' isn't empty; name a new folder"));
  EXPECT_EQ(std::get<0>(desk.run({JUDGE, "--export", "mine"})), 2);
  EXPECT_EQ(desk.text("mine"), "kept");
  EXPECT_EQ(desk.run({"sh", "-c", R"(ulimit -f 0; exec "$0" --export d)", JUDGE}),
            refused("can't write 'd/001-sample-01-statement.in': File too large"));
}

TEST(Export, MakesAShortPlainNameOfAnyInput) {
  const Desk desk;
  const std::string name = "a: (b)" + std::string(240, 'c');
  desk.put(name, "2 ## ..");
  EXPECT_TRUE(ends_with_status(0, desk.run({JUDGE, "--input", name, "--export", "d"}), "1 board "));
  EXPECT_EQ(*desk.names("d").begin(), "1-input-a-b-" + std::string(88, 'c') + ".in");
}

TEST(FileNames, BringNoControlCharacterToTheTerminal) {
  const Desk desk;
  desk.put("a\x1B", "2 ## ..");
  EXPECT_TRUE(
      fails_with(desk.run(patient_judge + Command{"--input=a\x1B", "--save=b\x1B", "--", "true"}),
                 "first failed on input a\\x1B\nsaved as b\\x1B\n"));
  EXPECT_EQ(desk.run({JUDGE, "--input=a\x1B", "--export=c\x1B"}),
            Seen(0, "wrote 1 board to c\\x1B\n", ""));
}

TEST(Input, TakesEachInFileOfAFolderInOrder) {
  EXPECT_EQ(judge({"--input", SAMPLES_FOLDER}, {MIRROR}), passed(0));
  const Desk desk;
  desk.put("a.out", "not a board");
  desk.put("._a.in", "not a board");
  EXPECT_EQ(desk.run({JUDGE, "--input", ".", "--", MIRROR}), refused("'.' holds no .in file"));
  for (const char* name : {"c.in", "a.IN", "b.in"}) desk.put(name, "2 ## ..");
  EXPECT_TRUE(fails_with(desk.run(patient_judge + Command{"--input", ".", "--", "true"}),
                         "first failed on input ./a.IN\n"));
}

}  // namespace
}  // namespace running
