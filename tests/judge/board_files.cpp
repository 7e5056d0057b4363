#include "judge/board_files.hpp"

#include <cctype>
#include <cerrno>
#include <fstream>
#include <set>
#include <system_error>

#include "judge/console.hpp"
#include "judge/files.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

// Looks for a visible ASCII byte, which any further board has, in UTF-8 and in UTF-16.
bool text_follows(std::istream& in) {
  char c = 0;
  for (int budget = 1 << 20; budget > 0 && in.readsome(&c, 1) == 1; --budget) {
    if (c > ' ' && c <= '~') return true;
  }
  return false;
}

NamedBoard read_input(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  const mirror::Board board = mirror::read_board(file);
  if (!mirror::min_mirrors(board)) {
    throw std::runtime_error("'" + path + "' has no route, and Baekjoon's boards always have one");
  }
  if (text_follows(file)) tell("warning: ignored the text after the board in '" + path + "'");
  return {"input " + escaped(path), support::Grid::from_board(board), true};
} catch (const mirror::ParseError& error) {
  throw std::runtime_error("'" + path + "': " + error.what());
} catch (const std::ios_base::failure&) {
  throw std::system_error(errno, std::generic_category(), "can't read '" + path + "'");
}

std::set<std::string> files_at(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_directory(path, error)) return {path};
  std::set<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(path, error)) {
    const bool hidden = entry.path().filename().string()[0] == '.';  // as macOS's ._NAME.in
    if (!hidden && extension_of(entry) == ".in") files.insert(entry.path());
  }
  if (error) throw std::system_error(error, "can't read '" + path + "'");
  if (files.empty()) throw std::runtime_error("'" + path + "' holds no .in file");
  return files;
}

// Letters, digits and hyphens alone, which any system takes.
std::string file_name(std::string number, std::size_t digits, const std::string& board) {
  std::string name = number.insert(0, digits - number.size(), '0') + '-';
  for (const char c : board.substr(0, 100)) {
    const bool plain = c > 0 && c < 0x7F && std::isalnum(c) != 0;
    if (plain || name.back() != '-') name += plain ? c : '-';
  }
  return name.substr(0, name.find_last_not_of('-') + 1);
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
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  const bool empty = !error && std::filesystem::is_empty(folder, error);
  if (error) throw std::system_error(error, "can't export to '" + folder + "'");
  if (!empty) throw std::runtime_error("'" + folder + "' isn't empty; name a new folder");
  const std::size_t digits = std::to_string(boards.count()).size();
  for (std::int64_t number = 1; number <= boards.count(); ++number) {
    const auto [name, grid, given] = boards.next();
    const std::string path =
        std::filesystem::path(folder) / file_name(std::to_string(number), digits, name);
    write_file(path + ".in", grid.text(), "wx");
    write_file(path + ".out", std::to_string(grid.solve().value()) + '\n', "wx");
  }
}

}  // namespace judge
