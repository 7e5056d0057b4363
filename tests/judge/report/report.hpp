// The words in which a verdict is shown.
#pragma once

#include <functional>
#include <string>

#include "judge/checks/luck.hpp"
#include "judge/series/investigate.hpp"
#include "judge/series/series.hpp"

namespace judge {

struct Report {
  const Outcome& outcome;
  const ShrunkFailure& shrunk;
  const Solution& solution;
  process::Limits limits;
  std::string saved_as;  // the board's file, if it was saved
  std::string again;     // the command that judges it again
};

using Writer = std::function<void(const std::string&)>;

// Gives `write` first what is known, and then the cause, which may take seconds to find. Scripts
// may read the lines of the first part, so their words and order are fixed.
void write_report(const Report& report, const Writer& write);

std::string pass_report(const Outcome& pass);
std::string luck_warning(const LuckWarning& warning, const Source& source);  // for stderr
std::string compile_error(const process::Result& build, const Solution& solution);
std::string closeness(const Outcome& pass, const Language& language, process::Limits limits);
std::string in_seconds(double seconds);

}  // namespace judge
