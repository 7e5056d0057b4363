// What the judge says of the logs of random members, which know the direction of each pop.
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

#include "judge/report/log_hints.hpp"
#include "suites/judge/logging.hpp"
#include "support/oracles.hpp"

namespace judge {
namespace {

using support::Position;
using support::same;
using support::Way;

// Any queue, from either door, by cells, hops or rays, and stopping as early as it safely may.
models::Choices right_search(support::Random& random) {
  using namespace models;
  Choices choices = random_choices(random);
  choices.ray = Ray::passes;
  choices.key = Key::state;
  choices.memory = Memory::lower_cost;
  choices.slip = Slip::none;
  if (choices.move == Move::turn_in_place) choices.when = When::queued;
  const bool by_rays = choices.queue == Queue::fifo && choices.move == Move::ray_then_turn;
  const bool in_order = choices.queue == Queue::heap;
  choices.stop = by_rays ? Stop::first_queued : in_order ? Stop::first_taken : Stop::cheapest;
  return choices;
}

std::string kind_of(const LogFinding& found) {
  if (const Lost* const lost = std::get_if<Lost>(&found.facts))
    return lost->is_last_step ? "last step" : "lost";
  if (std::holds_alternative<TooCheap>(found.facts)) return "too cheap";
  if (std::holds_alternative<OutOfOrder>(found.facts)) return "out of order";
  if (std::holds_alternative<EndsEarly>(found.facts)) return "stopped";
  if (std::holds_alternative<StopsAtTheStart>(found.facts)) return "start";
  return std::holds_alternative<RightSearch>(found.facts) ? "right" : "other";
}

using Counts = std::map<std::string, int>;

void print(const Counts& counts) {
  for (const auto& [kind, count] : counts) std::cout << kind << ": " << count << '\n';
}

// It may misprint its answer on every board, or on the failing board alone.
TEST(LogFinding, NeverBlamesARightSearch) {
  support::Random random(31);
  Counts counts;
  for (int round = 0; round < 1000; ++round) {
    const logging::Program right = {right_search(random), logging::as_asked, round % 2,
                                    round % 3 == 0, round % 7 % 3 - 1};
    const support::Grid grid = any_board(2 + random.below(7), random);
    const auto run = [&](const support::Grid& board) {
      Printed printed = right.run(board);
      if (board.rows != simple_board().rows)
        printed.answer = *printed.answer + 1 - 3 * (round / 2 % 2);
      return printed;
    };
    ASSERT_EQ(right.run(grid).answer, grid.solve().value() + right.slip);
    const LogFinding found = read_log(grid, run(grid), run);
    ASSERT_TRUE(kind_of(found) == "right" || kind_of(found) == "stopped")
        << round << '\n'
        << grid.text() << run(grid).log << in_words(found);
    ++counts[kind_of(found)];
  }
  print(counts);
  EXPECT_GT(counts["stopped"], 0);
}

// The findings for right searches with one mistake planted, on boards that they fail.
void expect_only(const std::set<std::string>& kinds, std::uint64_t seed,
                 logging::Program (*plant)(logging::Program, support::Random&)) {
  support::Random random(seed);
  Counts counts;
  for (int wrong = 0; wrong < 500;) {
    const logging::Program program =
        plant({right_search(random), logging::as_asked, 0, false, wrong % 3 - 1}, random);
    const support::Grid grid = any_board(2 + random.below(7), random);
    if (program.run(grid).answer == grid.solve()) continue;
    ++wrong;
    const LogFinding found = program.finding_on(grid);
    ++counts[kind_of(found)];
    ASSERT_EQ(kinds.count(kind_of(found)), 1U)
        << wrong << '\n'
        << grid.text() << program.run(grid).log << in_words(found);
  }
  print(counts);
}

TEST(LogFinding, NamesTheOrderAndNoStepForAWrongOrder) {
  expect_only({"out of order"}, 33, [](logging::Program program, support::Random& random) {
    using namespace models;
    program.choices.queue =
        std::array{Queue::fifo, Queue::stack, Queue::heap_by_place}[std::size_t(random.below(3))];
    program.choices.stop = random.below(2) == 0 ? Stop::first_taken : Stop::first_queued;
    return program;
  });
}

TEST(LogFinding, NamesNoStepForAWrongGoal) {
  expect_only(
      {"stopped", "right", "start"}, 34, [](logging::Program program, support::Random& random) {
        return aiming_at(random.below(2) == 0 ? logging::swapped : logging::from_1, program);
      });
}

// A pop that is too cheap has come through a wall, so the step that queued it is at fault.
TEST(LogFinding, NamesNoLostStepForNoWalls) {
  expect_only({"stopped", "too cheap"}, 35,
              [](logging::Program program, support::Random& /*random*/) {
                return reading(logging::without_walls, program);
              });
}

// What a member did on a board, beside what light does there.
struct Truth {
  const support::Grid& grid;
  std::vector<models::Pop> pops;
  Position start = pops.front().cell;
  Position goal = grid.find('#')[same(start, grid.find('#')[0]) ? 1 : 0];

