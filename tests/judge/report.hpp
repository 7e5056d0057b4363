// The words in which a verdict is shown.
#pragma once

#include <string>

#include "judge/series.hpp"

namespace judge {

std::string table_of_costs(const support::Grid& grid, support::Position door);  // if it is small

// `origin` is the board that failed first, and `saved` is the line that says where the finding was
// saved, if it was. Scripts read these lines, so whatever is added goes in hints(), after them.
std::string report(const Finding& finding, const NamedBoard& origin, process::Limits limits,
                   const std::string& saved);

std::string closeness(const Outcome& pass, const Language& language, process::Limits limits);

// For one file of several: its verdict, and in a second column its board or its slowest time.
std::string in_brief(const Outcome& outcome);
std::string in_columns(const std::string& verdict, const std::string& detail);

}  // namespace judge
