#include "judge/diagnose/search_log.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "judge/base/text.hpp"
#include "models/family.hpp"
#include "support/oracles.hpp"

namespace judge {
namespace {

using models::Choices;
using models::member;
using models::Move;
using models::Pop;
using models::Queue;
using models::Stop;
using support::Grid;
using Found = LogFinding::Kind;
using Format = std::string (*)(const Pop&);

std::string numbers(int row, int column, int cost) {
  return std::to_string(row) + ' ' + std::to_string(column) + ' ' + std::to_string(cost);
}
std::string as_asked(const Pop& pop) {
  return numbers(pop.cell.row + 1, pop.cell.column + 1, pop.cost);
}

// A member of the family, as a user's program with a print after each pop.
struct Program {
  Choices choices;
  Format format = as_asked;
  int slip = 0;  // what it adds to its answer

  std::vector<Pop> pops_on(const Grid& grid) const {
    std::vector<Pop> pops;
    search(models::House(grid), choices, 50'000, &pops);
    return pops;
  }
  Printed run(const Grid& grid) const {
    Printed printed = {search(models::House(grid), choices, 50'000).answer.value_or(-1) + slip, ""};
    for (const Pop& pop : pops_on(grid)) printed.log += format(pop) + '\n';
    return printed;
  }
  LogFinding finding_on(const Grid& grid) const {
    return read_log(grid, run(grid), [this](const Grid& simple) { return run(simple); });
  }
};

// The program shows nothing on the simple board.
LogFinding from_text(const Grid& grid, const std::string& log, std::optional<double> answer = -1) {
  const Printed printed = {answer, replaced(log, "/", "\n")};
  return read_log(grid, printed, [](const Grid& /*simple*/) { return Printed(); });
}

const Grid corner = {{"#.!", "**.", ".*#"}};

TEST(SearchLog, NamesTheStepInEachWayOfGoingWrong) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"hello/1 1 0/1 2 0/1 3 0/2 3 0/",
       "line 5 of your log has row 2, column 3 with 0 mirrors, but it takes at least 1 to light "
       "that cell, so look at the step that queued it"},
      {"1 1 0/1 2 0/1 3 0/2 3 1/3 1 0/",
       "line 5 of your log has row 3, column 1 with 0 mirrors, but no light from your starting "
       "door"},
      {"1 1 0/1 2 0/1 3 0/1 3 1/",
       "your log has row 1, column 3 with 1 mirror, but never row 2, column 3, so look at the step "
       "between them"},
      {"1 1 0/1 2 0/1 3 0/2 3 2/1 2 1/",
       "your log has row 1, column 3 with 0 mirrors, but never row 2, column 3 with 1, so look at "
       "the step between them. Also, the cost drops from 2 to 1 at line 5 of the log"},
      {"1 1 0/1 3 1/",
       "your log is right as far as row 1, column 3 with 1 mirror, from where light"},
      {"3 3 0/2 3 0/1 3 0/1 2 1/1 1 1/",
       "your search is right: the log reaches the other door, row 1, column 1 with 1 mirror. The "
       "fault is in how the answer is taken or printed"},
      {"1 1 1/1 3 1/3 3 2/", "your search is right"}};
  for (const auto& [log, text] : cases) {
    const std::string found = from_text(corner, log).text;
    EXPECT_TRUE(starts_with(found, text)) << log << '\n' << found;
  }
}

TEST(SearchLog, TakesADirectionInAnySpellingAndIgnoresOtherLines) {
  for (const std::string way : {"", "2", "UP", "\xE2\x86\x92", "0 -1", "(0, -1)", "[ 0, -1 ]"}) {
    const std::string log = replaced("n = 3/7/9 9 9 9 9 9/1 1 @ 0\r/\t3  3 @ 1/done", "@", way);
    EXPECT_EQ(from_text(corner, log).kind, Found::search_right) << way;
  }
  EXPECT_EQ(from_text(corner, "n = 3/1 1/(1, 1) 0/").kind, Found::no_log);
}

TEST(SearchLog, GoesByTheLogAndNotByTheAnswer) {
  const Program marks_cells = {member(models::Key::cell, models::When::arrived, Stop::first_taken),
                               as_asked};
  const Grid grid = {{"!#.", "!.#", "..."}};
  Printed printed = marks_cells.run(grid);
  ASSERT_EQ(printed.answer, -1);
  printed.answer = 0;  // for "never arrived"
  const LogFinding found =
      read_log(grid, printed, [&](auto& simple) { return marks_cells.run(simple); });
  EXPECT_EQ(found.kind, Found::missing) << found.text;
}

TEST(SearchLog, BlamesTheQueueOnlyWhereItIsOutOfOrderAndTheSearchStopped) {
  const Grid race = {{"#!!", "..!", ".!#"}};
  const std::string fifo = Program{member(Queue::fifo, Stop::first_taken)}.finding_on(race).text;
  EXPECT_TRUE(contains(fifo, "doesn't pop in order of cost")) << fifo;
  const std::string dearer = from_text(corner, "1 1 0/1 2 0/1 3 0/2 3 2/3 3 2/", 2).text;
  EXPECT_TRUE(contains(dearer, "so look at the step between them")) << dearer;
}

TEST(SearchLog, AllowsForAnArrivalThatWasNeverPopped) {
  const std::string also = "as if it had arrived";
  EXPECT_TRUE(contains(from_text(corner, "1 1 0/1 2 0/", 0).text, also));
  EXPECT_FALSE(contains(from_text(corner, "1 1 0/1 2 0/", -1).text, also));
}

TEST(SearchLog, BlamesAReturnToTheStartFirstOnlyIfThatIsTheAnswer) {
  const Grid loop = {{".#!.", "!..#", ".!!.", "!.!."}};
  const std::string log = "1 2 0/1 3 0/3 3 1/3 2 2/1 2 3/";
  const std::string back =
      "your log ends back at the starting door, row 1, column 2 with 3 mirrors";
  EXPECT_TRUE(starts_with(from_text(loop, log, 3).text, back)) << from_text(loop, log, 3).text;
  EXPECT_FALSE(contains(from_text(loop, log, -1).text, "starting door"));
  EXPECT_FALSE(contains(from_text(loop, "1 2 0/", 0).text, "starting door"));
}

// It counts from -1, so the goal's cost looks right. A wall that is popped and rejected is no
// fault.
TEST(SearchLog, BlamesAWallOnlyIfTheSearchGoesOnFromWalls) {
  const auto finding = [](const std::string& on_simple) {
    const Printed printed = {1, "1 2 -1\n2 2 0\n3 2 0\n2 1 1\n3 1 1\n"};
    return read_log({{".#.", "!!.", "#*."}}, printed, [&](const Grid& /*simple*/) {
      return Printed{1, "7 1 -1\n7 5 0\n" + on_simple + "11 5 1\n11 13 1\n"};
    });
  };
  EXPECT_TRUE(starts_with(finding("6 1 0\n5 1 0\n").text,
                          "line 3 of your log has row 3, column 2 with 0 mirrors, but no light"));
  EXPECT_NE(finding("6 1 0\n").kind, Found::too_cheap);
}

// The doors are on the diagonal, and one is a step from the other, so this board hides much.
TEST(SearchLog, SaysWhatIsWrongWithALogAndBlamesNoStep) {
  const std::vector<std::pair<Format, std::string>> cases = {
      {[](const Pop& pop) { return numbers(pop.cell.row, pop.cell.column, pop.cost); }, "from 0"},
      {[](const Pop& pop) { return numbers(pop.cell.row + 2, pop.cell.column + 2, pop.cost); },
       "from 2"},
      {[](const Pop& pop) { return numbers(pop.cell.column + 1, pop.cell.row + 1, pop.cost); },
       "swapped"},
      {[](const Pop& pop) { return numbers(pop.cell.row + 1, pop.cell.column + 1, -pop.cost); },
       "should be the mirrors so far"},
      {[](const Pop& pop) {
         return as_asked({pop.cell, pop.way, pop.cost + pop.cell.column});
       },
       "count steps"},
      {[](const Pop& pop) { return as_asked(pop) + ' ' + std::to_string(int(pop.way) / 2); },
       "even on a simple board"},
      {[](const Pop& pop) { return pop.cost < 1 ? as_asked(pop) : ""; }, "even on a simple board"}};
  for (const auto& [format, text] : cases) {
    for (const Choices& choices : {member(Stop::first_taken), from_last_door(member(Move::hop))}) {
      const LogFinding found = Program{choices, format}.finding_on({{"#!", "!#"}});
      EXPECT_EQ(found.kind, Found::bad_log) << text << '\n' << found.text;
      EXPECT_TRUE(choices.from_last_door || contains(found.text, text)) << found.text;
    }
  }
}

TEST(SearchLog, SeesFromOneLogAloneThatItIsWrong) {
  const Grid grid = {{".#.!", "***.", "***.", "#..!"}};
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"0 1 0/0 2 0/", "from 0"},
      {"2 1 0/3 1 0/", "swapped"},
      {"1 3 0/1 4 0/", "doesn't start at a door: line 1 has row 1, column 3"},
      {"1 2 0/1 3 1/1 4 2/", "count steps"},
      {"1 2 1000000000000/1 3 0/", "should be the mirrors so far"},
      {"1 2 0/1 3 0/1 4", "cut short"}};
  for (const auto& [log, text] : cases) {
    const LogFinding found = from_text(grid, log);
    EXPECT_EQ(found.kind, Found::bad_log) << log;
    EXPECT_TRUE(contains(found.text, text)) << found.text;
  }
  EXPECT_TRUE(contains(from_text(grid, "1 2 0/1 3 0/", 2).text, "cut short"));
  EXPECT_TRUE(contains(read_log(grid, {-1, "1 2 0\n", false}, {}).text, "cut short"));
}

