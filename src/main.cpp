// Baekjoon 2151, installing mirrors. An N x N house has two doors '#', empty cells '.', walls '*',
// and sites '!' where a 45-degree mirror may stand. Print the fewest mirrors with which one door
// sees the other, or -1 if there is no route. Submit this file as it stands.
//
// The idea: light is a state (cell, direction). Going straight costs 0 and turning at a site costs
// 1, so a 0-1 BFS finds the cheapest route in O(N^2) time. It is class Search, below. If that is
// new to you, first read the lesson in README.md, and its program, tests/benchmark/baseline.cpp.

// ---- The interface ------------------------------------------------------------------------------

#include <array>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace mirror {

enum class Tilt : char { slash = '/', backslash = '\\' };
struct Position {
  int row, column;  // from 0, at the top left
};
struct Mirror {
  Position position;
  Tilt tilt;
};
using Route = std::vector<Mirror>;  // in the order that the beam meets them, from the first door

// N x N cells, 2 <= N <= 10000, with exactly two doors. Only read_board makes one.
class Board {
 public:
  int size() const { return size_; }
  std::array<Position, 2> doors() const { return doors_; }  // in reading order
  char at(Position position) const;                         // # . ! or *, and * outside the board

 private:  // Defined under "The board in memory". No other code knows how cells are stored.
  friend class Reader;
  friend class Search;
  using Cell = std::uint32_t;  // names a cell of the board, or of the wall around it
  enum Direction : unsigned { up, right, down, left };
  explicit Board(int size);
  void set_row(int row, const std::string& cells);
  Cell cell_at(Position position) const;
  Position position_of(Cell cell) const;
  Cell step(Cell cell, Direction way) const;
  bool is_wall(Cell cell) const;
  void light(Cell cell, Direction way);  // marks light that leaves this way; once only
  bool is_lit(Cell cell) const;
  bool is_lit(Cell cell, Direction way) const;
  bool is_uncrossed_site(Cell cell, Direction way) const;  // a site, lit this way and no other

  enum Byte : std::uint8_t;
  int size_;
  std::array<Position, 2> doors_{};
  unsigned height_;
  std::vector<Byte> bytes_;
};

// what() is "line L, column C: cause". Both count from 1, and a column is a character.
struct ParseError : std::runtime_error {
  ParseError(std::int64_t at_line, std::int64_t at_column, const std::string& cause);
  std::int64_t line, column;
};

// Reads one board and the character that ends it, and no further. Throws ParseError for bad text,
// and std::ios_base::failure for a stream that can't be read.
Board read_board(std::istream& in);

// The fewest mirrors, or a route with that many; nullopt if there is none. O(N^2). Of several equal
// routes, a board gives the same one in every release. The search marks its own copy of the board:
// pass std::move(board) to save the copy, and don't use it again.
std::optional<int> min_mirrors(Board board);
std::optional<Route> find_route(Board board);

// The board with the beam on it, and rows and columns labelled from 1. O(N^2).
// `route` is what find_route gave for this board. A mirror on no site throws invalid_argument.
std::string draw(const Board& board, const Route& route);

}  // namespace mirror

#ifndef MIRROR_DECLARATIONS_ONLY

#include <algorithm>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <deque>
#include <fstream>
#include <iostream>
#include <string_view>
#include <system_error>
#include <utility>

namespace mirror {

// ---- The search ---------------------------------------------------------------------------------

// Call a row or column between two walls a line. Light is marked a whole beam at a time, up to the
// wall. A site is uncrossed if one beam alone has lit it. Only there is a mirror of use: at any
// other site, the line across is lit already, at no greater cost.
class Search : Board {  // a copy of the board, on which to mark light
 public:
  explicit Search(Board board) : Board(std::move(board)) {}
  std::optional<Route> route();  // instead of run()

  struct State {  // light that leaves a cell in a direction, and the mirrors that it took so far
    Cell cell;
    Direction way : 2;  // the widths keep a state to 8 bytes
    int mirrors : 30;
  };

