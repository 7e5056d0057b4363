#include "models/mistakes.hpp"
#include "suites/judging.hpp"
#include "support/oracles.hpp"

namespace running {
namespace {

using support::Grid;

TEST(Judge, FindsASmallTrueCounterexampleForEachMistake) {
  const ScratchFile saved;
  for (const models::Mistake& mistake : models::mistakes()) {
    SCOPED_TRACE(mistake.name);
    const Seen result = judge({"--save", saved.path}, {stand_in_path, std::string(mistake.name)});
    const Grid grid = Grid::from_text(saved.text());
    ASSERT_TRUE(fails_with(result, '\n' + saved.text() + "\na right route"));
    EXPECT_NE(mistake.solve(grid), support::lines_of_sight(grid).value());
    EXPECT_TRUE(mistake.needs_large_board || grid.size() <= 5) << grid.text();
  }
}

}  // namespace
}  // namespace running
