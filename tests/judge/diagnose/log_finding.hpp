// Compares the log of a user's search with the light, and gives the facts of where they part.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "judge/diagnose/stretch.hpp"

namespace judge {

struct Printed {  // by one run
  std::optional<double> answer;
  std::string log;  // among other lines
  bool is_whole = true;
};

struct NoLog {};

struct BadLog {
  Flaw flaw;
  Pop first = {};  // with Flaw::no_door
};

struct TooCheap {
  Pop pop;
  support::Answer least;  // the cost of any light that gets there
};

struct RightSearch {
  Pop arrival;
  std::optional<Pop> as_answered;  // another arrival, whose cost is the answer
};

struct Returned {
  Pop last;  // at the starting door, and its cost is the answer
};

struct Lost {
  Stretch stretch;
  bool is_last_step;          // it ends at the other door, which the program may never pop
  bool is_at_any_cost;        // the log never has the cell at its end
  std::optional<Pop> dearer;  // the cheapest that the log has at its end, above the route's cost
  bool ends_at_first_arrival;
  std::optional<Pop> last_as_answered;  // the last pop, if its cost is the answer and is too low
};

struct LogFinding {
  std::variant<NoLog, BadLog, TooCheap, RightSearch, Returned, Lost> facts;
  int base = 0;  // the cost that the program gives to no mirrors, which each cost here includes
};

// The board is legal. `run` is asked for one more log, on the simple board.
LogFinding read_log(const support::Grid& grid, const Printed& printed,
                    const std::function<Printed(const support::Grid&)>& run);

}  // namespace judge
