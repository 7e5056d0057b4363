// The words in which a finding is shown.
#pragma once

#include <string>

#include "judge/boards.hpp"
#include "judge/investigate.hpp"

namespace judge {

std::string dimensions(const support::Grid& grid);  // as 5x5

// `origin` is the board that failed first, and `saved` is the line that says where the finding was
// saved, if it was. Scripts read the lines up to that one, so whatever is added goes after it.
std::string report(const Finding& finding, const NamedBoard& origin, process::Limits limits,
                   const std::string& saved);

}  // namespace judge
