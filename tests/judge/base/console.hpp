// Stdout, stderr, and the line that shows on a terminal how far the judge has come.
#pragma once

#include <cstdint>
#include <string>

namespace judge {

// Says whether all output so far was written, and tells of the first write that wasn't.
bool print(const std::string& text);
void tell(const std::string& message);  // one line on stderr

// Each call replaces the line, and "" clears it. Does nothing unless stderr is a terminal.
void show_progress(const std::string& text);

// As ", about 2 min left", at the pace so far. Empty until a board is done.
std::string time_left(std::int64_t done, std::int64_t count, double seconds_spent);

}  // namespace judge
