// One rule for every finding: name each part of the program that is still in doubt, the likeliest
// first, and none that a run has cleared.
#pragma once

#include "judge/diagnose/failed_search.hpp"
#include "judge/diagnose/log_finding.hpp"

namespace judge {

LogFinding with_its_doubts(const BadLog& bad);
LogFinding with_its_doubts(RightWithWalls facts);
LogFinding with_its_doubts(const LogFinding::Facts& facts, const FailedSearch& search);

}  // namespace judge
