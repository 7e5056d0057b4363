// Compares the log of a user's search with the light, and gives the facts of where they part.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "judge/diagnose/flaws.hpp"
#include "judge/diagnose/probes.hpp"
#include "judge/diagnose/stretch.hpp"

namespace judge {

struct NoLog {};

struct BadLog {
  Flaw flaw;
  std::string line = {};  // that shows it, if one does
};

struct FalseArrival {  // a pop that gives the answer, and isn't at the other door
  enum class Place { off_the_board, first_pop, back_at_the_start };
  Pop pop;
  Place place;
};

struct TooCheap {
  Pop pop;
  support::Answer least;  // the cost of any light that gets there
};

struct RightSearch {
  Pop arrival;
  std::optional<Pop> as_answered;  // another arrival, which gives the answer
};

struct OutOfOrder {  // in a search that stops at its first arrival
  Pop earlier, later;
};

struct Lost {
  Stretch stretch;
  bool is_last_step;          // it ends at the other door, which the program may never pop
  bool is_at_any_cost;        // the log never has the cell at its end
  std::optional<Pop> higher;  // the cheapest that the log has at its end, above the route's cost
};

struct LogFinding {
  using Facts = std::variant<NoLog, BadLog, FalseArrival, TooCheap, RightSearch, OutOfOrder, Lost>;
  Facts facts;
  int base = 0;  // the cost that the program gives to no mirrors, which no cost here includes
};

// The board is legal. `run` is asked for the simple board, and for others where a finding needs
// them.
LogFinding read_log(const support::Grid& grid, const Printed& printed, const Probe& run);

}  // namespace judge
