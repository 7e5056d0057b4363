// A family of searches, built from the choices that a student makes. Some members are right, most
// are plainly wrong, and a few are wrong only on rare boards.
#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include "support/generators.hpp"

namespace models {

using support::Answer;
using support::Grid;
using support::Way;

enum class Queue {
  deque,  // free moves to the front, turns to the back
  fifo,
  stack,
  heap,           // by cost, then by place
  heap_by_place,  // the tuple's fields are in the wrong order
  appended_heap,  // popped as a heap, but appended to as a list
};

// Where a turn happens. A hop goes straight to the next site, and a ray on to the wall.
enum class Move {
  step_then_turn,
  turn_then_step,
  turn_in_place,
  hop,
  ray_then_turn,
  turn_then_ray
};

// What a ray does where light has been before.
enum class Ray {
  passes,
  stops_at_site,
  stops_at_cell,
  stops_at_empty,  // at a visited '.' alone
  marks_sites,     // the same, and it marks the sites that it passes
};

// What is remembered: for which key, what about it, and when. With the cost in the key, a state is
// news whenever its cost differs from the last.
enum class Key { state, axis, cell, state_and_cost };
enum class Memory { visited, lower_cost, lower_or_equal_cost, nothing };
enum class When { queued, taken, arrived };  // arrived: once for a cell, before the ways branch

// A slip of the pen in that remembering.
enum class Slip {
  none,
  stores_old_cost,    // a turn is stored as one mirror cheaper than it is
  compares_old_cost,  // or compared so
  reads_stored_cost,  // the cost comes from the table, not from the queue
  stores_old_way,
  left_marks_right,
  right_marks_left,
  straight_unchecked,
  turns_unchecked,
  straight_shields_turns,  // no turn is tried where going straight gained nothing
  uses_old_cost,           // a turn is both compared and stored as one mirror cheaper
  turns_overwrite,         // only going straight is checked, and the cost comes from the table
};

// Of the two turns at a site, the one that doesn't mark itself, and what it marks instead. The last
// four are for code that turns "up or down" and "left or right": a turn to either of those ways.
enum class Turn {
  none,
  left,
  right,
  slash,
  backslash,
  north_east,
  east_south,
  south_west,
  west_north
};
enum class Mark { other_turn, straight_on, way_back, nothing };

// Which arrival at the goal is the answer.
enum class Stop { first_queued, first_taken, cheapest, last };

// The order of the two turns. `listed` is a loop over Choices::ways, going straight included.
enum class Order { left_first, right_first, slash_first, listed, careless_first, careless_last };

// The defaults are the textbook's 0-1 BFS.
struct Choices {
  Queue queue = Queue::deque;
  Move move = Move::step_then_turn;
  Ray ray = Ray::passes;
  Key key = Key::state;
  Memory memory = Memory::lower_cost;
  When when = When::queued;
  Slip slip = Slip::none;
  Turn careless = Turn::none;
  Mark mark = Mark::other_turn;
  Stop stop = Stop::cheapest;
  Order order = Order::slash_first;
  bool straight_first = false;
  std::array<Way, 4> ways = {Way::east, Way::south, Way::west, Way::north};
  bool from_last_door = false;
  std::uint32_t unsteadiness = 0;  // if not 0, a seed by which a deque uses the wrong end at times
};

// The member that differs from the textbook in these choices.
template <class... Choice>
Choices member(Choice... choice) {
  Choices c;
  const auto fields = std::tie(c.queue, c.move, c.ray, c.key, c.memory, c.when, c.slip, c.careless,
                               c.mark, c.stop, c.order, c.ways);
  ((std::get<Choice&>(fields) = choice), ...);
  return c;
}

inline Choices from_last_door(Choices choices) {
  choices.from_last_door = true;
  return choices;
}

// Never unsteady or careless, and never Memory::nothing or Slip::turns_overwrite.
Choices random_choices(support::Random& random);

// A grid made ready for many searches: flat, inside a border of walls.
struct House {
  explicit House(const Grid& grid);

  std::vector<char> cells;
  std::array<int, 4> strides;  // by Way
  std::array<int, 2> doors;
};

struct Attempt {
  Answer answer;
  int queued = 0;
  bool overran = false;  // it gave up, having queued more states than its budget
};

struct Pop {
  support::Position cell;
  Way way;
  int cost;
};

Attempt search(const House& house, const Choices& choices, int budget,
               std::vector<Pop>* log = nullptr);

// A board with its right answer. A member that overruns its budget neither passes nor is defeated.
struct Case {
  explicit Case(Grid board) : grid(std::move(board)), house(grid), answer(grid.solve()) {}

  bool passes(const Choices& choices, int budget) const;
  bool defeats(const Choices& choices, int budget) const;
  int states() const { return 4 * int(house.cells.size()); }

  Grid grid;
  House house;
  Answer answer;
};

}  // namespace models
