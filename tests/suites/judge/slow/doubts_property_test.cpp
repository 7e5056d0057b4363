// A mistake in each part of a search, on random boards. The advice must name that part.
#include <gtest/gtest.h>

#include <iostream>

#include "judge/report/advice.hpp"
#include "suites/judge/student.hpp"

namespace judge {
namespace {

using logging::Mistake;
using logging::Student;

struct Planted {
  std::string name;
  Mistake mistake;
  Lines names_its_part;  // any of these
  Lines never = {};
};
std::ostream& operator<<(std::ostream& out, const Planted& planted) { return out << planted.name; }

const std::string the_reading = "how the board is read", the_doors = "how the doors are found",
                  the_door_found = "the door that you found", the_pushes = "the first pushes",
                  a_lost_step = "between them", a_cheap_step = "the step that queued it",
                  a_mark = "at what wrote it", its_infinity = "your infinity",
                  its_order = "the queue's order", the_edges = "the tests for the edges",
                  the_walls = "the test for a wall", the_goal = "the test for the goal",
                  its_answer = "how the answer is taken";

const std::vector<Planted> planted_mistakes = {
    {"loses_the_last_column", Mistake::loses_the_last_column, {the_reading}},
    {"reads_one_row_late", Mistake::reads_one_row_late, {the_reading}},
    {"one_door_a_row", Mistake::one_door_a_row, {the_doors, the_door_found}},
    {"goal_as_x_and_y", Mistake::goal_as_x_and_y, {the_door_found}},
    {"three_ways_out", Mistake::three_ways_out, {the_pushes}, {a_mark, its_infinity, its_order}},
    {"first_open_side_only", Mistake::first_open_side_only, {the_pushes}},
    {"cannot_move_north", Mistake::cannot_move_north, {a_lost_step, the_pushes}, {a_mark}},
    {"right_turns_only", Mistake::right_turns_only, {"with a turn at"}, {its_order}},
    {"first_open_turn_only", Mistake::first_open_turn_only, {"with a turn at"}},
    {"a_turn_keeps_its_way", Mistake::a_turn_keeps_its_way, {"with a turn at", a_cheap_step}},
    {"passing_west_costs_1", Mistake::passing_west_costs_1, {a_lost_step}},
    {"a_turn_may_cost_3", Mistake::a_turn_may_cost_3, {"with a turn at", "what a turn costs"}},
    {"a_turn_may_be_free", Mistake::a_turn_may_be_free, {a_cheap_step}, {a_mark, a_lost_step}},
    {"one_mark_a_cell", Mistake::one_mark_a_cell, {"visited mark"}, {its_order}},
    {"marks_when_queued", Mistake::marks_when_queued, {a_mark}, {its_order, its_infinity}},
    {"infinity_is_4", Mistake::infinity_is_4, {its_infinity}, {its_order}},
    {"answer_starts_at_3", Mistake::answer_starts_at_3, {its_infinity}, {a_lost_step, a_mark}},
    {"plain_queue", Mistake::plain_queue, {its_order}, {a_lost_step}},
    {"loses_row_0", Mistake::loses_row_0, {the_edges, "an edge"}},
    {"loses_the_last_row", Mistake::loses_the_last_row, {the_edges, "an edge"}},
    {"no_walls", Mistake::no_walls, {the_walls}, {a_lost_step, a_mark}},
    {"door_is_a_wall", Mistake::door_is_a_wall, {the_walls}, {a_mark}},
    {"goal_is_the_corner", Mistake::goal_is_the_corner, {the_goal, "whatever depends on N"}},
    {"goal_is_any_door", Mistake::goal_is_any_door, {the_goal}},
    {"answer_plus_1", Mistake::answer_plus_1, {its_answer}, {a_lost_step, a_mark}},
    {"minus_1_for_0", Mistake::minus_1_for_0, {its_answer}, {a_lost_step, a_mark}}};

Student any_student(Mistake mistake, support::Random& random) {
  Student student;
  student.mistake = mistake;
  student.style = logging::Style(random.below(3));
  student.from_last_door = random.below(2) == 0;
  student.stops_at_the_goal = random.below(2) == 0;
  student.for_no_route = std::array{-1, 0, 1'000'000'000}.at(std::size_t(random.below(3)));
  return student;
}

// In a corner, or in the middle, of a board that has no room for more walls.
support::Grid at_full_size(const support::Grid& grid, support::Random& random) {
  const int place = (50 - grid.size()) * random.below(3) / 2;
  return grid.among_walls(50, {place, place});
}

bool names_any(const std::string& advice, const Lines& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const std::string& part) { return contains(advice, part); });
}

struct Advice : testing::TestWithParam<Planted> {};

// A few may escape in two ways. At N=50 less is cleared, so three other parts may come first. And a
// route that winds tightly leaves no room to open the side that a search prefers.
TEST_P(Advice, NamesThePartAtFault) {
  const Planted& planted = GetParam();
  constexpr int cases = 200;
  support::Random random(36);
  int named_first = 0;
  int escaped = 0;
  for (int wrong = 0; wrong < cases;) {
    const Student student = any_student(planted.mistake, random);
    const support::Grid small = any_board(2 + random.below(7), random);
    if (student.run(small).answer == small.solve()) continue;
    const bool is_small = wrong % 10 != 9;
    const support::Grid grid = is_small ? small : at_full_size(small, random);
    if (student.run(grid).answer == grid.solve()) continue;
    ++wrong;
    const LogFinding found = student.finding_on(grid);
    const std::string advice = advice_of(found);
    SCOPED_TRACE(std::to_string(wrong) + '\n' + small.text() + in_words(found));
    const bool is_named = names_any(advice, planted.names_its_part);
    ASSERT_TRUE(is_named || (!is_small && found.doubts.size() == 3) ||
                planted.mistake == Mistake::first_open_turn_only);
    ASSERT_FALSE(is_small && names_any(advice, planted.never));
    ASSERT_TRUE(planted.mistake == Mistake::a_turn_may_cost_3 || !found.jump);
    escaped += int(!is_named);
    named_first +=
        int(names_any(advice.substr(0, advice.find("Then look")), planted.names_its_part));
  }
  std::cout << planted.name << ": first in " << named_first << " of " << cases << ", unnamed in "
            << escaped << '\n';
  EXPECT_LE(escaped, cases / 50);
}

INSTANTIATE_TEST_SUITE_P(Table, Advice, testing::ValuesIn(planted_mistakes),
                         [](const auto& one) { return one.param.name; });

}  // namespace
}  // namespace judge
