// Baekjoon 2151, installing mirrors. An N x N house has two doors '#', empty cells '.', walls '*',
// and sites '!' where a 45-degree mirror may stand. Print the fewest mirrors with which one door
// sees the other, or -1 if there is no route. Submit this file as it stands.
//
// The idea: light is a state (cell, direction). Going straight costs 0 and turning at a site costs
// 1, so a 0-1 BFS finds the cheapest route in O(N^2) time. It is class Search, below.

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

 private:
  friend class Reader;
  friend class Search;
  enum class Cell : std::uint8_t;
  explicit Board(int size);
  int size_;
  std::array<Position, 2> doors_{};
  std::vector<Cell> cells_;
};

// what() is "line L, column C: cause". Both count from 1, and a column is a character.
struct ParseError : std::runtime_error {
  ParseError(std::int64_t at_line, std::int64_t at_column, const std::string& cause);
  std::int64_t line, column;
};

// Reads one board and the character that ends it, and no further. Throws ParseError for bad text,
// and std::ios_base::failure for a stream that can't be read.
Board read_board(std::istream& in);

// The fewest mirrors, or a route with that many; nullopt if there is none. O(N^2). The search marks
// its own copy of the board: pass std::move(board) to save the copy, and don't use it again.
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
#include <fstream>
#include <iostream>
#include <string_view>
#include <utility>

namespace mirror {

// ---- The board in memory ------------------------------------------------------------------------

// A cell is one byte. Its character, less ' ', fills the low four bits. The search sets one of the
// high four for each direction in which light travels through the cell.
enum class Board::Cell : std::uint8_t { site = '!' - ' ', door = '#' - ' ', wall = '*' - ' ' };

enum Direction : unsigned { up, right, down, left };
constexpr Direction opposite(Direction way) { return Direction(way ^ 2U); }
constexpr Direction reflect(Direction way, Tilt tilt) {  // '/' turns up into right, '\' into left
  return Direction(way ^ (tilt == Tilt::slash ? 1U : 3U));
}

// Where each cell is stored. A border of walls saves every bounds check. The grid is cut into
// strips 32 columns wide, stored one after another, so that vertical rays stay in the cache too.
using Index = std::size_t;
class Layout {
 public:
  static constexpr Index width = 32;
  explicit Layout(int size) : rows_(Index(size + 2) | 1U), strip_jump_((rows_ - 1) * width) {}
  Index cells() const { return (rows_ / width + 1) * rows_ * width; }
  Index index(Position cell) const {
    const Index column = Index(cell.column) + 1;
    return (column / width * rows_ + Index(cell.row) + 1) * width + column % width;
  }
  Position position(Index cell) const {
    return {int(cell / width % rows_) - 1, int(cell / width / rows_ * width + cell % width) - 1};
  }
  Index step(Index cell, Direction way) const {
    if (way == right) return ++cell % width == 0 ? cell + strip_jump_ : cell;
    if (way == left) return (cell % width == 0 ? cell - strip_jump_ : cell) - 1;
    return way == down ? cell + width : cell - width;
  }

 private:
  Index rows_;  // odd, which spreads the strips over the cache
  Index strip_jump_;
};

Board::Board(int size) : size_(size), cells_(Layout(size).cells(), Cell::wall) {}

char Board::at(Position position) const {
  const auto [low, high] = std::minmax(position.row, position.column);
  return low < 0 || high >= size_ ? '*' : char(' ' + int(cells_[Layout(size_).index(position)]));
}

// ---- The search ---------------------------------------------------------------------------------

// A 0-1 BFS over (cell, direction). Its deque would only ever hold the costs k and k + 1, so it is
// kept as two buckets, current_ and next_. Moves of cost 0 form a straight ray, which is lit at
// once and queued as one entry. Light is marked in a cell's own byte, so a cell equals Cell::door
// or Cell::site only while it is dark. A site that a ray finds dark is "new".
//
// Can a route need one site to be both '/' and '\', or both a mirror and empty? Not a cheapest one.
// A mirror joins two lines of sight (runs of cells between walls). To meet its site twice, the beam
// must come back to one of those lines, and it could have stayed on that line with fewer mirrors.
class Search {
 public:
  explicit Search(Board board)
      : cells_(std::move(board.cells_)),
        layout_(board.size()),
        start_(layout_.index(board.doors()[0])),
        goal_(layout_.index(board.doors()[1])) {}

