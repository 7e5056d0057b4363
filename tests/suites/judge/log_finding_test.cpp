// What the judge says of particular logs.
#include <gtest/gtest.h>

#include "judge/base/text.hpp"
#include "judge/report/log_hints.hpp"
#include "suites/judge/logging.hpp"

namespace judge {
namespace {

using logging::as_asked;
using logging::has;
using logging::log_from;
using logging::pop_line;
using logging::Program;
using models::member;
using models::Move;
using models::Stop;
using support::Grid;

// It fails every control. By default, it gets no further than its door on the simple board.
std::string said(const Grid& grid, const std::string& pops, double answer = -1,
                 std::optional<Printed> on_simple = {}, const Printed& on_others = {}) {
  const Pops all = pops_in(log_from(pops));
  if (!on_simple) on_simple = {-1, all.empty() ? "" : pop_line(7, 1, all.front().cost) + '\n'};
  const auto run = [&](const Grid& other) {
    return other.rows == simple_board().rows ? *on_simple : on_others;
  };
  return logging::in_one_line(read_log(grid, {answer, log_from(pops)}, run));
}

Printed simple_run_of(const Program& program) { return program.run(simple_board()); }

// What follows a lost step of such a program, which has no log of the stretch alone.
const std::string untried =
    " That also fails on this route with all else walled off. So look at the ";

const Grid corner = {{"#.!", "**.", ".*#"}};
const Printed by_cells = simple_run_of({member(Move::turn_then_step)});

TEST(Pops, AreTaggedLinesWithAnyWordsBeforeTheCost) {
  for (const std::string line :
       {"pop  3 2 1", "pop 3 2 2 1", "pop 3 2 UP 1", "pop 3 2 \xE2\x86\x92 1", "pop 3 2 (0, -1) 1",
        "pop (3, 2) 1", "pop: 3 2 1", "POP 3, 2, 1", "Pop(3,2,1)", "pop [ 3, 2 ] cost=1"}) {
    const Pops pops = pops_in("n = 3\n1 1 0\n\t" + line + "\r\ndone");
    ASSERT_EQ(pops.size(), 1U) << line;
    const auto& [cell, cost, text] = pops.front();
    EXPECT_EQ(std::tuple(cell.row, cell.column, cost, text), std::tuple(2, 1, 1, line));
  }
  EXPECT_TRUE(pops_in("0 0 0\n1 1 2 0\npush 1 1 0\npop 1 1\npop c=0 r=1 1\npopped 1 1 0").empty());
}

TEST(Pops, AreQuotedIfNoneCanBeRead) {
  const auto words = [](const std::string& log) {
    return in_words(read_log(corner, {-1, log}, [](const Grid&) { return Printed(); }));
  };
  EXPECT_TRUE(has(words("n 3\npop r=1\x1B\npop\n"), R"(has "pop r=1\x1B", which can't be read)"));
  EXPECT_TRUE(has(words("pop r=1\n"), "pop ROW COLUMN COST"));
  EXPECT_FALSE(has(words("pops: 2\npop 1 1 0\n"), "can't be read"));
  EXPECT_FALSE(has(words("pop 1 1 0\npops: 1"), "cut short"));
  EXPECT_EQ(words("1 pop\n"), "");
}

TEST(LogFinding, NamesTheStepInEachWayOfGoingWrong) {
  const std::string start = "your log follows a correct route as far as row 1, column ";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"1 1 0/1 2 0/1 3 0/2 3 0/",
       "your log has \"pop 2 3 0\", but no path gets to row 2, column 3 with fewer than 1 mirror. "
       "So look at the step that queued it:"},
      {"1 1 0/1 2 0/1 3 0/2 3 1/3 1 0/",
       "your log has \"pop 3 1 0\", but no path from your starting door gets to row 3, column 1. "
       "So look at the test for a wall: it must stop the light at *, and let it into a door Then "
       "look at the step that queued it:"},
      {"1 1 0/1 2 0/",
       start + "2 with 0 mirrors, but never has row 1, column 3." + untried + "step between them:"},
      {"1 1 0/1 2 0/1 3 0/", start + "3 with 0 mirrors, but never has row 2, column 3." + untried +
                                 "step between them, with a turn at row 1, column 3:"},
      {"1 1 0/1 2 0/1 3 0/2 3 2/",
       start +
           "3 with 0 mirrors, but never has row 2, column 3 with 1 mirror. It has \"pop 2 3 "
           "2\", with more mirrors." +
           untried +
           "step between them, with a turn at row 1, "
           "column 3: at the cost that a step gives, and at the test that can reject it"},
      {"1 1 0/1 3 1/", start + "3 with 1 mirror, but never has the other door, row 3, column 3." +
                           untried + "steps between them, with a turn at row 1, column 3:"},
      {"3 3 0/2 3 0/1 3 0/1 2 1/1 1 1/",
       "your log reaches the other door with \"pop 1 1 1\", which is correct. So look at how the "
       "answer is taken, stored and printed Then look at the test for the goal"}};
  for (const auto& [log, text] : cases) EXPECT_EQ(said(corner, log).substr(0, text.size()), text);
  EXPECT_TRUE(has(said(corner, "1 1 0/1 3 1/"), "Then look at how the answer is taken"));
  EXPECT_TRUE(has(said(corner, "1 1 1/1 2 1/"),
                  "counts mirrors from 1, and so does this: " + start + "2 with 1 mirror,"));
  EXPECT_TRUE(has(said(corner, "1 1 1/1 3 1/3 3 2/"),
                  "counts mirrors from 1, and so does this: your log reaches the other door with "
                  "\"pop 3 3 2\""));
  EXPECT_FALSE(has(said(corner, "1 1 0/1 2 0/1 3 0/1 2 2/"), "with more mirrors"));
}

