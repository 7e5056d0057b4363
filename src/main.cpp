// Baekjoon 2151, installing mirrors. An N x N house has two doors '#', empty cells '.', walls '*',
// and sites '!' where a 45-degree mirror may stand. Print the fewest mirrors with which one door
// sees the other, or -1 if there is no route. Submit this file as it stands.
//
// The idea: light is a state (cell, direction). Going straight costs 0 and turning at a site costs
// 1, so a 0-1 BFS finds the cheapest route in O(N^2) time. It is class Search, below. If that is
// new to you, first read the lesson in README.md, and its program, tests/solutions/textbook.cpp.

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

// N x N cells, 2 <= N <= 10000, with exactly two doors. Only reading makes one.
class Board {
 public:
  int size() const { return size_; }
  std::array<Position, 2> doors() const { return doors_; }  // in reading order
  char at(Position position) const;                         // # . ! or *, and * outside the board

 private:
  friend class Floor;  // which alone knows how the cells are stored
  enum class Byte : char;
  Board() = default;

  int size_ = 0;
  std::array<Position, 2> doors_{};
  std::vector<Byte> cells_;
};

// what() is "line L, column C: cause". Both count from 1, and a column is a character.
struct ParseError : std::runtime_error {
  ParseError(std::int64_t at_line, std::int64_t at_column, const std::string& cause);
  std::int64_t line, column;
};

// Reads one board and the character that ends it, and no further. Throws ParseError for bad text,
// and std::ios_base::failure for a stream that can't be read.
Board read_board(std::istream& in);

// The same, for an input that should hold one board. It also looks at what follows, and throws
// ParseError for a surplus row. It waits for no more text, except on a pipe with libc++.
struct Input {
  Board board;
  bool text_follows;
};
Input read_input(std::istream& in);

// The fewest mirrors, or any route with that many; nullopt if there is none. O(N^2). The search
// marks its own copy of the board: pass std::move(board) to save the copy, and don't use it again.
std::optional<int> min_mirrors(Board board);
std::optional<Route> find_route(Board board);

// The board with the beam on it, and rows and columns labelled from 1. O(N^2).
// `route` is what find_route gave for this board. A mirror on no site throws invalid_argument.
std::string draw(const Board& board, const Route& route);

}  // namespace mirror

#ifndef MIRROR_DECLARATIONS_ONLY

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <deque>
#include <fstream>
#include <iostream>
#include <string_view>
#include <system_error>
#include <utility>
#ifdef _LIBCPP_VERSION
#include <filesystem>  // which old compilers, such as GCC 7, lack
#endif

namespace mirror {

// ---- The search ---------------------------------------------------------------------------------

using Index = std::size_t;
using Cell = std::uint32_t;  // names a cell of the board, or of the wall around it
constexpr Cell none = 0;     // is in that wall
enum Direction : unsigned { up, right, down, left };
constexpr std::array opposite = {down, left, up, right};
// Where '/' and '\' send light that goes up, right, down or left.
constexpr std::array<std::array<Direction, 2>, 4> turns = {
    {{right, left}, {up, down}, {left, right}, {down, up}}};

// A board on which light can be marked. The section after this one defines it.
class Floor {
 public:
  explicit Floor(Board board);
  Cell cell_at(Position position) const;
  Position position_of(Cell cell) const;
  Cell door(Index which) const { return cell_at(board_.doors_[which]); }
  Cell step(Cell cell, Direction way) const;
  bool is_wall(Cell cell) const;

  void light(Cell cell, Direction way);  // marks light that leaves this way; once only
  bool is_lit(Cell cell) const;
  bool is_lit(Cell cell, Direction way) const;
  bool is_dark_site(Cell cell) const;
  bool is_uncrossed_site(Cell cell, Direction way) const;  // a site, lit this way and no other

  explicit Floor(int size);  // all walls, for the reader to fill
  void set_row(int row, const std::string& cells);
  Board into_board(const std::array<Position, 2>& doors) &&;

 private:
  int byte(Cell cell) const { return std::uint8_t(board_.cells_[cell]); }
  Board board_;
  Cell strip_;  // the number of cells in each
};

// Call a row or column between two walls a line. Light is marked a whole beam at a time, up to the
// wall. A site is uncrossed if one beam alone has lit it. Only there is a mirror of use: at any
// other site, the line across is lit already, at no greater cost.
class Search {
 public:
  explicit Search(Board board) : floor_(std::move(board)) {}

