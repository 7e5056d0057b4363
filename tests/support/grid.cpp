#include "support/grid.hpp"

#include <algorithm>
#include <sstream>

namespace support {
namespace {

void transpose(std::vector<std::string>& rows) {
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < row; ++column)
      std::swap(rows[row][column], rows[column][row]);
  }
}

}  // namespace

Grid Grid::filled(int size, char cell) {
  const auto count = static_cast<std::size_t>(size);
  return {std::vector<std::string>(count, std::string(count, cell))};
}

Grid Grid::from_text(const std::string& text) {
  std::istringstream in(text);
  std::size_t size = 0;
  in >> size;
  Grid grid{std::vector<std::string>(size)};
  for (std::string& row : grid.rows) in >> row;
  return grid;
}

Grid Grid::from_board(const mirror::Board& board) {
  Grid grid = filled(board.size(), '*');
  for (int row = 0; row < grid.size(); ++row) {
    for (int column = 0; column < grid.size(); ++column)
      grid.set({row, column}, board.at({row, column}));
  }
  return grid;
}

bool Grid::contains(Position at) const {
  return at.row >= 0 && at.row < size() && at.column >= 0 && at.column < size();
}

char Grid::operator[](Position at) const {
  return contains(at) ? rows[std::size_t(at.row)][std::size_t(at.column)] : '*';
}

void Grid::set(Position at, char cell) {
  rows.at(std::size_t(at.row)).at(std::size_t(at.column)) = cell;
}

void Grid::paste(const Grid& piece, Position corner) {
  for (int row = 0; row < piece.size(); ++row) {
    for (int column = 0; column < piece.size(); ++column) {
      const Position at = {corner.row + row, corner.column + column};
      if (contains(at)) set(at, piece[{row, column}]);
    }
  }
}

std::vector<Position> Grid::find(char cell) const {
  std::vector<Position> found;
  for (int row = 0; row < size(); ++row) {
    for (int column = 0; column < size(); ++column) {
      if ((*this)[{row, column}] == cell) found.push_back({row, column});
    }
  }
  return found;
}

Grid Grid::replaced(char from, char to) const {
  Grid grid = *this;
  for (std::string& row : grid.rows) std::replace(row.begin(), row.end(), from, to);
  return grid;
}

Grid Grid::among_walls(int larger_size, Position corner) const {
  Grid larger = filled(larger_size, '*');
  larger.paste(*this, corner);
  return larger;
}

Grid Grid::oriented(int quarter_turns, bool flipped) const {
  Grid grid = *this;
  for (int turn = 0; turn < quarter_turns; ++turn) {
    transpose(grid.rows);
    for (std::string& row : grid.rows) std::reverse(row.begin(), row.end());
  }
  if (flipped) transpose(grid.rows);
  return grid;
}

std::string Grid::text() const {
  std::string text = std::to_string(size()) + '\n';
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

mirror::Board Grid::board() const {
  std::istringstream in(text());
  return mirror::read_board(in);
}

Answer Grid::solve() const { return mirror::min_mirrors(board()); }

Position ahead(Position at, Way way) {
  return {at.row + int(way == Way::south) - int(way == Way::north),
          at.column + int(way == Way::east) - int(way == Way::west)};
}

Way bounce(Way way, char mirror) {
  constexpr std::array<Way, 4> off_slash = {Way::east, Way::north, Way::west, Way::south};
  constexpr std::array<Way, 4> off_backslash = {Way::west, Way::south, Way::east, Way::north};
  if (mirror == '/') return off_slash[std::size_t(way)];
  return mirror == '\\' ? off_backslash[std::size_t(way)] : way;
}

}  // namespace support