TEST(LogFinding, NamesASecondArrivalOnlyIfItGivesTheAnswer) {
  const std::string twice = "1 1 0/1 3 0/3 3 1/3 3 2/";
  EXPECT_TRUE(has(said(corner, twice, 2), "also has \"pop 3 3 2\", and that gives your answer"));
  EXPECT_FALSE(has(said(corner, twice, 7), "your answer"));
}

// The beam from the right has row 2, column 1 at the route's cost, and then turns down.
TEST(LogFinding, StartsFromAPopThatIsSurelyTheRoutes) {
  const Grid grid = {{"!.#", "!.!", "!#."}};
  const std::string door = "1 3 0/1 2 0/1 1 0/2 3 0/";
  const Printed on_simple = simple_run_of({member(Move::step_then_turn)});
  const auto stretch = [&](const std::string& rest) {
    return said(grid, door + rest, -1, on_simple);
  };
  EXPECT_TRUE(has(stretch("2 3 1/2 2 1/2 1 1/1 1 1/2 1 2/3 1 2/"),
                  "row 1, column 1 with 0 mirrors, but never has row 3, column 1 with 1 mirror. It "
                  "has \"pop 3 1 2\", with more mirrors." +
                      untried + "steps"));
  const std::string one_step =
      "row 2, column 1 with 1 mirror, but never has row 3, column 1." + untried + "step between";
  EXPECT_TRUE(has(stretch("2 3 1/2 2 1/2 1 1/1 1 1/2 1 1/"), one_step)) << "too many for the other";
  EXPECT_TRUE(has(stretch("1 1 1/2 1 1/2 3 1/2 2 1/"), one_step)) << "before the other";
  EXPECT_TRUE(has(stretch("2 3 1/1 1 1/2 1 1/"), one_step)) << "the other never got there";
}

TEST(LogFinding, DoubtsTheDirectionAfterATurnUnlessTheSimpleBoardIsSolved) {
  const std::string log = "1 1 0/1 2 0/1 3 0/2 3 1/";
  EXPECT_TRUE(has(said(corner, log, -1, by_cells), "as far as row 2, column 3"));
  EXPECT_TRUE(has(said(corner, log, -1, Printed{-1, by_cells.log}), "as far as row 1, column 3"));
}

// One route turns down in row 2 and passes the site below, where another turns down too.
TEST(LogFinding, AsksNoPopOfASiteAtWhichCheaperLightHasTurned) {
  const std::string log = "1 1 0/2 1 0/3 1 0/2 2 1/2 3 1/2 4 1/3 2 1/3 3 1/3 4 1/";
  EXPECT_TRUE(has(said({{"#***", "!..!", "!..!", "***#"}}, log, -1, by_cells),
                  "row 3, column 4 with 1 mirror, but never has row 4, column 4."));
}