  // Invariant: the queue holds states of k mirrors, then states of k + 1. It stays so because we
  // pop a k, and an edge of cost 0 puts a k at the front, and one of cost 1 a k + 1 at the back.
  // So light is marked in order of cost, and the first to reach a cell is the cheapest.
  std::optional<int> run() {
    std::deque<State> queue;
    for (const Direction way : {up, down, left, right}) {
      if (shine(start_, way)) queue.push_back({start_, way, 0});
    }
    // Beams as cheap as the one that lights the goal are marked too: they decide the route.
    int fewest = is_lit(goal_) ? 0 : INT_MAX;
    while (!queue.empty() && queue.front().mirrors < fewest) {
      const auto [from, way, mirrors] = queue.front();
      queue.pop_front();
      // In place of the lesson's `improves`: slide on to a site where a turn lights a dark line.
      Cell site = step(from, way);
      while (!is_wall(site) && !is_uncrossed_site(site, way)) site = step(site, way);
      if (is_wall(site)) continue;
      queue.push_front({site, way, mirrors});  // COST 0: leave the site empty
      for (const Direction turned : turns[way]) {
        if (shine(site, turned)) queue.push_back({site, turned, mirrors + 1});  // COST 1: a mirror
      }
      if (is_lit(goal_)) fewest = mirrors + 1;
    }
    return is_lit(goal_) ? std::optional(fewest) : std::nullopt;
  }

 private:
  // Lights a beam, and says whether it meets an uncrossed site. If not, it needs no state.
  bool shine(Cell from, Direction way) {
    bool found_site = false;
    light(from, way);
    for (Cell cell = step(from, way); !is_wall(cell); cell = step(cell, way)) {
      light(cell, way);
      if (is_uncrossed_site(cell, way)) found_site = true;
    }
    return found_site;
  }