// ---- As a property

bool has(const std::vector<Pop>& pops, support::Position cell, int cost) {
  return std::any_of(pops.begin(), pops.end(), [&](const Pop& pop) {
    return support::same(pop.cell, cell) && pop.cost == cost;
  });
}

// Any queue, from either door, by cells, hops or rays, and stopping as early as it safely may.
Choices right_search(support::Random& random) {
  Choices choices = models::random_choices(random);
  choices.ray = models::Ray::passes;
  choices.key = models::Key::state;
  choices.memory = models::Memory::lower_cost;
  choices.slip = models::Slip::none;
  if (choices.move == Move::turn_in_place) choices.when = models::When::queued;
  const bool by_rays = choices.queue == Queue::fifo && choices.move == Move::ray_then_turn;
  const bool in_order = choices.queue == Queue::heap;
  choices.stop = by_rays ? Stop::first_queued : in_order ? Stop::first_taken : Stop::cheapest;
  return choices;
}

// It may misprint its answer on every board, or on the failing board alone.
TEST(SearchLog, NeverBlamesARightSearch) {
  support::Random random(31);
  std::map<Found, int> counts;
  for (int round = 0; round < 1000; ++round) {
    const Program right = {right_search(random), as_asked, round % 2};
    const Grid grid = any_board(2 + random.below(7), random);
    Printed printed = right.run(grid);
    ASSERT_EQ(printed.answer, grid.solve().value() + right.slip);
    printed.answer = *printed.answer + 1 - 3 * (round / 2 % 2);
    const LogFinding found = read_log(grid, printed, [&](const Grid& simple) {
      return round % 5 == 0 ? Printed() : right.run(simple);
    });
    ASSERT_TRUE(found.kind == Found::search_right || found.kind == Found::last_step)
        << round << '\n'
        << grid.text() << printed.log << found.text;
    ++counts[found.kind];
  }
  std::cout << counts[Found::search_right] << " right, " << counts[Found::last_step]
            << " last step\n";
  EXPECT_GT(counts[Found::last_step], 0);
}