  // Invariant, at the loop's top with k = mirrors: the lit cells are those that k mirrors or fewer
  // can reach, and next_ holds each ray of cost k with a new site. No state is lit twice: O(N^2).
  std::optional<int> run() {
    shine_both_ways<up>(start_);
    shine_both_ways<left>(start_);
    int mirrors = 0;
    for (; cells_[goal_] == Cell::door; ++mirrors) {  // until light marks the goal
      if (next_.empty()) return std::nullopt;
      current_.swap(next_);
      next_.clear();
      for (const Ray& ray : current_) {
        if (ray.way == up) turn_at_sites<up>(ray);
        if (ray.way == right) turn_at_sites<right>(ray);
        if (ray.way == down) turn_at_sites<down>(ray);
        if (ray.way == left) turn_at_sites<left>(ray);
      }
    }
    return mirrors;
  }

  Route route() const;

 private:
  using Cell = Board::Cell;
  struct Ray {  // the states (first, way) to (last, way), where last is the ray's last new site
    std::uint32_t first, last;
    Direction way;
  };

  // Cost 0: light goes straight on until it meets a wall. Templates give each way a tight loop.
  template <Direction way>
  void shine(Index origin) {
    mark(origin, way);
    const Index first = layout_.step(origin, way);
    Index last = 0;  // a corner of the border, so never a site
    for (Index cell = first; cells_[cell] != Cell::wall; cell = layout_.step(cell, way)) {
      if (cells_[cell] == Cell::site) last = cell;  // a new site
      mark(cell, way);
    }
    if (last != 0) next_.push_back({std::uint32_t(first), std::uint32_t(last), way});
  }
  template <Direction way>
  void shine_both_ways(Index origin) {
    shine<way>(origin);
    shine<opposite(way)>(origin);
  }

  // Cost 1: each site that this ray alone has lit turns it both ways. A line of sight is lit only
  // once, so other light on a site is the line across it, lit already at no greater cost.
  template <Direction way>
  void turn_at_sites(Ray ray) {
    constexpr unsigned lit_by_ray_alone = unsigned(Cell::site) | light(way);
    for (Index cell = ray.first;; cell = layout_.step(cell, way)) {
      if (bits(cell) == lit_by_ray_alone) shine_both_ways<reflect(way, Tilt::slash)>(cell);
      if (cell == ray.last) return;
    }
  }

  static constexpr unsigned light(Direction way) { return 16U << way; }
  unsigned bits(Index cell) const { return unsigned(cells_[cell]); }
  bool lit(Index cell, Direction way) const { return (bits(cell) & light(way)) != 0; }
  void mark(Index cell, Direction way) { cells_[cell] = Cell(bits(cell) | light(way)); }

