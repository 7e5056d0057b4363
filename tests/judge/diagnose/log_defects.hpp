// Why a log can't be read as a search of its board. Most of that shows on the simple board.
#pragma once

#include <optional>

#include "judge/diagnose/log.hpp"

namespace judge {

enum class LogDefect {
  unreadable,
  too_long,
  unfinished_line,
  from_0,
  from_2,
  swapped,
  from_0_and_swapped,
  no_start,  // on the simple board: the print is wrong, or the reading
  no_door,   // on the failing board alone, so the print is right
  grows_at_no_site,
  odd_costs,
  strays,     // from the light, even on the simple board, which the program solves
  no_arrival  // though the program prints one
};

struct BadLog {
  LogDefect defect = LogDefect::unreadable;
  std::string line;  // that shows it, if one does
};

BadLog bad_log(LogDefect defect, const std::string& line = "");

std::optional<BadLog> defect_on_the_simple_board(const std::string& log, bool is_solved);

}  // namespace judge