  // Where '/' and '\' send light that goes up, right, down or left: one left turn, and one right.
  static constexpr std::array<std::array<Direction, 2>, 4> turns = {
      {{right, left}, {up, down}, {left, right}, {down, up}}};
  Cell start_ = cell_at(doors()[0]), goal_ = cell_at(doors()[1]);
};

// Why this is right.
// - We try both tilts at a site, and all four ways at the first door, so a line is lit from wall to
//   wall at once. Its sites are then crossed for any later beam: no line is lit twice, so O(N^2).
// - Light passes through doors, harmlessly. The first door's lines are lit at the start, so no
//   light comes back to it, and light beyond the second door has already arrived.
// - No site has to be both '/' and '\', or both a mirror and empty. To meet a site twice, the beam
//   must come back to a line that it left, and staying on that line takes fewer mirrors.

// Follows the light back from the goal. A cell lit in two opposite ways is where its line was lit
// from: a mirror. Its third mark is the light that came in, and reflection works the same in
// reverse, so the tilt is the one that reflects the way out into that mark.
std::optional<Route> Search::route() {
  if (!run()) return std::nullopt;
  static constexpr std::array opposite = {down, left, up, right};
  Route route;
  Direction way = up;
  while (!is_lit(goal_, way)) way = Direction(way + 1);  // any: run() marks no costlier light
  for (Cell cell = goal_; cell != start_; cell = step(cell, opposite[way])) {
    if (!is_lit(cell, opposite[way])) continue;
    const auto [off_slash, off_backslash] = turns[way];
    way = is_lit(cell, off_slash) ? off_slash : off_backslash;
    route.push_back({position_of(cell), way == off_slash ? Tilt::slash : Tilt::backslash});
  }
  std::reverse(route.begin(), route.end());
  return route;
}

std::optional<int> min_mirrors(Board board) { return Search(std::move(board)).run(); }
std::optional<Route> find_route(Board board) { return Search(std::move(board)).route(); }

// ---- The board in memory ------------------------------------------------------------------------

// A cell is one byte, its character. The high four bits start the same in # . ! and *, so each can
// stand for a direction: light flips it. A border of walls saves every bounds check. The grid is
// cut into strips of odd height, stored one after another, so that vertical rays stay in the cache.
using Index = std::size_t;
constexpr unsigned width = 32;  // of a strip
constexpr int marks(int byte) { return (byte ^ '.') & 0xF0; }
constexpr int bit(unsigned way) { return 0x10 << way; }

Board::Board(int size) : size_(size), height_(unsigned(size + 2) | 1U) {
  bytes_.assign((Index(size) / width + 2) * height_ * width, Byte('*'));  // strip 0 is all border
}

inline Board::Cell Board::cell_at(Position position) const {
  const Cell strip = Cell(position.column) / width + 1;
  return (strip * height_ + Cell(position.row) + 1) * width + Cell(position.column) % width;
}
inline Position Board::position_of(Cell cell) const {
  const Cell strip = cell / width / height_;
  return {int(cell / width % height_) - 1, int((strip - 1) * width + cell % width)};
}
inline Board::Cell Board::step(Cell cell, Direction way) const {
  static constexpr std::array<Cell, 4> stride = {Cell(-int(width)), 1, width, Cell(-1)};
  static constexpr std::array<Cell, 4> edge = {width, width - 1, width, 0};  // none up or down
  const Cell next = cell + stride[way];
  return cell % width == edge[way] ? next + stride[way] * (height_ - 1) * width : next;
}

inline bool Board::is_wall(Cell cell) const { return bytes_[cell] == '*'; }
inline bool Board::is_lit(Cell cell) const { return marks(bytes_[cell]) != 0; }
bool Board::is_lit(Cell cell, Direction way) const { return (marks(bytes_[cell]) & bit(way)) != 0; }
inline bool Board::is_uncrossed_site(Cell cell, Direction way) const {
  return bytes_[cell] == ('!' ^ bit(way));
}
inline void Board::light(Cell cell, Direction way) { bytes_[cell] = Byte(bytes_[cell] ^ bit(way)); }

void Board::set_row(int row, const std::string& cells) {
  for (Index from = 0; from < cells.size(); from += width) {
    const Index count = std::min<Index>(width, cells.size() - from);
    std::memcpy(&bytes_[cell_at({row, int(from)})], &cells[from], count);
  }
}

char Board::at(Position position) const {
  const auto [low, high] = std::minmax(position.row, position.column);
  return low < 0 || high >= size_ ? '*' : char(bytes_[cell_at(position)]);
}

// ---- The reader: bytes to characters ------------------------------------------------------------

ParseError::ParseError(std::int64_t at_line, std::int64_t at_column, const std::string& cause)
    : std::runtime_error("line " + std::to_string(at_line) + ", column " +
                         std::to_string(at_column) + ": " + cause),
      line(at_line),
      column(at_column) {}

constexpr int max_gap = 1 << 20;   // bytes with no cell: this ends endless input
constexpr int malformed = 0xFFFD;  // Unicode's stand-in for bytes that aren't text

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_cell(int c) { return c == '.' || c == '!' || c == '*' || c == '#'; }
constexpr bool ends_line(int c) { return c == '\n' || c == '\r' || c == EOF; }
constexpr std::u32string_view blanks = U" \t\x1A\xA0\u200B\u3000\uFEFF";
constexpr bool is_blank(int c) { return blanks.find(char32_t(c)) != std::u32string_view::npos; }
constexpr bool ends_word(int c) { return is_blank(c) || ends_line(c); }

// Decodes UTF-8 or UTF-16, and knows the place of the last character that it gave out.
class Text {
 public:
  explicit Text(std::istream& in) : source_(in.rdbuf()) {
    if (!in) throw std::ios_base::failure("the stream can't be read");
    if (in.tie() != nullptr) in.tie()->flush();  // shows a prompt, as >> does
  }

  int last() const { return last_; }
  int next() {
    if (last_ == EOF) return EOF;  // or a terminal would wait again after Ctrl-D
    if (gap_ >= max_gap) throw error("no cell in 1 MiB of text, which is the limit");
    int c = decode();
    const bool takes_no_place = (last_ == '\r' && c == '\n') || (column_ == 0 && c == 0xFEFF);
    if (takes_no_place) c = decode();
    line_ += ends_line(last_) ? 1 : 0;
    column_ = ends_line(last_) ? 1 : column_ + 1;
    return last_ = c;
  }
  void restart_gap() { gap_ = 0; }
  ParseError error(const std::string& cause) const { return {line_, column_, cause}; }

  // The fast path: takes up to `most` of the . ! and * that come next and have already arrived.
  std::string_view take_plain_cells(Index most) {
    if (taken_ == ahead_.size() && encoding_ == Encoding::utf8) {
      ahead_.resize(std::min(Index(std::max<std::streamsize>(source_->in_avail(), 0)), most));
      ahead_.resize(Index(source_->sgetn(ahead_.data(), std::streamsize(ahead_.size()))));
      taken_ = 0;
    }
    const Index count = std::min(std::strspn(ahead_.c_str() + taken_, ".!*"), most);
    column_ += int(count);
    return {ahead_.c_str() + std::exchange(taken_, taken_ + count), count};
  }