TEST(LogFinding, BlamesAFirstPopOnlyIfTheSearchStopsThereWithEveryWayOpen) {
  const auto with = [](double answer, const Printed& on_open_board) {
    return said(corner, "1 1 0/", answer, {}, on_open_board);
  };
  const Printed stops = {0, log_from("2 2 0/")};
  EXPECT_TRUE(has(with(0, stops), "ends with its first pop, \"pop 1 1 0\", and that gives your"));
  for (const std::string& text : {with(-1, stops), with(0, {0, log_from("2 2 0/3 2 0/")})}) {
    EXPECT_TRUE(has(text, "but never has"));
    EXPECT_FALSE(has(text, "your answer"));
  }
}

// It would have popped the other door, so its queue ran dry, and it printed the cost that it held.
TEST(LogFinding, TakesAnAnswerThatIsTheLastPopsCostForNoArrival) {
  const std::string text = said({{"#.!", "**.", "!*#"}}, "1 1 0/1 2 0/1 3 0/2 3 2/", 2, by_cells);
  EXPECT_TRUE(has(text, "but never has row 2, column 3 with 1 mirror"));
}

TEST(LogFinding, BlamesAReturnToTheStartOnlyIfThatIsTheAnswer) {
  const Grid loop = {{".#!.", "!..#", ".!!.", "!.!."}};
  const std::string log = "1 2 0/1 3 0/3 3 1/3 2 2/1 2 3/";
  EXPECT_TRUE(has(said(loop, log, 3), "ends with \"pop 1 2 3\", and that gives your answer"));
  EXPECT_TRUE(has(said(loop, "1 2 1/1 3 1/3 3 2/3 2 3/1 2 4/", 3), "that is the starting door"));
  EXPECT_FALSE(has(said(loop, log, -1), "that is the starting door"));
  EXPECT_FALSE(has(said(loop, "1 2 0/", 0), "that is the starting door"));
}

TEST(LogFinding, LetsASearchStartBesideItsDoor) {
  const Printed beside = simple_run_of({member(Move::turn_then_step), as_asked, 0, true});
  const Printed off_the_board = {2, log_from("7 0 0/6 1 0/") + beside.log};
  for (const Printed& on_simple : {beside, off_the_board}) {
    EXPECT_TRUE(has(said(corner, "0 1 0/1 2 0/", -1, on_simple),
                    "row 1, column 2 with 0 mirrors, but never has row 1, column 3"));
    EXPECT_TRUE(has(said({{"#.", "#."}}, "2 1 0/1 2 0/", -1, on_simple),
                    "reaches the other door with \"pop 2 1 0\""));
    EXPECT_TRUE(has(said(corner, "", -1, on_simple),
                    "row 1, column 1 with 0 mirrors, which is the starting door, but never has row "
                    "1, column 2"));
  }
  EXPECT_EQ(said(corner, ""), "");
}

TEST(LogFinding, TakesFromTheSimpleBoardWhichDoorASearchStartsBeside) {
  const Program rays = {from_last_door(member(Move::ray_then_turn)), as_asked, 0, true};
  EXPECT_TRUE(has(said({{"#!", "!#"}}, "1 2 1/1 1 1/", -1, simple_run_of(rays)),
                  "reaches the other door with \"pop 1 1 1\""));
}

// The route down from the door is whole, and the search stopped before it took the other.
TEST(LogFinding, PrefersARouteThatLacksOnlyADoorWhichIsNeverPopped) {
  EXPECT_TRUE(has(said({{"#.!", ".*.", "!.#"}}, "1 1 0/1 2 0/1 3 0/2 1 0/3 1 0/3 2 1/"),
                  "but never has the other door"));
}

// It queues only the states that lead somewhere, so the simple board has each site as turned alone.
TEST(LogFinding, LetsASearchFromSiteToSitePassASite) {
  const Printed on_simple = {2, log_from("7 1 0/7 5 1/11 5 2/11 13 2/")};
  EXPECT_TRUE(
      has(said({{"#!#", "...", "..."}}, "1 1 0/1 2 0/1 3 0/", -1, on_simple), "which is correct"));
}

