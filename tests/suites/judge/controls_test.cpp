// What a run on a changed board clears, and what it doesn't.
#include "judge/diagnose/failed_search.hpp"
#include "suites/judge/logging.hpp"

namespace judge {
namespace {

using logging::aiming_at;
using logging::as_asked;
using logging::has;
using logging::in_one_line;
using logging::log_from;
using logging::Program;
using logging::reading;
using models::member;
using models::Move;
using models::Queue;
using models::Stop;
using support::Grid;

const Grid one_turn = {{"!#", "#."}}, race = {{"#!!", "..!", ".!#"}};
const Grid wall_between = {{"!.!", "#*#", "..."}};
const Program by_rays = {member(Move::ray_then_turn, Queue::fifo, Stop::first_queued)};
const std::string a_step = "but never has";

std::string words(const Program& program, const Grid& grid) {
  return in_one_line(program.finding_on(grid));
}

template <int Rows, int Columns>
Grid shifted(const Grid& grid) {
  return grid.among_walls(grid.size() + 9, {Rows, Columns});
}

TEST(Controls, GiveBothCausesForALogThatStartsFromNoDoor) {
  for (const Move move : {Move::step_then_turn, Move::turn_then_step, Move::ray_then_turn}) {
    for (const auto& choices : {member(move), from_last_door(member(move))}) {
      for (const auto read : {shifted<1, 0>, shifted<0, 7>, shifted<2, 2>}) {
        const std::string text = words(reading(read, {choices, as_asked, 1}), one_turn);
        EXPECT_TRUE(has(text, "Check the print first"));
        EXPECT_TRUE(has(text, "So look at how the board is read"));
      }
    }
  }
  EXPECT_TRUE(has(words(reading(shifted<1, 0>, {}), one_turn),
                  "starts with \"pop 8 1 0\", but the doors are at row 7, column 1 and row 11,"));
}

TEST(Controls, BlameThePrintAloneOnlyIfOneCorrectionMendsTheWholeLog) {
  const auto with = [](const std::string& on_simple) {
    const auto run = [&](const Grid& /*board*/) { return Printed{-1, log_from(on_simple)}; };
    return in_one_line(read_log(one_turn, {-1, log_from("0 1 0/")}, run));
  };
  EXPECT_TRUE(has(with("6 0 0/6 4 1/10 4 2/"), "seems to count from 0"));
  EXPECT_TRUE(has(with("6 0 0/6 4 1/"), "So look at how the board is read"));
  EXPECT_TRUE(has(with(""), "has no pop. So look at the first pushes"));
}

TEST(Controls, GiveBothCausesForACostThatGrowsAtAnEmptyCell) {
  const auto sites_everywhere = [](const Grid& grid) { return grid.replaced('.', '!'); };
  EXPECT_EQ(words(reading(sites_everywhere, by_rays), {{"...", "!.#", "!#."}}),
            "on a simple board, your log has \"pop 7 2 1\", straight out of the door. The cost "
            "grows at a cell with no site. So look at where a turn is allowed Then look at what "
            "the cost counts: mirrors, and not steps Then look at how the board is read: print it "
            "back, and check its last row and column too ");
  const auto sent_back = [](const Grid& /*board*/) {
    return Printed{-1, log_from("7 1 0/7 5 0/7 4 1/")};
  };
  EXPECT_TRUE(has(in_one_line(read_log(one_turn, {-1, log_from("1 2 0/")}, sent_back)), a_step));
}

Grid without_the_last_row_of_sites(const Grid& grid) {
  Grid less = grid;
  less.rows.back() = replaced(less.rows.back(), "!", "*");
  return less;
}

TEST(Controls, PointAtTheEdgesOnlyIfWallsMakeTheAnswerRight) {
  const Grid low = {{"#*#", "...", "!.!"}};
  EXPECT_TRUE(has(words(reading(without_the_last_row_of_sites, {}), low),
                  "your answer is correct. So look at the tests for the edges"));
  EXPECT_FALSE(has(words(reading(without_the_last_row_of_sites, {{}, as_asked, 1}), low),
                   "your answer is correct"));
}

// The step works once walls follow the board, so the full log would have it.
TEST(Controls, LetTheStepStandIfWallsChangeTheLog) {
  EXPECT_TRUE(
      has(words(reading(without_the_last_row_of_sites, {{}, as_asked, 1}), {{"#*#", "...", "!.!"}}),
          "but never has row 3, column 1."));
  const auto without_column_1 = [](const Grid& grid) {
    Grid less = grid;
    for (std::string& row : less.rows) row[0] = row[0] == '#' ? '#' : '*';
    return less;
  };
  EXPECT_TRUE(
      has(words(reading(without_column_1, {models::from_last_door({})}), {{"!.#", ".**", "!.#"}}),
          "but never has row 3, column 1."));
}

TEST(Controls, NameTheOrderOfAPlainQueueWhoseFirstArrivalWins) {
  for (const Stop first : {Stop::first_taken, Stop::first_queued}) {
    for (const int base : {0, 1}) {
      const Program plain = {member(Queue::fifo, first), as_asked, 0, false, base};
      EXPECT_TRUE(std::holds_alternative<OutOfOrder>(plain.finding_on(race).facts));
    }
  }
  EXPECT_EQ(in_words(Program{member(Queue::fifo, Stop::first_taken)}.finding_on(race)),
            "your log is not in order of cost: \"pop 1 2 1\" comes before \"pop 1 2 0\".\nYour "
            "search stops when it first gets to the other door, so a path with more mirrors can "
            "win.\nSo look at the queue's order: pop the fewest mirrors first.\nThe README's "
            "lesson, \"Learn it\", shows how\n");
}

TEST(Controls, NameTheOrderOfAStackWhoseShortLogNeverFalls) {
  models::Choices stack = member(Move::ray_then_turn, Queue::stack, Stop::first_queued);
  const std::string start =
      "with the other door out of reach, your log is not in order of cost: row ";
  EXPECT_TRUE(has(words({stack}, {{"##", "!!"}}), start));
  stack.ways = {support::Way::west, support::Way::south, support::Way::east, support::Way::north};
  EXPECT_TRUE(has(words({from_last_door(stack)}, {{"##", "!!"}}), start));
}

TEST(Controls, SpareTheOrderUnlessEverySignIsThere) {
  const std::string the_answer = "look at how the answer is taken";
  const auto with = [](const Program& program, double answer, const std::string& unlogged = "") {
    const auto run = [&](const Grid& other) {
      Printed printed = program.run(other);
      if (other.rows != simple_board().rows) printed.answer = answer;
      if (!unlogged.empty() && other[{2, 2}] == '#')
        printed.log = replaced(printed.log, unlogged, "");
      return printed;
    };
    return in_one_line(read_log(race, run(race), run));
  };
  const Program plain = {member(Queue::fifo, Stop::first_taken)};
  EXPECT_TRUE(has(with(plain, 2), "not in order"));
  EXPECT_TRUE(has(with(plain, -1), the_answer));
  EXPECT_TRUE(has(with(by_rays, 2), the_answer)) << "its costs never fall";
  EXPECT_TRUE(has(with({plain.choices, as_asked, 1}, 3), the_answer))
      << "it fails the simple board";
  EXPECT_TRUE(has(with({member(Queue::fifo, Stop::cheapest)}, 2, "pop 3 3 "), the_answer))
      << "it runs to its end";
}

// A plain queue lets a path with more mirrors mark a state first.
TEST(Controls, PutAWrongOrderAheadOfTheStepThatItMayHaveLost) {
  const Grid marked_first = {{"!.#", "!.!", "!#."}};
  const auto with = [&](Stop stop) {
    return words({member(Queue::fifo, models::Memory::visited, models::When::taken, stop)},
                 marked_first);
  };
  EXPECT_TRUE(has(with(Stop::first_taken), "So look at the queue's order: pop the fewest"));
  EXPECT_TRUE(has(with(Stop::first_taken), "Then look at the visited mark"));
  EXPECT_TRUE(has(with(Stop::cheapest), "So look at the visited mark")) << "it runs to its end";
  EXPECT_TRUE(
      has(with(Stop::cheapest), "Then look at the queue's order. Any order will do only if"));
  EXPECT_TRUE(has(words({member(Queue::fifo, Move::turn_then_step, models::Slip::stores_old_cost)},
                        {{"#!!!", ".!!*", "!!*#", "!!!!"}}),
                  "So look at the visited mark"))
      << "its log ends at the goal by chance";

  const auto falls = [](const std::string& pops) {
    return fall_in_cost(Log(race, pops_in(log_from(pops)), {0, 0}, 0), true).has_value();
  };
  EXPECT_FALSE(falls("1 1 0/1 2 0/2 2 1/1 1 0/2 1 0/")) << "it starts anew from each side";
  EXPECT_TRUE(falls("1 1 0/1 2 0/2 2 1/1 3 0/"));
}

TEST(Controls, SayThatASearchStoppedWhereItsStepsWork) {
  EXPECT_EQ(
      words(reading(logging::without_walls, by_rays), wall_between),
      "your log ends with \"pop 2 1 0\". The search stopped there, with too low an answer: no "
      "route gives it. With the other door out of reach, it goes on along a correct route. So look "
      "at the test for the goal: at when it is made, and at which cells it takes. Print the row "
      "and the column of the door that you found: it may be the wrong cell Then look at the test "
      "for a wall: it must stop the light at *, and let it into a door ");
  EXPECT_TRUE(has(words(aiming_at(logging::swapped, {member(Stop::first_taken)}), one_turn),
                  "So look at the test for the goal"));
  EXPECT_TRUE(
      has(words({by_rays.choices, as_asked, -1}, one_turn), "look at how the answer is taken"));
}

// A ray pops a site with its mirror counted, so a pop with one more is no proof for other searches.
TEST(Controls, LookForTheGoalAtTheCostOfASite) {
  const auto with = [](const Program& program, const std::string& pops, const std::string& more) {
    const auto run = [&](const Grid& other) {
      if (other.rows == simple_board().rows) return program.run(other);
      return Printed{-1, log_from(other.solve() ? pops : pops + more)};
    };
    return in_one_line(read_log(one_turn, {7, log_from(pops)}, run));
  };
  EXPECT_TRUE(has(with(by_rays, "1 2 0/1 1 1/", "2 1 2/"), "it gets there"));
  EXPECT_TRUE(has(with(by_rays, "1 2 0/1 1 1/", "2 1 3/"), a_step));
  EXPECT_TRUE(has(with({}, "1 2 0/1 1 0/1 1 1/", "2 1 1/"), "it gets there"));
  EXPECT_TRUE(has(with({}, "1 2 0/1 1 0/1 1 1/", "2 1 2/"), a_step));
}

TEST(Controls, SpareTheAnswersCodeIfASiteInTheGoalsPlaceIsMissingToo) {
  const auto with = [](const std::string& on_simple) {
    const auto run = [&](const Grid& other) {
      const bool is_simple = other.rows == simple_board().rows;
      return Printed{-1, log_from(is_simple ? on_simple : "1 2 0/1 1 0/1 1 1/")};
    };
    return in_one_line(read_log(one_turn, {-1, log_from("1 2 0/1 1 0/1 1 1/")}, run));
  };
  EXPECT_TRUE(has(with("7 1 0/7 5 1/"), "how the answer is taken")) << "it may pop no such site";
  EXPECT_FALSE(has(with("7 1 0/7 5 0/"), "how the answer is taken"));
}

TEST(Controls, SeeAReturnToTheStartThatTheLogLacks) {
  const auto with = [](double on_loops) {
    const auto run = [&](const Grid& other) {
      return other.size() == 8    ? Printed{on_loops, ""}
             : other.size() == 13 ? by_rays.run(other)
                                  : Printed();
    };
    const Grid loop = {{".#!.", "!..#", ".!!.", "!.!."}};
    return in_one_line(read_log(loop, {3, log_from("1 2 0/1 3 1/3 3 2/3 2 3/")}, run));
  };
  EXPECT_TRUE(has(with(3), "must tell the two doors apart"));
  for (const double answer : {6, 0, -1}) EXPECT_TRUE(has(with(answer), a_step));
}

TEST(Controls, StayWithinTheLegalSizeAndGiveAFindingAtEach) {
  const Program one_mark = {member(models::Key::cell, models::Memory::visited)};
  for (const int size : {48, 49, 50}) {
    const Grid grid = Grid{{"!#.", "!.#", "..."}}.among_walls(size);
    const auto run = [&](const Grid& other) {
      EXPECT_LE(other.size(), 50);
      return one_mark.run(other);
    };
    EXPECT_TRUE(has(in_one_line(read_log(grid, one_mark.run(grid), run)), a_step));
  }
}

TEST(Controls, BlameTheSizeOnlyIfTheSameBoardIsSolvedWhenSmaller) {
  const auto if_right_below = [](int size) {
    const auto run = [size](const Grid& grid) {
      return Printed{grid.size() < size ? *grid.solve() : -1, ""};
    };
    EXPECT_FALSE(fails_only_at_full_size(run, Grid::filled(48, '*')));
    return fails_only_at_full_size(run, Grid::filled(49, '*'));
  };
  EXPECT_TRUE(if_right_below(50));
  EXPECT_FALSE(if_right_below(51));
  EXPECT_FALSE(if_right_below(14)) << "it needs a door on the border";
  EXPECT_FALSE(if_right_below(2));
}

}  // namespace
}  // namespace judge