  std::vector<Cell> cells_;
  Layout layout_;
  Index start_, goal_;
  std::vector<Ray> current_, next_;
};

// Follows the light back from the goal, once run() has reached it. Light leaves a cell in two
// opposite directions only where its ray began: at a mirror, or at the first door.
Route Search::route() const {
  Route route;
  Direction way = up;
  while (!lit(goal_, way)) way = Direction(way + 1);
  for (Index cell = goal_; cell != start_; cell = layout_.step(cell, opposite(way))) {
    if (!lit(cell, opposite(way))) continue;
    const Tilt tilt = lit(cell, reflect(way, Tilt::slash)) ? Tilt::slash : Tilt::backslash;
    route.push_back({layout_.position(cell), tilt});
    way = reflect(way, tilt);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

std::optional<int> min_mirrors(Board board) { return Search(std::move(board)).run(); }

std::optional<Route> find_route(Board board) {
  Search search(std::move(board));
  return search.run() ? std::optional(search.route()) : std::nullopt;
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
constexpr bool is_blank(int c) {
  return c == ' ' || c == '\t' || c == 0x1A || c == 0xA0 || c == 0x200B || c == 0x3000 ||
         c == 0xFEFF;
}
constexpr bool ends_word(int c) { return is_blank(c) || ends_line(c); }

// Decodes UTF-8 or UTF-16, and knows the place of the last character that it gave out.
class Text {
 public:
  explicit Text(std::istream& in) : source_(in.rdbuf()) {
    if (!in) throw std::ios_base::failure("the stream can't be read");
  }

  int next() {
    if (last_ == EOF) return EOF;  // or a terminal would wait again after Ctrl-D
    if (gap_ >= max_gap) fail("no cell in 1 MiB of text, which is the limit");
    int c = decode();
    const bool takes_no_place = (last_ == '\r' && c == '\n') || (column_ == 0 && c == 0xFEFF);
    if (takes_no_place) c = decode();
    line_ += ends_line(last_) ? 1 : 0;
    column_ = ends_line(last_) ? 1 : column_ + 1;
    return last_ = c;
  }

  // The fast path, to be called after each cell that next() gives. Copies to `out` up to `most` of
  // the . ! and * that follow it and have already arrived, and counts them.
  int take_plain_cells(char* out, int most) {
    if (ahead_.empty() && encoding_ == Encoding::utf8) {
      const auto count = std::clamp<std::streamsize>(source_->in_avail(), 0, most);
      buffer_.resize(std::size_t(count));
      ahead_ = {buffer_.data(), std::size_t(source_->sgetn(buffer_.data(), count))};
    }
    const std::size_t count = ahead_.copy(out, std::strspn(ahead_.data(), ".!*"));
    ahead_.remove_prefix(count);
    column_ += int(count);
    gap_ = 0;
    return int(count);
  }

  // Whether anything but blanks and line ends has already arrived. Never waits, never refuses.
  bool more_is_waiting() {
    may_wait_ = false;
    for (int c = decode(); c != EOF && gap_ < max_gap; c = decode()) {
      if (!ends_word(c)) return true;
    }
    return false;
  }

  std::pair<std::int64_t, std::int64_t> place() const { return {line_, column_}; }
  [[noreturn]] void fail(const std::string& why) const { throw ParseError(line_, column_, why); }

 private:
  enum class Encoding { utf8, utf16le, utf16be };

  int peek() {
    if (!ahead_.empty()) return std::uint8_t(ahead_.front());
    return may_wait_ || source_->in_avail() > 0 ? source_->sgetc() : EOF;
  }
  int byte() {
    const int c = peek();
    ++gap_;
    if (ahead_.empty()) return c == EOF ? EOF : source_->sbumpc();
    ahead_.remove_prefix(1);
    return c;
  }
  int decode() { return encoding_ == Encoding::utf8 ? decode_utf8() : decode_utf16(); }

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
    const int high = utf16_unit();
    if ((high & 0xFC00) != 0xD800) return high;
    const int low = utf16_unit();
    return (low & 0xFC00) == 0xDC00 ? 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF)) : malformed;
  }

  std::streambuf* source_;
  Encoding encoding_ = Encoding::utf8;
  std::string buffer_;
  std::string_view ahead_ = buffer_;  // the unread end of buffer_; never reaches past the row
  bool may_wait_ = true;
  int last_ = 0, gap_ = 0;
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

class Reader {
 public:
  explicit Reader(Text& text) : text_(text), size_(read_size()), board_(size_) {}

  Board read() {
    std::string cells(Index(size_) + Layout::width, '*');  // one row, between its border walls
    for (int row = 0; row < size_; ++row) {
      read_row(row, &cells[1]);
      store_row(row, cells);
    }
    if (doors_ < 2) fail("the board has " + count_of(doors_, "door") + " (expected two, marked #)");
    return std::move(board_);
  }

 private:
  int skip_blanks(bool and_line_ends) {
    int c = text_.next();
    while (is_blank(c) || (and_line_ends && ends_line(c) && c != EOF)) c = text_.next();
    return c;
  }

  int read_size() {
    int c = skip_blanks(true);
    for (; !is_digit(c) && c != '-'; c = skip_blanks(true)) {  // each pass skips one title
      if (is_cell(c)) fail("expected N, the board's size, before the cell " + describe(c));
      while (!ends_line(c)) c = text_.next();
      if (c == EOF) fail("no line starts with N, the board's size in the digits 0-9");
    }
    const auto [line, column] = text_.place();
    int size = 0;
    for (; is_digit(c); c = text_.next()) {
      size = size * 10 + (c - '0');
      if (size > 10000) break;  // before it can overflow
    }
    if (size < 2 || size > 10000) throw ParseError(line, column, "N must be from 2 to 10000");
    if (!ends_word(c)) fail(describe(c) + " follows N (expected a blank or a line end)");
    return size;
  }

  void read_row(int row, char* cells) {
    for (int column = 0; column < size_;) {
      const int c = skip_blanks(column == 0);
      if (!is_cell(c)) refuse(c, row, column);
      if (c == '#' && doors_ == 2) fail("a third door (expected two, marked #)");
      if (c == '#') board_.doors_[Index(doors_++)] = {row, column};
      cells[column++] = char(c);
      column += text_.take_plain_cells(cells + column, size_ - column);
    }
    if (const int c = text_.next(); !ends_word(c)) refuse(c, row, size_);
  }

  void store_row(int row, const std::string& cells) {
    for (Index from = 0; from <= Index(size_); from += Layout::width) {
      std::array<char, Layout::width> part{};  // of a fixed size, so that the loop is vectorised
      std::memcpy(part.data(), &cells[from], part.size());
      for (char& c : part) c = char(c - ' ');
      const Index to = Layout(size_).index({row, int(from) - 1});
      std::memcpy(&board_.cells_[to], part.data(), part.size());
    }
  }

  // Says why `c` can't come after `cells` cells of the row.
  [[noreturn]] void refuse(int c, int row, int cells) const {
    const std::string row_has = "row " + std::to_string(row + 1) + " has ";
    const std::string where = " where N is " + std::to_string(size_);
    if (is_cell(c)) fail(row_has + "more than " + count_of(cells, "cell") + where);
    if (!ends_line(c)) fail(describe(c) + " is not a cell (expected # . ! or *)");
    if (cells == 0) fail("the input ends after " + count_of(row, "row") + where);
    fail(row_has + count_of(cells, "cell") + where);
  }
  [[noreturn]] void fail(const std::string& cause) const { text_.fail(cause); }

  Text& text_;
  int size_, doors_ = 0;
  Board board_;
};

Board read_board(std::istream& in) {
  Text text(in);
  return Reader(text).read();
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
  --help     print this text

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

static int flush_output() {
  if (std::cout.flush()) return 0;
  return report(1, std::string("can't write the output: ") + std::strerror(errno));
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
  mirror::Text text(in);
  mirror::Board board = mirror::Reader(text).read();
  if (explaining) {
    explain(board);
  } else {
    std::cout << mirror::min_mirrors(std::move(board)).value_or(-1) << '\n';
  }
  if (flush_output() != 0) return 1;
  return text.more_is_waiting() ? report(0, "warning: ignored the text after the last row") : 0;
} catch (const mirror::ParseError& error) {
  return report(1, error.what());
} catch (const std::ios_base::failure&) {
  return report(1, "can't read " + name + ": " + std::strerror(errno));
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
    if (arg == "--help") {
      std::cout << usage << help;
      return flush_output();
    }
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
  // Discard what is waiting, or the rest of a pasted board would run as shell commands.
  char c = 0;
  for (int budget = mirror::max_gap; budget > 0 && in.readsome(&c, 1) == 1;) --budget;
  return status;
}

#endif  // MIRROR_NO_MAIN
#endif  // MIRROR_DECLARATIONS_ONLY
