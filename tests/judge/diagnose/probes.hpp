// Boards on which a program is run to show what its failing board is too small to.
#pragma once

#include <functional>

#include "judge/diagnose/log.hpp"

namespace judge {

using Probe = std::function<Printed(const support::Grid&)>;  // runs the program on a board

support::Grid simple_board();  // shows how a program counts, and what it pops

// A small log may end anywhere by chance, so each of these takes one more run.
bool stops_at_its_first_pop(const Probe& run);
bool stops_at_its_first_arrival(const Probe& run, const Log* simple);
bool pops_the_other_door(const Probe& run, const Log* simple);  // where no turn is needed
bool looks_round_the_edge(const Probe& run, const support::Grid& grid, double its_answer);

}  // namespace judge
