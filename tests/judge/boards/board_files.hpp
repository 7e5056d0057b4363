// Boards as files: those that a user brings with --input, and takes away with --export.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "judge/boards/boards.hpp"

namespace judge {

// The paths of --input, with each folder replaced by its .in files.
std::vector<std::string> input_files(const std::vector<std::string>& paths);

// Each is a board in any form that mirror accepts. Throws std::runtime_error, with the path and
// the cause, if one is unreadable, broken or has no route.
Boards read_inputs(const std::vector<std::string>& files);

// Writes each board's NAME.in and NAME.out to a new or empty folder, or throws std::runtime_error.
void export_boards(Boards boards, const std::string& folder);

// As 007-week-kim-Main-java: the number keeps names apart and in order. Letters beyond ASCII stay
// only if `wide`, and all else that some system refuses becomes a hyphen.
std::string file_name(std::size_t number, std::size_t count, const std::string& of, bool wide);

}  // namespace judge