  // Whether anything but blanks and line ends has already arrived. Never waits, never refuses.
  bool more_is_waiting() {
    may_wait_ = false;
    for (int c = decode(); c != EOF && gap_ < max_gap; c = decode()) {
      if (!ends_word(c)) return true;
    }
    return false;
  }

 private:
  int peek() {
    if (taken_ < ahead_.size()) return std::uint8_t(ahead_[taken_]);
    return may_wait_ || source_->in_avail() > 0 ? source_->sgetc() : EOF;
  }
  int byte() {
    ++gap_;
    if (taken_ < ahead_.size()) return std::uint8_t(ahead_[taken_++]);
    return peek() == EOF ? EOF : source_->sbumpc();
  }
  int decode() {
    const int c = encoding_ == Encoding::utf8 ? decode_utf8() : decode_utf16();
    return (c >= 0xD800 && c <= 0xDFFF) || c > 0x10FFFF ? malformed : c;
  }

  // Takes only the bytes that fit, so that a title in another encoding keeps its line end.
  int decode_utf8() {
    const int lead = byte();
    if (lead < 0x80) return lead;
    if (column_ == 0 && lead >= 0xFE && peek() == (lead ^ 1)) {  // a UTF-16 byte-order mark
      encoding_ = byte() == 0xFE ? Encoding::utf16le : Encoding::utf16be;
      return 0xFEFF;
    }
    if (lead < 0xC2 || lead > 0xF4) return malformed;
    const int tails = 1 + int(lead >= 0xE0) + int(lead >= 0xF0);
    int c = lead & (0x3F >> tails);
    for (int i = 0; i < tails; ++i) {
      if ((peek() & 0xC0) != 0x80) return malformed;
      c = c << 6 | (byte() & 0x3F);
    }
    return tails > 1 && c < 2 << (5 * tails) ? malformed : c;  // an overlong form is not text
  }

  int utf16_unit() {
    const int first = byte();
    const int second = byte();
    if (first == EOF || second == EOF) return EOF;
    return encoding_ == Encoding::utf16le ? second << 8 | first : first << 8 | second;
  }
  int decode_utf16() {
    const int high = held_ ? *std::exchange(held_, std::nullopt) : utf16_unit();
    if ((high & 0xFC00) != 0xD800) return high;
    const int low = utf16_unit();
    if ((low & 0xFC00) == 0xDC00) return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
    held_ = low;
    return malformed;
  }

