// Compares the log of a user's search with the light, and makes the runs that narrow down the
// cause.
#pragma once

#include "judge/diagnose/controls.hpp"
#include "judge/diagnose/log_finding.hpp"

namespace judge {

// The board is legal, and so is each that `run` is asked for, though it may have no route.
LogFinding read_log(const support::Grid& grid, const Printed& printed, const Runner& run);

}  // namespace judge
