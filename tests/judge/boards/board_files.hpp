// Boards as files: those that a user brings with --input, and takes away with --export or --save.
#pragma once

#include "judge/boards/boards.hpp"

namespace judge {

// A path is a board in any form that mirror accepts, or a folder of .in files. Throws
// std::runtime_error, with the path and the cause, if it is unreadable, broken or has no route.
Boards read_inputs(const std::vector<std::string>& paths);

// Writes each board's NAME.in and NAME.out to a new or empty folder, or throws std::runtime_error.
void export_boards(Boards boards, const std::string& folder);

// Throws std::runtime_error unless the path is new, a device, or a file that is empty or holds a
// board and nothing more. Says whether it is such a file.
bool check_replaceable(const std::string& path);

// Gives the line that a report has for it. After a failed write, it tells why and gives nothing.
std::string save(const std::string& path, const std::string& text);

// As 007-week-kim-Main-java: the number keeps names apart and in order. Letters beyond ASCII stay
// only if `wide`, and all else that some system refuses becomes a hyphen.
std::string file_name(std::size_t number, std::size_t count, const std::string& of, bool wide);

}  // namespace judge