  // Invariant: the queue holds states of k mirrors, then states of k + 1. It stays so because we
  // pop a k, and an edge of cost 0 puts a k at the front, and one of cost 1 a k + 1 at the back.
  // So light is marked in order of cost, and the first to reach a cell is the cheapest.
  std::optional<int> run() {
    std::deque<State> queue;
    for (const Direction way : {up, right, down, left}) {
      if (const Cell next = shine(start_, way)) queue.push_back({next, way, 0});
    }
    if (floor_.is_lit(goal_)) return 0;
    while (!queue.empty()) {
      const auto [site, way, mirrors] = queue.front();
      queue.pop_front();
      // COST 0: leave the site empty.
      if (const Cell next = slide(site, way)) queue.push_front({next, way, mirrors});
      // COST 1: put a mirror on it, unless a beam has crossed it while the state waited.
      if (!floor_.is_uncrossed_site(site, way)) continue;
      const auto [one, other] = turns[way];
      if (const Cell next = shine(site, one)) queue.push_back({next, one, mirrors + 1});
      if (const Cell next = shine(site, other)) queue.push_back({next, other, mirrors + 1});
      if (floor_.is_lit(goal_)) return mirrors + 1;
    }
    return std::nullopt;
  }

  Route route() const;  // once run() has found one

 private:
  // Light that comes to a site in a direction, and the mirrors that it took so far. In the lesson,
  // a state is light that leaves a cell.
  struct State {
    Cell site;
    Direction way : 2;  // the widths keep a state to 8 bytes
    int mirrors : 30;
  };

  // Lights a beam, and gives the first site that it alone has lit, or none.
  Cell shine(Cell from, Direction way) {
    Cell first = none;
    floor_.light(from, way);
    for (Cell cell = floor_.step(from, way); !floor_.is_wall(cell); cell = floor_.step(cell, way)) {
      if (floor_.is_dark_site(cell) && first == none) first = cell;
      floor_.light(cell, way);
    }
    return first;
  }

  // Follows a lit beam to its next uncrossed site, or none. It marks nothing.
  Cell slide(Cell from, Direction way) const {
    for (Cell cell = floor_.step(from, way); !floor_.is_wall(cell); cell = floor_.step(cell, way)) {
      if (floor_.is_uncrossed_site(cell, way)) return cell;
    }
    return none;
  }

