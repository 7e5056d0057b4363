// What a lost stretch does on a board of its own, and on its route alone.
#include "judge/diagnose/lone_boards.hpp"
#include "suites/judge/student.hpp"

namespace judge {
namespace {

using logging::Mistake;
using support::Grid;

LogFinding finding_of(Mistake mistake, const Grid& grid,
                      logging::Style style = logging::Style::step_then_turn) {
  logging::Student student;
  student.mistake = mistake;
  student.style = style;
  EXPECT_NE(student.run(grid).answer, grid.solve());
  return student.finding_on(grid);
}

const Grid marked_early = {{"!.#", "!.!", "!#."}};
const Grid stairs = {{"#!...", ".!!..", "..!!.", "...!#", "....."}};

TEST(LoneBoards, KeepAStretchAndItsRouteInPlace) {
  const Grid grid = {{"#.!..", "..!.!", "..!.!", ".*...", "....#"}};
  const Log log(grid, {}, {0, 0}, 0);
  Stretch stretch;
  stretch.earlier_corners = {{0, 2}};
  stretch.from.cell = {2, 2};
  stretch.corners = {{2, 2}};
  stretch.to.cell = {2, 3};
  stretch.steps = 1;
  EXPECT_EQ(route_alone(log, stretch).text(), "5\n#.!**\n**!**\n**!.!\n****.\n****#\n");
  const LoneStretch lone = stretch_alone(log, stretch, Sides::walled);
  EXPECT_EQ(lone.mirrors_left_out, 1);
  EXPECT_EQ(with_a_door_out_of_reach(lone.grid, false).value().text(),
            "5\n*****\n**#**\n**!.*\n*****\n****#\n");
  EXPECT_EQ(with_a_door_out_of_reach(lone.grid, true).value().rows[0], "#****");
  EXPECT_EQ(stretch_alone(log, stretch, Sides::open).grid.text(),
            "5\n*****\n**#**\n*.!.*\n**.**\n*****\n");
  EXPECT_FALSE(with_a_door_out_of_reach({{"**", "#."}}, false));
}

TEST(LoneRuns, ClearAStepThatAnotherBeamBlocks) {
  const LogFinding found = finding_of(Mistake::marks_when_queued, marked_early);
  EXPECT_EQ(found.doubts, Parts{Part::marks});
  EXPECT_TRUE(logging::has(in_words(found), "works on a board of its own"));
  EXPECT_TRUE(
      logging::has(in_words(found), "Another beam blocks it.\nSo look at the visited mark"));
  EXPECT_EQ(finding_of(Mistake::marks_when_queued, marked_early.among_walls(50)).doubts.at(0),
            Part::marks);
}

TEST(LoneRuns, PointAtInfinityWhereARouteFailsAlone) {
  for (const int size : {5, 49, 50}) {
    const LogFinding found = finding_of(Mistake::infinity_is_4, stairs.among_walls(size));
    EXPECT_EQ(std::get<Lost>(found.facts).where, Loss::on_its_route);
    EXPECT_EQ(found.doubts, (Parts{Part::infinity, Part::marks}));
  }
}

// The route crosses itself, and its second pass is its dearest pop.
TEST(LoneRuns, ClearInfinityByADearerPopOnStairs) {
  const LogFinding found = finding_of(Mistake::one_mark_a_cell, {{"*#**", "#.!*", "*!!*", "****"}});
  EXPECT_EQ(std::get<Lost>(found.facts).where, Loss::on_its_route);
  EXPECT_EQ(found.doubts, Parts{Part::marks});
}

TEST(LoneRuns, BlameAStepThatFailsAloneAndSpareTheOrderThatItUpsets) {
  const LogFinding found = finding_of(Mistake::a_turn_may_cost_3, {{"!!.", "!.#", ".#."}});
  EXPECT_EQ(found.doubts, Parts{Part::step});
  EXPECT_FALSE(logging::has(in_words(found), "order"));
}

// The log has the second site at the route's cost, but the first turn gave it a wrong direction.
TEST(LoneRuns, ClearNoEarlierTurnThatTheLogOnlySeemsToHave) {
  const LogFinding found = finding_of(Mistake::a_turn_keeps_its_way, {{".!!", "!.#", ".#."}},
                                      logging::Style::turn_then_step);
  EXPECT_EQ(found.doubts.at(0), Part::step);
  EXPECT_TRUE(
      logging::has(in_words(found), "with a turn at row 1, column 3 and at row 1, column 2"));
}

TEST(LoneRuns, AreNotMisledByASearchThatTakesTheFirstOpenWay) {
  const LogFinding at_the_door = finding_of(Mistake::first_open_side_only, {{"#.*", ".**", "#**"}});
  EXPECT_EQ(std::get<Lost>(at_the_door.facts).where, Loss::beside_an_open_way);
  EXPECT_EQ(at_the_door.doubts, (Parts{Part::first_pushes, Part::step, Part::marks}));
  const LogFinding at_a_site = finding_of(Mistake::first_open_turn_only, {{"*#*", ".!#", "***"}});
  EXPECT_EQ(std::get<Lost>(at_a_site.facts).where, Loss::beside_an_open_way);
  EXPECT_EQ(at_a_site.doubts, (Parts{Part::step, Part::marks}));
}

TEST(Doubts, HoldTheFirstPushesOnlyForAStretchFromTheDoor) {
  const LogFinding found = finding_of(Mistake::three_ways_out, {{"...", "!.#", "!#."}});
  EXPECT_EQ(found.doubts, (Parts{Part::first_pushes, Part::step}));
  EXPECT_TRUE(logging::has(in_words(found), "which is the starting door"));
  EXPECT_EQ(finding_of(Mistake::right_turns_only, {{"!#", "#."}}).doubts, Parts{Part::step});
}

TEST(Doubts, HoldTheStepIntoADoorAfterTheFullRun) {
  const LogFinding found = finding_of(Mistake::door_is_a_wall, {{".#", ".#"}});
  EXPECT_EQ(found.doubts, (Parts{Part::wall_test, Part::goal_test, Part::answer}));
  EXPECT_FALSE(logging::has(in_words(found), "stopped"));
}

TEST(Doubts, HoldTheGoalAndItsDoorForALowAnswerThatIsAPopsCost) {
  for (const Mistake mistake :
       {Mistake::goal_is_the_corner, Mistake::goal_is_any_door, Mistake::goal_as_x_and_y}) {
    const LogFinding found = finding_of(mistake, {{"!#", "#."}});
    EXPECT_EQ(found.doubts.at(0), Part::goal_test);
    EXPECT_TRUE(logging::has(in_words(found), "Print the row and the column of the door"));
  }
}

TEST(Doubts, PutATurnsCostBeforeTheOrderOnlyIfACostJumps) {
  const Grid grid = {{"!.!!.!", "!.!..!", ".!..!#", "..!#!.", "!!!!!.", "!!!!.."}};
  EXPECT_EQ(finding_of(Mistake::a_turn_may_cost_3, grid, logging::Style::rays).doubts,
            (Parts{Part::turn_cost, Part::order}));
  EXPECT_EQ(
      finding_of(Mistake::plain_queue, {{"#!!", "...", ".!#"}}, logging::Style::turn_then_step)
          .doubts,
      Parts{Part::order});
}

}  // namespace
}  // namespace judge