// Neither has a log of the simple board. One queues only what leads somewhere, and the other slides
// past empty cells, but for the last before a wall.
TEST(LogFinding, AsksOnlyForThePopsThatAProgramIsSeenToMake) {
  const std::string last_step = "but never has the other door";
  EXPECT_TRUE(
      has(said({{"#!!*", "**.*", "*#!*", "****"}}, "1 1 0/1 2 0/1 3 1/3 3 2/3 3 3/"), last_step));
  EXPECT_TRUE(has(said({{"#.!.", "**.*", "**#*", "****"}}, "1 1 0/1 3 1/1 4 0/"), last_step));
}

// It counts from -1, so the goal's cost looks right. A wall that is popped and rejected is no
// fault.
TEST(LogFinding, BlamesAWallOnlyIfTheSearchGoesOnFromWalls) {
  const auto finding = [](const std::string& walls, double on_simple = 1) {
    return said({{".#.", "!!.", "#*."}}, "1 2 -1/2 2 0/3 2 0/2 1 1/3 1 1/", 1,
                Printed{on_simple, log_from("7 1 -1/7 5 0/" + walls + "11 5 1/11 13 1/")});
  };
  EXPECT_TRUE(has(finding("6 1 0/5 1 0/", 2), "which is correct"));
  EXPECT_TRUE(has(finding("6 1 0/5 1 0/"), "your log has \"pop 3 2 0\", but no path"));
  EXPECT_FALSE(has(finding("6 1 0/"), "no path"));
}

// The doors are on the diagonal, so this board hides much.
TEST(LogFinding, SaysWhatIsWrongWithALogAndBlamesNoStep) {
  using models::Pop;
  const std::vector<std::pair<logging::Format, std::string>> cases = {
      {[](const Pop& pop) { return pop_line(pop.cell.row, pop.cell.column, pop.cost); }, "from 0"},
      {[](const Pop& pop) { return pop_line(pop.cell.row + 2, pop.cell.column + 2, pop.cost); },
       "from 2"},
      {[](const Pop& pop) { return pop_line(pop.cell.column + 1, pop.cell.row + 1, pop.cost); },
       "swapped"},
      {[](const Pop& pop) { return pop_line(pop.cell.row + 1, pop.cell.column + 1, -pop.cost); },
       "should be the mirrors so far"},
      {[](const Pop& pop) {
         return as_asked({pop.cell, pop.way, pop.cost + pop.cell.column});
       },
       "grows at a cell with no site"},
      {[](const Pop& pop) { return as_asked(pop) + ' ' + std::to_string(int(pop.way) / 2); },
       "even on a simple board"},
      {[](const Pop& pop) { return pop.cost < 1 ? as_asked(pop) : ""; }, "even on a simple board"}};
  for (const auto& [format, text] : cases) {
    for (const auto& choices : {member(Stop::first_taken), from_last_door(member(Move::hop))}) {
      const LogFinding found = Program{choices, format}.finding_on({{"#!", "!#"}});
      EXPECT_TRUE(std::holds_alternative<BadLog>(found.facts)) << text << '\n' << in_words(found);
      EXPECT_TRUE(choices.from_last_door || has(in_words(found), text)) << in_words(found);
    }
  }
  const Program beside_and_from_0 = {{}, cases.front().first, 0, true};
  EXPECT_TRUE(has(in_words(beside_and_from_0.finding_on(corner)), "from 0"));
}

TEST(LogFinding, SeesFromOneLogAloneThatItIsWrong) {
  const Grid grid = {{".#.!", "***.", "***.", "#..!"}};
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"2 4 0/3 4 0/", "starts with \"pop 2 4 0\", which is not at a door"},
      {"1 2 1000000000000/1 3 0/", "should be the mirrors so far"}};
  for (const auto& [log, text] : cases) EXPECT_TRUE(has(said(grid, log), text));
  const Grid two_routes = {{"#.!.", "!!..", ".!!.", "..#."}};
  EXPECT_TRUE(has(said(two_routes, "1 1 0/1 2 0/1 3 0/", 3, by_cells), "cut short"));
  EXPECT_TRUE(has(said(two_routes, "1 1 0/1 2 0/", 3), "cut short")) << "it may never pop a door";
  EXPECT_TRUE(has(in_words(read_log(grid, {-1, "pop 1 2 0\npop 1 4"}, {})), "cut short"));
  EXPECT_TRUE(has(in_words(read_log(grid, {-1, "pop 1 2 0\n", false}, {})), "cut short"));
}

}  // namespace
}  // namespace judge