  support::Answer light(Position door, Position cell) const {
    return mirrors_to_light(grid, door)[std::size_t(cell.row)][std::size_t(cell.column)];
  }

  bool popped(Position cell, int cost, std::optional<Way> way = {}) const {
    return std::any_of(pops.begin(), pops.end(), [&](const models::Pop& pop) {
      return same(pop.cell, cell) && pop.cost == cost && pop.way == way.value_or(pop.way);
    });
  }

  // The fewest mirrors that send light from `door` along this cell's row or column.
  int along(Position door, Position cell, Way way) const {
    while (grid[ahead(cell, way)] != '*') cell = ahead(cell, way);
    int least = grid.size() * grid.size();
    for (; grid[cell] != '*'; cell = ahead(cell, turned(way, 2))) {
      if (same(cell, door)) return 0;
      if (grid[cell] == '!') least = std::min(least, light(door, cell).value_or(least) + 1);
    }
    return least;
  }

  // Each step's state, by the cell that it leaves.
  std::vector<models::Pop> states_of(const Stretch& stretch) const {
    std::vector<Position> ends = stretch.corners;
    ends.push_back(stretch.to.cell);
    std::vector<models::Pop> states;
    Position cell = stretch.from.cell;
    for (const Position end : ends) {
      const Way way = end.row == cell.row ? (end.column > cell.column ? Way::east : Way::west)
                                          : (end.row > cell.row ? Way::south : Way::north);
      for (; !same(cell, end) && grid[cell] != '*'; cell = ahead(cell, way))
        states.push_back({cell, way, along(start, cell, way)});
    }
    return states;
  }

  static std::string place_of(const models::Pop& pop) {
    return "pop " + std::to_string(pop.cell.row + 1) + ' ' + std::to_string(pop.cell.column + 1) +
           ' ';
  }

  bool is_true(const LogFinding& found) const {
    const int answer = grid.solve().value();
    if (const auto* const cheap = std::get_if<TooCheap>(&found.facts)) {
      const auto& [cell, cost, text] = cheap->pop;
      return popped(cell, cost) && cost < light(start, cell).value_or(cost + 1);
    }
    if (std::holds_alternative<RightSearch>(found.facts)) return popped(goal, answer);
    if (const auto* const order = std::get_if<OutOfOrder>(&found.facts)) {
      const auto& [earlier, later, only_in_the_full_log] = *order;
      return earlier.cost > later.cost &&
             (only_in_the_full_log ||
              (popped(earlier.cell, earlier.cost) && popped(later.cell, later.cost)));
    }
    if (const auto* const end = std::get_if<EndsEarly>(&found.facts))
      return !popped(goal, answer) && end->last_pop.find(place_of(pops.back())) == 0;
    const Lost* const lost = std::get_if<Lost>(&found.facts);
    if (lost == nullptr) return false;
    const auto& [earlier_corners, from, corners, to, steps] = lost->stretch;
    const std::vector<models::Pop> states = states_of(lost->stretch);
    const auto is_right = [&](const models::Pop& state) {
      return state.cost + along(goal, state.cell, state.way) == answer;
    };
    return popped(from.cell, from.cost) && !popped(to.cell, to.cost) &&
           (!lost->higher || popped(to.cell, lost->higher->cost)) && int(states.size()) == steps &&
           std::all_of(states.begin(), states.end(), is_right);
  }

