// Why a log can't be read as a search: mostly, that it isn't printed as was asked.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

enum class Flaw {
  unreadable,
  too_long,
  unfinished_line,
  from_0,
  from_2,
  swapped,
  from_0_and_swapped,
  no_door,
  counts_steps,
  odd_costs,
  strays,     // from the light, even on the simple board, which the program solves
  no_arrival  // though the program prints one
};

std::optional<Flaw> flaw_of_cells(const Pops& on_simple_board);
std::optional<Flaw> flaw_of_costs(const Log& log, const Log* simple);

}  // namespace judge
