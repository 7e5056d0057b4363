// Finds the user's line, and the cause, in what compilers and sanitizers print.
#pragma once

#include <string>
#include <vector>

namespace judge {

struct Blame {
  std::size_t line;  // from 1; a blame of line 0 is left unsaid
  std::string cause;
};
using Blames = std::vector<Blame>;

bool is_error(const std::string& line);  // of a compiler's message

// In each, `name` is that of the source as it was built, such as Main.cpp.

// The first error, unless it is on a line of the user's and among the lines that are shown.
Blames hidden_error(const std::string& message, const std::string& name, std::size_t lines_shown);

// Where a run with sanitizers stopped. They make frames larger, so a stack that overflows counts
// only if the plain build `crashed` too.
Blames sanitizer_stop(const std::string& err, const std::string& name, bool crashed);

// The first warning of a missing return or an uninitialised read. Right programs often get those
// that say "may", so these count only where the program is known to do something `undefined`.
Blames likely_bugs(const std::string& message, const std::string& name, const std::string& source,
                   bool undefined);

}  // namespace judge