  Floor floor_;
  Cell start_ = floor_.door(0), goal_ = floor_.door(1);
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
Route Search::route() const {
  Route route;
  Direction way = up;
  while (!floor_.is_lit(goal_, way)) way = Direction(way + 1);
  for (Cell cell = goal_; cell != start_; cell = floor_.step(cell, opposite[way])) {
    if (!floor_.is_lit(cell, opposite[way])) continue;
    const auto [off_slash, off_backslash] = turns[way];
    way = floor_.is_lit(cell, off_slash) ? off_slash : off_backslash;
    route.push_back({floor_.position_of(cell), way == off_slash ? Tilt::slash : Tilt::backslash});
  }
  std::reverse(route.begin(), route.end());
  return route;
}

std::optional<int> min_mirrors(Board board) { return Search(std::move(board)).run(); }

std::optional<Route> find_route(Board board) {
  Search search(std::move(board));
  if (!search.run()) return std::nullopt;
  return search.route();
}

// ---- The board in memory ------------------------------------------------------------------------

// The grid is cut into upright strips, stored one after another, so that vertical beams stay in the
// cache; an odd height spreads them over it. A border of walls saves every bounds check.
constexpr Cell width = 32;  // of a strip
constexpr Cell strip_for(int size) { return (Cell(size + 2) | 1U) * width; }
constexpr Cell cell_in(Cell strip, Position at) {  // strip 0 is all border
  return (Cell(at.column) / width + 1) * strip + Cell(at.row + 1) * width + Cell(at.column) % width;
}

char Board::at(Position position) const {
  const auto [low, high] = std::minmax(position.row, position.column);
  return low < 0 || high >= size_ ? '*' : char(cells_[cell_in(strip_for(size_), position)]);
}

Floor::Floor(Board board) : board_(std::move(board)), strip_(strip_for(board_.size_)) {}
Floor::Floor(int size) : strip_(strip_for(size)) {
  board_.size_ = size;
  board_.cells_.assign((Index(size) / width + 2) * strip_, Board::Byte('*'));
}
void Floor::set_row(int row, const std::string& cells) {
  for (Index from = 0; from < cells.size(); from += width) {
    const Index count = std::min<Index>(width, cells.size() - from);
    std::memmove(&board_.cells_[cell_at({row, int(from)})], &cells[from], count);
  }
}
Board Floor::into_board(const std::array<Position, 2>& doors) && {
  board_.doors_ = doors;
  return std::move(board_);
}

inline Cell Floor::cell_at(Position position) const { return cell_in(strip_, position); }
inline Position Floor::position_of(Cell cell) const {
  return {int(cell % strip_ / width) - 1, int((cell / strip_ - 1) * width + cell % width)};
}
inline Cell Floor::step(Cell cell, Direction way) const {
  static constexpr std::array<Cell, 4> stride = {Cell(-int(width)), 1, width, Cell(-1)};
  static constexpr std::array<Cell, 4> edge = {width, width - 1, width, 0};  // none up or down
  const Cell next = cell + stride[way];
  return cell % width == edge[way] ? next + stride[way] * (strip_ - width) : next;
}

// A cell is one byte, its character. The high four bits start the same in # . ! and *, so each can
// stand for a direction: light flips it.
constexpr int marks(int byte) { return (byte ^ '.') & 0xF0; }
constexpr std::array<std::uint8_t, 4> bit = {0x10, 0x20, 0x40, 0x80};

inline bool Floor::is_wall(Cell cell) const { return byte(cell) == '*'; }
inline bool Floor::is_lit(Cell cell) const { return marks(byte(cell)) != 0; }
inline bool Floor::is_lit(Cell cell, Direction way) const {
  return (marks(byte(cell)) & bit[way]) != 0;
}
inline bool Floor::is_dark_site(Cell cell) const { return byte(cell) == '!'; }
inline bool Floor::is_uncrossed_site(Cell cell, Direction way) const {
  return byte(cell) == ('!' ^ bit[way]);
}
inline void Floor::light(Cell cell, Direction way) {
  board_.cells_[cell] = Board::Byte(byte(cell) ^ bit[way]);
}

// ---- The reader: bytes to characters ------------------------------------------------------------

ParseError::ParseError(std::int64_t at_line, std::int64_t at_column, const std::string& cause)
    : std::runtime_error("line " + std::to_string(at_line) + ", column " +
                         std::to_string(at_column) + ": " + cause),
      line(at_line),
      column(at_column) {}

constexpr int max_gap = 1 << 20;  // bytes with no cell: this ends endless input
constexpr int not_ascii = 0x80;
constexpr int byte_order_mark = 0xFEFF;

// Only a file has an end to seek. libc++ can't seek in cin, so stdin is asked in its place.
static bool is_file(std::streambuf& source) {
  if (&source != std::cin.rdbuf()) return source.pubseekoff(0, std::ios::cur, std::ios::in) != -1;
  const long here = std::ftell(stdin);
  return here >= 0 && std::fseek(stdin, 0, SEEK_END) == 0 && std::ftell(stdin) > here &&
         std::fseek(stdin, here, SEEK_SET) == 0;
}

// libc++ can't tell what is waiting, so there a pipe is read as a file is, and never a terminal.
static bool is_read_to_its_end(std::streambuf& source) {
#ifdef _LIBCPP_VERSION
  if (&source == std::cin.rdbuf()) {
    std::error_code absent;
    const std::filesystem::file_status kind = std::filesystem::status("/dev/stdin", absent);
    if (is_fifo(kind) || is_socket(kind)) return true;  // some shells make pipes of sockets
  } else if (dynamic_cast<std::filebuf*>(&source) != nullptr) {
    return true;  // which has already waited for a full buffer, even on a pipe
  }
#endif
  return is_file(source);
}

struct Place {
  std::int64_t line, column;
  ParseError error(const std::string& cause) const { return {line, column, cause}; }
};

// Gives out one character at a time: ASCII, with ' ' for every blank, or not_ascii, or EOF.
class Text {
 public:
  explicit Text(std::istream& in) : source_(in.rdbuf()) {
    if (!in) throw std::ios_base::failure("the stream can't be read");
    if (in.tie() != nullptr) in.tie()->flush();  // shows a prompt, as >> does
  }

  int last() const { return last_; }
  bool at_line_end() const { return last_ == '\n' || last_ == '\r' || last_ == EOF; }
  Place place() const { return place_; }
  ParseError error(const std::string& cause) const { return place_.error(cause); }
  void restart_gap() { gap_ = 0; }
  void leave_board() {  // from now on, the input ends where it would wait, or be refused as endless
    may_wait_ = false;
    after_board_ = true;
  }