  enum class Encoding { utf8, utf16le, utf16be };
  std::streambuf* source_;
  Encoding encoding_ = Encoding::utf8;
  std::string ahead_;  // bytes that the fast path read, of which taken_ have been used
  Index taken_ = 0;
  std::optional<int> held_;  // the unit that followed half of a UTF-16 pair
  bool may_wait_ = true;
  int last_ = ' ', gap_ = 0;
  std::int64_t line_ = 1, column_ = 0;
};

// ---- The reader: characters to a board ----------------------------------------------------------

static std::string describe(int c) {
  if (c >= ' ' && c <= '~') return {'\'', char(c), '\''};
  std::array<char, 12> name{};
  std::snprintf(name.data(), name.size(), "U+%04X", unsigned(c));
  return name.data() + std::string(c == malformed ? " (bytes that are not UTF-8 or UTF-16)" : "");
}

static std::string count_of(int count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

class Reader : public Text {
 public:
  using Text::Text;

  Board read() {
    size_ = read_size();
    Board board(size_);
    for (int row = 0; row < size_; ++row) read_row(row, board);
    if (doors_ == 2) return board;
    throw error("the board has " + count_of(doors_, "door") + " (expected two, marked #)");
  }

 private:
  int skip_blanks(bool and_line_ends) {
    while (is_blank(last()) || (and_line_ends && ends_line(last()) && last() != EOF)) next();
    return last();
  }

  // Above N, a line is a title unless it holds a number alone, a number and then a blank and a
  // cell, or cells alone. One that only starts like those is doubted, and blamed if no N follows.
  int read_size() try {
    for (int c = skip_blanks(true); c != EOF; c = skip_blanks(true)) {
      if (const int size = is_digit(c) || c == '-' ? read_number() : 0) return size;
      if (is_cell(c)) doubt(error("expected N, the board's size, before the cell " + describe(c)));
      while (is_cell(c) || is_blank(c)) c = next();
      if (ends_line(c)) break;  // cells alone
      while (!ends_line(last())) next();
    }
    throw error("no line starts with N, the board's size in the digits 0-9");
  } catch (const ParseError& failure) {
    throw ParseError(doubt_.value_or(failure));
  }

  int read_number() {  // N, or 0 if the line is a title
    const ParseError bad_size = error("N must be from 2 to 10000");
    int size = last() == '-' ? too_large : 0;
    if (last() == '-' && !is_digit(next())) return doubt(bad_size);
    for (; is_digit(last()); next()) {
      size = std::min(size * 10 + (last() - '0'), too_large);
      if (size == too_large) doubt(bad_size);  // at once, since the digits may never end
    }
    if (size < 2) doubt(bad_size);
    if (!ends_word(last())) {
      return doubt(error(describe(last()) + " follows N (expected a blank or a line end)"));
    }
    if (!is_cell(skip_blanks(false)) && !ends_line(last())) return doubt(refusal(0, 0));
    if (size >= 2 && size < too_large) return size;
    doubt_.reset();  // this line is N, and the fault is its own
    throw ParseError(bad_size);
  }
  int doubt(const ParseError& failure) {
    if (!doubt_) doubt_ = failure;
    return 0;
  }

  void read_row(int row, Board& board) {
    for (cells_.clear(); int(cells_.size()) < size_; next()) {
      const int c = skip_blanks(cells_.empty());
      if (!is_cell(c)) throw refusal(row, int(cells_.size()));
      if (c == '#' && doors_ == 2) throw error("a third door (expected two, marked #)");
      if (c == '#') board.doors_[Index(doors_++)] = {row, int(cells_.size())};
      restart_gap();  // for a cell of the board, and never for one in a title
      cells_ += char(c);
      cells_ += take_plain_cells(Index(size_) - cells_.size());
    }
    if (!ends_word(last())) throw refusal(row, size_);
    board.set_row(row, cells_);
  }

  // Says why the last character can't come after `cells` cells of the row.
  ParseError refusal(int row, int cells) const {
    const std::string row_has = "row " + std::to_string(row + 1) + " has ";
    const std::string where = " where N is " + std::to_string(size_);
    if (is_cell(last())) return error(row_has + "more than " + count_of(cells, "cell") + where);
    if (!ends_line(last())) return error(describe(last()) + " is not a cell (expected # . ! or *)");
    if (cells == 0) return error("the input ends after " + count_of(row, "row") + where);
    return error(row_has + count_of(cells, "cell") + where);
  }

  static constexpr int too_large = 10001;
  std::optional<ParseError> doubt_;
  int size_ = 0, doors_ = 0;
  std::string cells_;
};

Board read_board(std::istream& in) { return Reader(in).read(); }

// ---- The drawing --------------------------------------------------------------------------------

// Draws one straight stretch of the beam. A cell's character is rows[row][2 * column].
static void draw_stretch(std::vector<std::string>& rows, Position from, Position to) {
  const auto [top, bottom] = std::minmax(from.row, to.row);
  const auto [first, last] = std::minmax(from.column, to.column);
  const auto stroke = [&rows](int row, int x, char line) {
    char& c = rows[Index(row)][Index(x)];
    c = c == '|' || c == '-' ? '+' : line;
  };
  for (int row = top + 1; row < bottom; ++row) stroke(row, 2 * first, '|');
  for (int x = 2 * first + 1; x < 2 * last; ++x) stroke(top, x, '-');
}

// A column's number is written downwards, one digit a line, so that any number fits above it.
static std::string column_labels(int size, Index margin) {
  std::string text;
  for (int unit = 10000; unit > 0; unit /= 10) {
    if (unit > size) continue;
    text.append(margin, ' ');
    for (int n = 1; n <= size; ++n) text += {' ', n < unit ? ' ' : char('0' + n / unit % 10)};
    text += '\n';
  }
  return text;
}

std::string draw(const Board& board, const Route& route) {
  const int size = board.size();
  std::vector<std::string> rows(Index(size), std::string(2 * Index(size) - 1, ' '));
  for (int i = 0; i < size * size; ++i) {
    rows[Index(i / size)][2 * Index(i % size)] = board.at({i / size, i % size});
  }
  Position from = board.doors()[0];
  for (const auto [to, tilt] : route) {
    if (board.at(to) != '!') throw std::invalid_argument("a mirror is not on a site");
    draw_stretch(rows, std::exchange(from, to), to);
    rows[Index(to.row)][2 * Index(to.column)] = char(tilt);
  }
  draw_stretch(rows, from, board.doors()[1]);

  const Index margin = std::max<Index>(2, std::to_string(size).size());
  std::string text = column_labels(size, margin);
  for (Index row = 0; row < rows.size(); ++row) {
    const std::string label = std::to_string(row + 1);
    text += std::string(margin - label.size(), ' ') + label + ' ' + rows[row] + '\n';
  }
  return text;
}

}  // namespace mirror

// ---- The command line ---------------------------------------------------------------------------

#ifndef MIRROR_NO_MAIN

constexpr const char* usage = "usage: mirror [--explain] [FILE]";
constexpr const char* help = R"(
Prints the fewest mirrors with which one door sees the other, or -1.
Reads N, then N rows of N cells: # door, . empty, ! mirror site, * wall.

