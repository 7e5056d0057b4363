// The words in which a verdict is shown.
#pragma once

#include <string>

#include "judge/series.hpp"

namespace judge {

// `origin` is the board that failed first, and `saved` is the line that says where the finding was
// saved, if it was. Scripts read these lines, so whatever is added goes in hints(), after them.
std::string report(const Finding& finding, const NamedBoard& origin, process::Limits limits,
                   const std::string& saved);
std::string hints(const Finding& finding, const NamedBoard& origin, const Solution& solution);

std::string compile_error(const process::Result& build, const Solution& solution);
std::string closeness(const Outcome& pass, const Language& language, process::Limits limits);

// For one file of several: its verdict, and in a second column its board or its slowest time.
std::string in_brief(const Outcome& outcome, process::Limits limits);

}  // namespace judge
