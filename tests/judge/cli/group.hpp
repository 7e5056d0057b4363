// Judges several files, with a line for each.
#pragma once

#include "judge/boards/boards.hpp"
#include "judge/cli/options.hpp"

namespace judge {

int judge_group(const Boards& boards, const Options& options);  // gives the exit status

}  // namespace judge