  int next() {
    if (last_ == EOF) return EOF;  // or a terminal would wait again after Ctrl-D
    if (gap_ >= max_gap && after_board_) return last_ = EOF;
    if (gap_ >= max_gap) throw error("no cell in 1 MiB of text, which is the limit");
    int c = unit();
    if ((last_ == '\r' && c == '\n') || (place_.column == 0 && c == byte_order_mark)) c = unit();
    place_.line += at_line_end() ? 1 : 0;
    place_.column = at_line_end() ? 1 : place_.column + 1;
    return last_ = c == '\t' || c == 0x1A || c == byte_order_mark ? ' ' : c;
  }

  // The fast path: takes up to `most` of the . ! and * that come next and have already arrived.
  std::string_view take_plain_cells(Index most) {
    if (taken_ == ahead_.size() && encoding_ == Encoding::bytes) {
      ahead_.resize(std::min(Index(std::max<std::streamsize>(source_->in_avail(), 0)), most));
      ahead_.resize(Index(source_->sgetn(ahead_.data(), std::streamsize(ahead_.size()))));
      taken_ = 0;
    }
    const Index count = std::min(std::strspn(ahead_.c_str() + taken_, ".!*"), most);
    place_.column += int(count);
    return {ahead_.c_str() + std::exchange(taken_, taken_ + count), count};
  }

 private:
  bool may_read() {
    if (may_wait_ || source_->in_avail() > 0) return true;
    return may_wait_ = is_read_to_its_end(*source_);
  }
  int peek() {
    if (taken_ < ahead_.size()) return std::uint8_t(ahead_[taken_]);
    return may_read() ? source_->sgetc() : EOF;
  }
  int byte() {
    ++gap_;
    if (taken_ < ahead_.size()) return std::uint8_t(ahead_[taken_++]);
    return may_read() ? source_->sbumpc() : EOF;
  }
  bool take(int wanted) { return peek() == wanted && byte() == wanted; }

  int unit() {
    const int first = byte();
    if (encoding_ != Encoding::bytes && first != EOF) return utf16_unit(first);
    return first < not_ascii ? first : beyond_ascii(first);
  }

  // The invisible blanks are matched by their bytes in UTF-8, and a UTF-16 mark at the very start.
  int beyond_ascii(int first) {
    if (first == 0xC2 && take(0xA0)) return ' ';
    if (first == 0xE2 && take(0x80) && take(0x8B)) return ' ';
    if (first == 0xE3 && take(0x80) && take(0x80)) return ' ';
    if (first == 0xEF && take(0xBB) && take(0xBF)) return byte_order_mark;
    if (place_.column != 0 || first < 0xFE || !take(first ^ 1)) return not_ascii;
    encoding_ = first == 0xFF ? Encoding::utf16le : Encoding::utf16be;
    return byte_order_mark;
  }

  int utf16_unit(int first) {
    const int second = byte();
    if (second == EOF) return EOF;
    const int c = encoding_ == Encoding::utf16le ? second << 8 | first : first << 8 | second;
    if (c == 0xA0 || c == 0x200B || c == 0x3000) return ' ';
    return c == byte_order_mark ? c : std::min(c, not_ascii);
  }