  // The stretch ends in a state that the member lacks. It holds the loss, and doesn't just follow
  // it, if it starts at the door, or where the member still had the route's own beam.
  bool holds_the_loss(const Stretch& stretch) const {
    const auto [cell, way, cost] = states_of(stretch).front();
    const bool turns = !stretch.corners.empty() && same(stretch.corners.front(), cell);
    if (!turns) return same(cell, start) || popped(cell, cost, way);
    return popped(cell, cost - 1) || popped(cell, cost, way) || popped(cell, cost, turned(way, 2));
  }
};

TEST(LogFinding, IsTrueOfAWrongSearchAndHoldsTheLoss) {
  support::Random random(32);
  Counts counts;
  for (int wrong = 0; wrong < 1000;) {
    const logging::Program program = {models::random_choices(random), logging::as_asked, 0, false,
                                      wrong % 3 - 1};
    const models::Case board(any_board(3 + random.below(6), random));
    if (!board.defeats(program.choices, 2000)) continue;
    ++wrong;
    const LogFinding found = program.finding_on(board.grid);
    const Truth truth = {board.grid, program.pops_on(board.grid)};
    ASSERT_TRUE(truth.is_true(found)) << wrong << '\n' << board.grid.text() << in_words(found);
    ++counts[kind_of(found)];
    if (std::holds_alternative<OutOfOrder>(found.facts)) {
      ASSERT_LE(program.choices.stop, models::Stop::first_taken) << wrong;
      ASSERT_NE(program.choices.queue, models::Queue::heap) << wrong;
    }
    const bool stops_early = program.choices.stop <= models::Stop::first_taken;
    if (const auto* const end = std::get_if<EndsEarly>(&found.facts)) {
      ASSERT_TRUE(stops_early || (!end->leaves_pops_waiting && found.doubts.back() == Part::marks))
          << wrong << in_words(found);
    }
    if (const Lost* const lost = std::get_if<Lost>(&found.facts)) {
      const bool may_be_in_order = program.choices.queue == models::Queue::heap ||
                                   program.choices.queue == models::Queue::deque;
      ASSERT_FALSE(lost->order && may_be_in_order) << wrong;
      ASSERT_TRUE(stops_early || found.doubts.at(0) != Part::order) << wrong;
      // Every member moves and turns rightly, so its marks or its order are at fault.
      ASSERT_TRUE(contains(in_words(found), "visited mark")) << wrong << in_words(found);
      counts["lost beside an open way"] += int(lost->where == Loss::beside_an_open_way);
      counts["steps that are cleared"] += int(lost->alone.works);
      counts["marks or order first"] +=
          int(found.doubts.at(0) == Part::marks || found.doubts.at(0) == Part::order);
      counts["stretches that miss the loss"] += int(!truth.holds_the_loss(lost->stretch));
      counts["stretches of one step"] += int(lost->stretch.steps == 1);
    }
  }
  print(counts);
  EXPECT_GT(counts["lost"] + counts["last step"], 610);
  EXPECT_GT(counts["out of order"], 50);
  EXPECT_GT(counts["stretches of one step"], 300);
  EXPECT_EQ(counts["stretches that miss the loss"], 0);
  EXPECT_EQ(counts["other"], 0);
}

}  // namespace
}  // namespace judge
