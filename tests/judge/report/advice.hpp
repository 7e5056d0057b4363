// The words for the parts of a program that a finding leaves in doubt.
#pragma once

#include <string>

#include "judge/diagnose/log_finding.hpp"

namespace judge {

std::string place(support::Position cell);         // as "row 1, column 2"
std::string in_quotes(const std::string& line);    // of a log
std::string advice_of(const LogFinding& finding);  // whole lines: a sentence for each part

}  // namespace judge
