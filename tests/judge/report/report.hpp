// The words in which a verdict is shown.
#pragma once

#include "judge/diagnose/checked_build.hpp"
#include "judge/series/series.hpp"

namespace judge {

// Gives `write` the report of the outcome's finding: first what is known, and then the cause, which
// may take seconds to find. `saved` is the line that says where the board was saved, if it was.
// Scripts may read the lines of the first part, so their words and order are fixed.
void write_report(const Outcome& outcome, const Solution& solution, process::Limits limits,
                  const std::string& saved, const std::function<void(const std::string&)>& write);

std::string pass_report(const Outcome& pass);
std::string luck_warning(const Explanation& checks, const Source& source);  // for stderr
std::string compile_error(const process::Result& build, const Solution& solution);
std::string closeness(const Outcome& pass, const Language& language, process::Limits limits);

}  // namespace judge
