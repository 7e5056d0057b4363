#include "judge/boards/board_files.hpp"

#include <cctype>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "judge/base/console.hpp"
#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/base/writing.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

NamedBoard read_input(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  const auto [board, text_follows] = mirror::read_input(file);
  if (!mirror::min_mirrors(board))
    throw std::runtime_error("'" + path + "' has no route, and Baekjoon's boards always have one");
  if (text_follows) tell("warning: ignored the text after the board in '" + path + "'");
  return {"input " + escaped(path), support::Grid::from_board(board), path};
} catch (const mirror::ParseError& error) {
  throw std::runtime_error("'" + path + "': " + error.what());
} catch (const std::ios_base::failure&) {
  throw std::system_error(errno, std::generic_category(), "can't read '" + path + "'");
}

}  // namespace

std::vector<std::string> input_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!is_folder(path)) {
      files.push_back(path);
      continue;
    }
    const std::size_t before = files.size();
    for (const std::string& file : visible_paths_in(path)) {
      if (extension_of(file) == ".in" && !is_special(file)) files.push_back(file);
    }
    if (files.size() == before) throw std::runtime_error("'" + path + "' holds no .in file");
  }
  return files;
}

Boards read_inputs(const std::vector<std::string>& files) {
  std::vector<NamedBoard> boards;
  boards.reserve(files.size());
  for (const std::string& file : files) boards.push_back(read_input(file));
  return Boards(std::move(boards));
}

// The answer is written first, so that no board is ever left without it.
void export_boards(Boards boards, const std::string& folder) {
  make_empty_folder(folder);
  const auto count = std::size_t(boards.count());
  for (std::size_t number = 1; number <= count; ++number) {
    process::throw_if_stopped();
    const NamedBoard board = boards.next();
    const std::string name = (board.name + ' ' + board.title).substr(0, 100);
    const std::string path = std::filesystem::path(folder) / file_name(number, count, name, false);
    write_file(path + ".out", std::to_string(board.grid.solve().value()) + '\n');
    write_file(path + ".in", board.grid.text());
  }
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
