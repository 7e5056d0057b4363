#include "judge/series/shrink.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>

namespace judge {
namespace {

using support::Grid;
using support::Position;

// Drops `count` rows and columns, from `corner` on. A door among them moves to the nearest cell.
Grid without_lines(const Grid& grid, Position corner, int count) {
  Grid smaller = grid;
  smaller.rows.erase(smaller.rows.begin() + corner.row, smaller.rows.begin() + corner.row + count);
  for (std::string& row : smaller.rows) row.erase(std::size_t(corner.column), std::size_t(count));
  const auto moved = [&](int line, int first_dropped) {
    const int kept = line < first_dropped ? line : std::max(line - count, first_dropped);
    return std::min(kept, smaller.size() - 1);
  };
  for (const auto [row, column] : grid.find('#')) {
    smaller.set({moved(row, corner.row), moved(column, corner.column)}, '#');
  }
  return smaller;
}

// Turns the sites of a square block into `plain`, and its walls too. Empty is plainer than a wall,
// and a wall than a site, so shrinking can't go round in circles.
Grid with_plain_block(Grid grid, Position corner, int side, char plain) {
  for (int row = corner.row; row < corner.row + side; ++row) {
    for (int column = corner.column; column < corner.column + side; ++column) {
      const char cell = grid[{row, column}];
      if (cell == '!' || cell == '*') grid.set({row, column}, plain);
    }
  }
  return grid;
}

struct Shrinker {
  Grid best;
  const std::function<bool(const Grid&)>& still_fails;
  const std::function<bool()>& may_go_on;
  std::set<std::string> tried = {};

  Grid run() {
    for (Grid before; before.rows != best.rows;) {
      before = best;
      sweep([this](Position corner, int side) {
        return best.size() - side >= 2 && keep(without_lines(best, corner, side));
      });
      for (const char plain : {'.', '*'}) {
        sweep([this, plain](Position corner, int side) {
          return keep(with_plain_block(best, corner, side, plain));
        });
      }
    }
    return best;
  }

  // Tries an edit on square blocks all over the board, again for as long as it helps. Large blocks
  // come first, since a slow solution gets only a few tries.
  void sweep(const std::function<bool(Position, int)>& edit) {
    for (int side = best.size() / 2; side > 0; side /= 2) {
      const auto fits = [&](int line) { return line + side <= best.size() && may_go_on(); };
      for (int row = 0; fits(row); row += side) {
        for (int column = 0; fits(std::max(row, column));) {
          if (!edit({row, column}, side)) column += side;
        }
      }
    }
  }

  bool keep(const Grid& candidate) {
    if (candidate.rows == best.rows || candidate.find('#').size() != 2) return false;
    if (!candidate.solve() || !tried.insert(candidate.text()).second) return false;
    if (!still_fails(candidate)) return false;
    best = candidate;
    return true;
  }
};

}  // namespace

Grid shrink(Grid grid, const std::function<bool(const Grid&)>& still_fails,
            const std::function<bool()>& may_go_on) {
  return Shrinker{std::move(grid), still_fails, may_go_on}.run();
}

}  // namespace judge
