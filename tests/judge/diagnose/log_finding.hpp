// Compares the log of a user's search with the light, and gives the facts of where they part.
#pragma once

#include <optional>
#include <variant>

#include "judge/diagnose/controls.hpp"
#include "judge/diagnose/log_defects.hpp"
#include "judge/diagnose/stretch.hpp"

namespace judge {

struct NoLog {};
struct NoRoomForControls {};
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
  bool is_at_the_door, is_the_first;
};

struct OutOfOrder {  // in a search that stops at its first arrival
  Pop earlier, later;
  bool only_in_the_full_log = false;
};

struct Stopped {  // though its steps work
  std::string last_pop;
  bool is_too_low, may_be_misprinted;  // its answer
};

struct Lost {
  Stretch stretch;
  bool is_last_step;          // it ends at the other door, which the program may never pop
  bool is_at_any_cost;        // the log never has the cell at its end
  std::optional<Pop> higher;  // the cheapest that the log has at its end, above the route's cost
  std::optional<OutOfOrder> order;  // which is wrong too, and may be why the step was rejected
};

struct LogFinding {
  using Facts = std::variant<NoLog, BadLog, RightWithWalls, TooCheap, RightSearch, StopsAtTheStart,
                             NoRoomForControls, OutOfOrder, Stopped, Lost>;
  Facts facts;
  int base = 0;  // the cost that the program gives to no mirrors, which no cost here includes
};

// The board is legal, and so is each that `run` is asked for, though it may have no route.
LogFinding read_log(const support::Grid& grid, const Printed& printed, const Runner& run);

}  // namespace judge
