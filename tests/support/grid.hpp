// A board as plain rows of text, which tests can build and edit freely.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mirror.hpp"

namespace support {

using mirror::Position;
using Answer = std::optional<int>;

struct Grid {
  std::vector<std::string> rows;

  static Grid filled(int size, char cell);
  static Grid from_text(const std::string& text);  // the clean format only
  static Grid from_board(const mirror::Board& board);

  int size() const { return static_cast<int>(rows.size()); }
  bool contains(Position at) const;
  char operator[](Position at) const;  // '*' outside the grid
  void set(Position at, char cell);
  void paste(const Grid& piece, Position corner);  // what falls outside is dropped
  std::vector<Position> find(char cell) const;     // in reading order
  Grid replaced(char from, char to) const;
  Grid among_walls(int larger_size, Position corner = {0, 0}) const;
  Grid oriented(int quarter_turns, bool flipped) const;  // clockwise, then across the diagonal

  std::string text() const;  // the clean format
  mirror::Board board() const;
  Answer solve() const;  // with the real solver
};

enum class Way { north, east, south, west };
inline constexpr std::array<Way, 4> ways = {Way::north, Way::east, Way::south, Way::west};

Position ahead(Position at, Way way);
inline Way turned(Way way, int right_turns) { return Way((int(way) + right_turns) % 4); }
Way bounce(Way way, char mirror);  // off '/' or '\'; any other character leaves the way as it is
inline bool same(Position a, Position b) { return a.row == b.row && a.column == b.column; }

}  // namespace support