  FILE       the board; stdin if FILE is absent or -
  --explain  also draw the beam (up to N = 100) and list its mirrors
  --help     print this text; so does -h

Exit status: 0 answered; 1 bad input, failed read or write, or no memory; 2 bad usage.
)";

// Writes one line to stderr, whatever an argument holds, and gives back the exit status.
static int report(int status, std::string_view message) {
  std::string line = "mirror: ";
  for (const char c : message) {
    line += std::uint8_t(c) < ' ' || c == 0x7F ? mirror::describe(c) : std::string(1, c);
  }
  std::cerr << line + '\n';
  return status;
}

static int finish_writing(std::ostream& out) {
  if (out.flush()) return 0;
  return report(1, "can't write the output: " + std::generic_category().message(errno));
}

static void explain(const mirror::Board& board) {
  const std::optional<mirror::Route> route = mirror::find_route(board);
  if (!route) {
    std::cout << "-1\nno route: no placement of mirrors lets one door see the other\n";
    return;
  }
  std::cout << route->size() << '\n' << (board.size() <= 100 ? mirror::draw(board, *route) : "");
  for (const auto [at, tilt] : *route) {
    std::cout << "row " << at.row + 1 << ", column " << at.column + 1 << ": " << char(tilt) << '\n';
  }
}

static int answer(std::istream& in, const std::string& name, bool explaining) try {
  mirror::Reader reader(in);
  mirror::Board board = reader.read();
  if (explaining) {
    explain(board);
  } else {
    std::cout << mirror::min_mirrors(std::move(board)).value_or(-1) << '\n';
  }
  if (finish_writing(std::cout) != 0) return 1;
  return reader.more_is_waiting() ? report(0, "warning: ignored the text after the last row") : 0;
} catch (const mirror::ParseError& error) {
  return report(1, error.what());
} catch (const std::ios_base::failure&) {
  return report(1, "can't read " + name + ": " + std::generic_category().message(errno));
} catch (const std::bad_alloc&) {
  return report(1, "out of memory");
}

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);  // gives cin a buffer, and in_avail an answer
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // a closed pipe is then a failed write like any other
#endif
  bool explaining = false;
  std::optional<std::string> path;
  for (int i = 1; i < argc; ++i) {
    const std::string arg = argv[i];
    if (arg == "--help" || arg == "-h") return finish_writing(std::cout << usage << help);
    if (arg == "--explain") {
      explaining = true;
    } else if (arg.size() > 1 && arg[0] == '-') {
      return report(2, "unknown option '" + arg + "' (" + usage + ")");
    } else if (std::exchange(path, arg)) {
      return report(2, "a second FILE, '" + arg + "' (" + usage + ")");
    }
  }
  std::ifstream file;
  const bool named = path && *path != "-";
  if (named) file.open(*path, std::ios::binary);
  std::istream& in = named ? file : std::cin;
  const int status = answer(in, named ? "'" + *path + "'" : "stdin", explaining);
  char c = 0;  // Discard what is waiting, or the rest of a pasted board would run in the shell.
  for (int budget = mirror::max_gap; budget > 0 && in.readsome(&c, 1) == 1;) --budget;
  return status;
}

#endif  // MIRROR_NO_MAIN
#endif  // MIRROR_DECLARATIONS_ONLY
