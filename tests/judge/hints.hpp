// What leads from a verdict to its cause. Each hint needs its evidence.
#pragma once

#include "judge/boards.hpp"
#include "judge/investigate.hpp"
#include "judge/solution.hpp"

namespace judge {

// What follows report(). For C and C++ it takes seconds, since it calls explain().
std::string hints(const Finding& finding, const NamedBoard& origin, const Solution& solution);

std::string compile_error(const process::Result& build, const Solution& solution);

}  // namespace judge
