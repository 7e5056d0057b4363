// The words for what a search's log shows.
#pragma once

#include <string>

#include "judge/diagnose/log_finding.hpp"

namespace judge {

std::string in_words(const LogFinding& finding);  // whole lines, and none for NoLog

}  // namespace judge
