// Boards as files: those that a user brings with --input, and takes away with --export.
#pragma once

#include "judge/boards.hpp"

namespace judge {

// A path is a board in any form that mirror accepts, or a folder of .in files. Throws
// std::runtime_error, with the path and the cause, for one that is unreadable, broken or
// unsolvable.
Boards read_inputs(const std::vector<std::string>& paths);

// Writes NAME.in and NAME.out for each board, with names that sort in running order. Throws
// std::runtime_error for a folder that isn't empty, and for a failed write.
void export_boards(Boards boards, const std::string& folder);

}  // namespace judge
