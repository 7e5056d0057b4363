// What the log of a user's search shows: the facts, and the parts of the program still in doubt.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/diagnose/log_defects.hpp"
#include "judge/diagnose/stretch.hpp"

namespace judge {

struct NoLog {};
struct RightWithWalls {};  // after the last row and column

struct TooCheap {
  Pop pop;
  support::Answer least;  // the cost of any light that gets there
};

struct RightSearch {
  Pop arrival;
  std::optional<Pop> as_answered;  // another arrival, which gives the answer
};

struct StopsAtTheStart {
  std::string last_pop;
  bool is_at_the_door = false;
  bool is_the_first = false;
};

struct OutOfOrder {  // alone, it is of a search that stops at its first arrival
  Pop earlier, later;
  bool only_in_the_full_log = false;
};

// The full run has the pop that the log lacks.
struct EndsEarly {
  std::string last_pop;
  bool leaves_pops_waiting = false;  // if not, its queue may have run dry
  bool lacks_only_the_door = false;  // which was a site in the full run
  bool is_too_low = false;           // its answer
};

// Where a stretch is lost, besides the failing board.
enum class Loss {
  alone,               // on a board of its own
  beside_an_open_way,  // there, but only if light can also go another way
  on_its_route,        // with all else walled off
  beside_another_beam  // and not on its route alone
};

// A stretch on a board of its own. It neither works nor fails if no such board fits, or if the
// search doesn't get to its start.
struct LoneTrial {
  bool works = false;
  bool fails = false;
  bool leaves_the_door = false;  // in the stretch's direction
  bool has_added_walls = false;
};

struct Lost {
  // What the log shows.
  Stretch stretch;
  bool starts_at_the_door = false;
  bool is_last_step = false;    // it ends at the other door, which the program may never pop
  bool is_at_any_cost = false;  // the log never has the cell at its end
  std::optional<Pop> higher;    // the cheapest that the log has there, above the route's cost

  // What the controls show.
  Loss where = Loss::alone;
  bool had_a_full_run = false;  // so added walls change nothing
  LoneTrial alone;
  bool solves_its_route = false;    // with all else walled off
  bool may_be_too_dear = false;     // for its infinity
  std::optional<OutOfOrder> order;  // which may have let a dearer beam come first
  bool stops_at_its_first_arrival = false;
};

// Of a program.
enum class Part {
  reading,
  doors,  // finding them
  first_pushes,
  step,          // its move, its turn, its cost and its own tests
  turn_allowed,  // where
  cost_counted,  // mirrors, and not steps
  turn_cost,
  marks,  // and stored costs
  infinity,
  size,  // whatever depends on N
  order,
  edge_test,
  wall_test,
  goal_test,  // with the door that it looks for
  answer
};
using Parts = std::vector<Part>;

struct LogFinding {
  using Facts = std::variant<NoLog, BadLog, RightWithWalls, TooCheap, RightSearch, StopsAtTheStart,
                             OutOfOrder, EndsEarly, Lost>;
  Facts facts;
  Parts doubts;             // up to three, the likeliest first
  Parts step_tests;         // of the step's own tests, those in doubt
  std::optional<Pop> jump;  // which is dearer than one more mirror could make it
  int base = 0;  // the cost that the program gives to no mirrors, which no cost here includes
};

}  // namespace judge
