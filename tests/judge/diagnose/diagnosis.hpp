// Gathers the evidence on which hints rest. It has no part in the verdict.
#pragma once

#include "judge/diagnose/checked_build.hpp"

namespace judge {

struct Diagnosis {
  Source source;        // for a COMMAND, the one among its words, if any
  Blames thrown;        // where an uncaught exception ended it
  bool unread = false;  // it read nothing from stdin
  Explanation checks;
};

// It may run and build the solution again, which takes seconds.
Diagnosis diagnose(const Finding& finding, const Solution& solution, process::Limits limits);

}  // namespace judge
