#include "judge/boards/saving.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "judge/base/console.hpp"
#include "judge/base/files.hpp"
#include "judge/base/writing.hpp"
#include "support/grid.hpp"

namespace judge {
namespace {

// The reader skips a title and ignores what follows the board, and either may be someone's notes.
bool holds_at_most_a_board(const std::string& path) try {
  const auto visible = [](std::string text) {
    const auto is_blank = [](char c) { return c == '\0' || (c > 0 && std::isspace(c) != 0); };
    text.erase(std::remove_if(text.begin(), text.end(), is_blank), text.end());
    return text.erase(0, text.find_first_not_of("\xEF\xBB\xBF\xFE\xFF"));  // a byte-order mark
  };
  if (std::filesystem::is_empty(path)) return true;
  std::ifstream file(path, std::ios::binary);
  const std::string board = support::Grid::from_board(mirror::read_board(file)).text();
  return visible(read_file(path)) == visible(board);
} catch (const std::exception&) {
  return false;
}

}  // namespace

void check_saveable(const std::string& path, const std::vector<std::string>& inputs) {
  const auto refuse = [&path](const std::string& why) {
    throw std::runtime_error("--save won't replace '" + path + "', which " + why +
                             "; give a new name, such as failing-2.in");
  };
  std::error_code absent;
  if (is_folder(path)) refuse("is a folder");
  if (std::filesystem::is_regular_file(path, absent)) {
    for (const std::string& input : inputs) {
      if (std::filesystem::equivalent(path, input, absent)) refuse("is an --input");
    }
    if (!is_stream(path) && !holds_at_most_a_board(path)) refuse("holds more than a board");
  }
  check_writable(path);
}

bool save(const std::string& path, const std::string& text) try {
  check_saveable(path, {});  // again, since judging takes time
  write_file(path, text);
  return true;
} catch (const std::runtime_error& error) {
  tell(error.what());
  return false;
}

}  // namespace judge
