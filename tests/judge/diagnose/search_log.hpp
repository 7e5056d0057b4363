// Reads the log of a user's search, in which each pop is a line ROW COLUMN [DIRECTION] COST, and
// finds the step at which the search first goes wrong.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "support/grid.hpp"

namespace judge {

struct Printed {  // by one run
  std::optional<double> answer;
  std::string log;  // among other lines
  bool is_whole = true;
};

struct LogFinding {
  enum class Kind {
    no_log,
    bad_log,       // it can't be read as a search, so no step is blamed
    too_cheap,     // `cell` is popped at `cost`, and no light gets there so cheaply
    returned,      // it ends at the door where it started, and takes that cost as its answer
    missing,       // a right route has `cell` at `cost`, and the log hasn't
    last_step,     // it is right as far as it can show, which is up to the other door
    search_right,  // it has the other door at the right cost
  };
  Kind kind;
  std::string text = {};  // a sentence or two, for the user
  support::Position cell = {};
  int cost = 0;
};

// The board is legal. If there is a log, `run` is asked for one more, on a simple board: a small
// failing board can't show how a program counts and what it pops.
LogFinding read_log(const support::Grid& grid, const Printed& printed,
                    const std::function<Printed(const support::Grid&)>& run);

}  // namespace judge