testing::AssertionResult is_true(const LogFinding& found, const std::vector<Pop>& pops,
                                 const Grid& grid) {
  const std::vector<support::Position> doors = grid.find('#');
  const support::Position start = pops.front().cell;
  const support::Position goal = doors[support::same(start, doors[0]) ? 1 : 0];
  const auto least = [&](support::Position door) {
    return mirrors_to_light(grid,
                            door)[std::size_t(found.cell.row)][std::size_t(found.cell.column)];
  };
  const int answer = grid.solve().value();
  bool holds = true;
  if (found.kind == Found::too_cheap) {
    const int on_it = int(grid[found.cell] == '!');
    holds =
        has(pops, found.cell, found.cost) && (!least(start) || found.cost < *least(start) + on_it);
  } else if (found.kind == Found::missing || found.kind == Found::last_step) {
    holds = !has(pops, found.cell, found.cost) && least(start) <= found.cost &&
            least(start).value() + least(goal).value() <= answer;
  } else if (found.kind == Found::search_right) {
    holds = has(pops, goal, answer);
  }
  return testing::AssertionResult(holds) << grid.text() << found.text;
}

TEST(SearchLog, SaysOnlyWhatIsTrueOfAWrongSearch) {
  support::Random random(32);
  std::map<Found, int> counts;
  for (int wrong = 0; wrong < 1000;) {
    const Program program = {models::random_choices(random)};
    const models::Case board(any_board(3 + random.below(6), random));
    if (!board.defeats(program.choices, 2000)) continue;
    ++wrong;
    const LogFinding found = program.finding_on(board.grid);
    ASSERT_TRUE(is_true(found, program.pops_on(board.grid), board.grid)) << wrong;
    ++counts[found.kind];
  }
  std::cout << counts[Found::too_cheap] << " too cheap, " << counts[Found::missing] << " missing, "
            << counts[Found::last_step] << " last step, " << counts[Found::search_right]
            << " right, " << counts[Found::bad_log] << " bad logs\n";
  EXPECT_GT(counts[Found::too_cheap] + counts[Found::missing], 500);
  EXPECT_LT(counts[Found::bad_log], 20);
}

}  // namespace
}  // namespace judge
