#include "judge/boards/board_files.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "judge/base/console.hpp"
#include "judge/base/files.hpp"
#include "judge/base/text.hpp"

namespace judge {
namespace {

NamedBoard read_input(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  const auto [board, text_follows] = mirror::read_input(file);
  if (!mirror::min_mirrors(board))
    throw std::runtime_error("'" + path + "' has no route, and Baekjoon's boards always have one");
  if (text_follows) tell("warning: ignored the text after the board in '" + path + "'");
  return {"input " + escaped(path), support::Grid::from_board(board), true};
} catch (const mirror::ParseError& error) {
  throw std::runtime_error("'" + path + "': " + error.what());
} catch (const std::ios_base::failure&) {
  throw std::system_error(errno, std::generic_category(), "can't read '" + path + "'");
}

std::set<std::string> files_at(const std::string& path) {
  if (!is_folder(path)) return {path};
  std::set<std::string> files;
  for (const std::string& file : visible_paths_in(path)) {
    if (extension_of(file) == ".in") files.insert(file);
  }
  if (files.empty()) throw std::runtime_error("'" + path + "' holds no .in file");
  return files;
}

// Such a name may lead to a file that holds the output so far.
bool is_stream(const std::string& path) {
  return path == "/dev/stdout" || path == "/dev/stderr" || path.rfind("/dev/fd/", 0) == 0;
}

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

Boards read_inputs(const std::vector<std::string>& paths) {
  std::vector<NamedBoard> boards;
  for (const std::string& path : paths) {
    for (const std::string& file : files_at(path)) boards.push_back(read_input(file));
  }
  return Boards(std::move(boards));
}

void export_boards(Boards boards, const std::string& folder) {
  make_empty_folder(folder);
  const auto count = std::size_t(boards.count());
  for (std::size_t number = 1; number <= count; ++number) {
    const auto [name, grid, given] = boards.next();
    const std::string path =
        std::filesystem::path(folder) / file_name(number, count, name.substr(0, 100), false);
    write_file(path + ".in", grid.text(), "wx");
    write_file(path + ".out", std::to_string(grid.solve().value()) + '\n', "wx");
  }
}

bool check_replaceable(const std::string& path) {
  std::error_code absent;
  const auto status = std::filesystem::status(path, absent);
  if (!exists(status) || is_character_file(status) || is_fifo(status) || is_stream(path))
    return false;
  if (is_regular_file(status) && holds_at_most_a_board(path)) return true;
  throw std::runtime_error("--save won't replace '" + path + "', which " +
                           (is_directory(status) ? "is a folder" : "holds more than a board") +
                           "; give a new name, such as failing.in");
}

std::string save(const std::string& path, const std::string& text) try {
  if (check_replaceable(path))                              // again, since judging takes time
    write_file(path, std::string(text.size(), '\n'), "a");  // on a full disk, the old board stays
  write_file(path, text, is_stream(path) ? "a" : "w");
  return "saved as " + escaped(path) + '\n';
} catch (const std::runtime_error& error) {
  tell(error.what());
  return "";
}

std::string file_name(std::size_t number, std::size_t count, const std::string& of, bool wide) {
  std::string name = std::to_string(number) + '-';
  name.insert(0, std::to_string(count).size() + 1 - name.size(), '0');
  for (const char c : of) {
    const bool plain = is_wide(c) ? wide : std::isalnum(c) != 0;
    if (plain || name.back() != '-') name += plain ? c : '-';
  }
  return name.substr(0, name.find_last_not_of('-') + 1);
}

}  // namespace judge