  enum class Encoding { bytes, utf16le, utf16be };
  std::streambuf* source_;
  Encoding encoding_ = Encoding::bytes;
  std::string ahead_;  // bytes that the fast path read, of which taken_ have been used
  Index taken_ = 0;
  bool may_wait_ = true, after_board_ = false;
  int last_ = ' ', gap_ = 0;
  Place place_ = {1, 0};  // of last_
};

// ---- The reader: characters to a board ----------------------------------------------------------

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_cell(int c) { return c == '.' || c == '!' || c == '*' || c == '#'; }

static std::string describe(int c) {
  if (c == not_ascii) return "a character that is not ASCII";
  if (c >= ' ' && c <= '~') return {'\'', char(c), '\''};
  std::array<char, 12> name{};
  std::snprintf(name.data(), name.size(), "U+%04X", unsigned(c));
  return name.data();
}

static std::string count_of(int count, const std::string& noun) {
  return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

class Reader {
 public:
  explicit Reader(std::istream& in) : text_(in) {}

  Board board() {
    size_ = read_size();
    Floor floor(size_);
    for (int row = 0; row < size_; ++row) floor.set_row(row, read_row(row));
    if (door_count_ == 2) return std::move(floor).into_board(doors_);
    throw text_.error("the board has " + count_of(door_count_, "door") +
                      " (expected two, marked #)");
  }

  // Whether any text follows the board. A further row means that one was pasted twice, or N is low.
  bool rest() {
    text_.leave_board();
    if (skip_to_text() == EOF) return false;
    const Place start = text_.place();
    if (skip_cells() < size_ || !text_.at_line_end()) return true;
    throw start.error("there are more rows than N, which is " + std::to_string(size_));
  }

 private:
  bool at_word_end() const { return text_.last() == ' ' || text_.at_line_end(); }
  int skip_blanks() {
    while (text_.last() == ' ') text_.next();
    return text_.last();
  }
  int skip_to_text() {
    while (at_word_end() && text_.last() != EOF) text_.next();
    return text_.last();
  }
  int skip_cells() {  // and counts them
    int count = 0;
    for (; is_cell(skip_blanks()); text_.next()) ++count;
    return count;
  }

  // Titles are skipped up to N, or up to a line of cells alone. If N is never found, the last line
  // that was skipped is blamed.
  int read_size() {
    std::optional<ParseError> skipped;
    while (skip_to_text() != EOF) {
      const Place start = text_.place();
      if (is_digit(text_.last())) {
        if (const std::optional<int> size = read_number(start)) return *size;
      } else if (skip_cells() > 0 && text_.at_line_end()) {
        throw skipped.value_or(start.error("found no N, the board's size, before this row"));
      }
      skipped = text_.error("found no N, the board's size: this line was skipped because of " +
                            describe(text_.last()));
      while (!text_.at_line_end()) text_.next();
    }
    throw skipped.value_or(text_.error("found no N, the board's size: the input is empty"));
  }

  // A number is N if it stands alone on its line, or before a blank and a cell.
  std::optional<int> read_number(Place start) {
    constexpr int too_large = 10001;
    int size = 0;
    for (; is_digit(text_.last()); text_.next())
      size = std::min(size * 10 + (text_.last() - '0'), too_large);
    if (!at_word_end() || !(is_cell(skip_blanks()) || text_.at_line_end())) return std::nullopt;
    if (size < 2 || size == too_large) throw start.error("N must be from 2 to 10000");
    return size;
  }

  const std::string& read_row(int row) {
    skip_to_text();
    for (cells_.clear(); int(cells_.size()) < size_; text_.next()) {
      const int c = skip_blanks();
      if (!is_cell(c)) throw refusal(row);
      if (c == '#') add_door({row, int(cells_.size())});
      text_.restart_gap();  // for a cell of the board, and never for one in a title
      cells_ += char(c);
      cells_ += text_.take_plain_cells(Index(size_) - cells_.size());
    }
    if (!at_word_end()) throw refusal(row);
    return cells_;
  }

  void add_door(Position at) {
    if (door_count_ == 2) throw text_.error("a third door (expected two, marked #)");
    doors_[Index(door_count_++)] = at;
  }

  // Says why the last character can't come after the row's cells so far.
  ParseError refusal(int row) const {
    const int c = text_.last();
    const std::string row_has = "row " + std::to_string(row + 1) + " has ";
    const std::string cells = count_of(int(cells_.size()), "cell");
    const std::string where = " where N is " + std::to_string(size_);
    if (is_cell(c)) return text_.error(row_has + "more than " + cells + where);
    if (c == not_ascii) return text_.error("this character is not ASCII (expected # . ! or *)");
    if (!text_.at_line_end())
      return text_.error(describe(c) + " is not a cell (expected # . ! or *)");
    if (cells_.empty()) return text_.error("the input ends after " + count_of(row, "row") + where);
    return text_.error(row_has + cells + where);
  }

  Text text_;
  int size_ = 0, door_count_ = 0;
  std::array<Position, 2> doors_{};
  std::string cells_;  // of the row being read
};

Board read_board(std::istream& in) { return Reader(in).board(); }

Input read_input(std::istream& in) {
  Reader reader(in);
  return {reader.board(), reader.rest()};  // braces run them in this order
}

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
  mirror::Input input = mirror::read_input(in);
  if (explaining) {
    explain(input.board);
  } else {
    std::cout << mirror::min_mirrors(std::move(input.board)).value_or(-1) << '\n';
  }
  if (finish_writing(std::cout) != 0) return 1;
  return input.text_follows ? report(0, "warning: ignored the text after the last row") : 0;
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
  if (path && *path != "-") {
    std::ifstream file(*path, std::ios::binary);
    return answer(file, "'" + *path + "'", explaining);
  }
  const int status = answer(std::cin, "stdin", explaining);
  char c = 0;  // Discard what is waiting, or the rest of a pasted board would run in the shell.
  for (int budget = mirror::max_gap; budget > 0 && std::cin.readsome(&c, 1) == 1;) --budget;
  return status;
}

#endif  // MIRROR_NO_MAIN
#endif  // MIRROR_DECLARATIONS_ONLY
