// Finds the user's line, and the cause, in what the checks of one run reported.
#pragma once

#include <vector>

#include "judge/solution/blame.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

enum class Sort {
  bad_index,       // an access out of bounds
  doubtful_index,  // out of bounds, but perhaps only its address is taken
  range,           // likewise, as the end of a range. Only ASan can tell if that does harm
  overflow,        // of an integer
  full_stack,
  signal,  // the run died, and nothing says why
  other
};

struct Fault {
  Blame blame;
  Sort sort;
};

// In the order in which they happened. Those with no line of the user's are left out.
std::vector<Fault> faults_in(const RunResult& run, const Solution& solution);

}  // namespace judge
