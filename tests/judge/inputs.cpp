#include "judge/inputs.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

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

}  // namespace

Input read_input(const std::string& path) try {
  std::ifstream file(path, std::ios::binary);
  const mirror::Board board = mirror::read_board(file);
  if (!mirror::min_mirrors(board)) {
    throw std::runtime_error("'" + path + "' has no route, and Baekjoon's boards always have one");
  }
  return {support::Grid::from_board(board), text_follows(file)};
} catch (const mirror::ParseError& error) {
  throw std::runtime_error("'" + path + "': " + error.what());
} catch (const std::ios_base::failure&) {
  throw std::system_error(errno, std::generic_category(), "can't read '" + path + "'");
}

}  // namespace judge
