// Tells the fault of a solution from that of the tools that build and run it.
#pragma once

#include "judge/solution/solution.hpp"

namespace judge {

// Builds and runs a right program as it would a FILE, and throws BrokenTools if that fails.
void check_tools(const Language& language);

void tell_of(const BrokenTools& tools);  // on stderr, and only once

}  // namespace judge
