// Array mistakes and right idioms, with each compiler, and with the globals in each order. What
// lies beside an array decides whether a mistake crashes, changes the answer, or does no harm.
#include <algorithm>

#include "suites/judging.hpp"

namespace running {
namespace {

enum class Fate {
  clean,   // it passes, with no warning
  warned,  // it passes, with a warning that names the line marked HERE
  fails,   // with that line
  named    // in a failure or a warning, as the globals lie and the compiler names the type
};

struct Edit {
  std::string part, with;
};

struct ArrayUse {
  std::string name, extension;
  Fate fate;
  std::vector<Edit> edits;  // of tests/solutions/arrays.c
  std::string flags = {};   // of the compiler
};

Edit uses(const std::string& headers) {
  std::string lines;
  for (const std::string& name : ::judge::words_of(headers)) lines += "#include <" + name + ">\n";
  return {"// headers", lines + "using namespace std;"};
}
Edit defines(const std::string& code) { return {"// functions", "// functions\n" + code}; }
Edit first(const std::string& code) { return {"// before the search", code}; }
Edit marks(const std::string& line_end) { return {line_end, line_end + "  // HERE"}; }

const std::string reading = R"(scanf("%s", house[i]);)", table = "int best[4][50][50];";
const std::string edges = "row < 0 || column < 0 || row >= n || column >= n";
const std::string is_wall = "house[row][column] == '*'";
const Edit no_room = {"house[50][51]", "house[50][50]"};
const Edit at_the_table = marks("cost + 1)) continue;");
const Edit at_the_wall = {"\n    for (int turn", "  // HERE\n    for (int turn"};
const Edit wall_first = {edges + " || " + is_wall, is_wall + " || " + edges};

// Spare arrays on both sides take the stray writes, so the answers may all be right.
Edit two_directions_of(const std::string& type) {
  return {table, "int before[9999];\n" + type + " best[2][54][54];\nint after[9999];"};
}
const Edit with_a_margin = {"best[way][row]", "best[way][row + 2]"};  // past GCC's guard bytes
const Edit keeps_the_spares = first(R"(if (n > 99) printf("%p%p", before, after);)");

const Edit containers = first(R"(vector<vector<char>> rows(n, vector<char>(n));
for (auto& row : rows) row.push_back(1), row.pop_back();
deque<array<int, 4>> line;
for (int i = 0; i < 9 * n * n; i++) line.push_back({i}), line.push_front({i}), line.pop_back();
n += rows[n - 1][n - 1] + (line.size() != 9 * n * n);)");

const std::vector<ArrayUse> array_uses = {
    {"plain_arrays", ".c", Fate::clean, {}},
    {"ends_of_ranges",
     ".cpp",
     Fate::clean,
     {uses("algorithm array vector"), first(R"(static int a[5][5], b[5][5][4], five = 5;
fill(&best[0][0][0], &best[4][0][0], 0);
fill(a[0], a[0] + five * five, 1);
fill(&a[0][0], &a[0][five * five], 1);
fill(b[0][0], b[five][0], 1);
#define CLEAR(x) fill(&x[0][0][0], &x[five][0][0], 1)
CLEAR(b);
struct { int c[5][5]; void clear() { fill(&this->c[0][0], &this->c[five][0], 1); } } s; s.clear();
int vla[n][n]; fill(&vla[0][0], &vla[n][0], 1);
array<int, 5> row{}; sort(&row[0], &row[five]);
vector<int> v(n); sort(&v[0], &v[n]);)")}},
    {"ends_of_arrays_of_structs",
     ".cpp",
     Fate::warned,
     {uses("algorithm array"), first(R"(static int five = 5;
static struct Cell { int d[4]; } cells[5]; fill(&cells[0].d[0], &cells[five].d[0], 1);  // HERE
static Cell grid[5][5]; fill(&grid[0][0].d[0], &grid[4][five].d[0], 1);
array<int, 4> rows[5]; fill(&rows[0][0], &rows[five][0], 1);)")}},
    {"own_unaligned_new",
     ".cpp",
     Fate::clean,
     {uses("array deque vector"), containers, defines(R"(static char arena[1 << 24], *rest = arena;
void* operator new(size_t bytes) { return (rest += bytes) - bytes; }
void operator delete(void*) {})")}},
    {"own_new_on_the_heap_and_sized_delete",
     ".cpp",
     Fate::clean,
     {uses("array cstdlib deque vector"), containers, defines(R"(void* operator new(size_t bytes) {
  static char* rest = (char*)malloc(1 << 24);
  return (rest += bytes) - bytes;
}
void operator delete(void*) noexcept {}
void operator delete(void*, size_t) noexcept {})")}},
    {"cin_with_room_or_a_width",
     ".cpp",
     Fate::clean,
     {uses("iostream"),
      {reading, "cin >> house[i];"},
      first("char two[2]; cin.putback('a').putback('b').width(2); cin >> two;")}},
    {"offset_pointer",
     ".c",
     Fate::warned,
     {{"char house[50][51];", "char walled[52][53];"},
      defines("char (*house)[53] = (char (*)[53]) &walled[1][1];"),
      {edges, "house[row][column] == 0"},
      at_the_wall}},

    {"scanf_into_a_row_of_50", ".c", Fate::fails, {no_room, marks(reading)}},
    {"common_globals", ".c", Fate::fails, {no_room, marks(reading)}, "-fcommon"},
    {"cin_into_a_row_of_50",
     ".cpp",
     Fate::fails,
     {uses("iostream"), no_room, {reading, "cin >> house[i];  // HERE"}}},
    {"two_directions", ".c", Fate::fails, {{"best[4]", "best[2]"}, at_the_table}},
    {"two_directions_of_int_by_luck",
     ".c",
     Fate::fails,
     {two_directions_of("int"), keeps_the_spares, with_a_margin, at_the_table}},
    {"two_directions_of_char_by_luck",
     ".c",
     Fate::fails,
     {two_directions_of("char"), keeps_the_spares, with_a_margin, at_the_table}},
    {"two_directions_of_bool_by_luck",
     ".cpp",
     Fate::fails,
     {two_directions_of("bool"), keeps_the_spares, with_a_margin, at_the_table}},
    {"two_directions_after_a_harmless_end",
     ".c",
     Fate::fails,
     {{"best[4][50]", "best[2][54]"},
      with_a_margin,
      first("for (int* at = &best[0][0][0]; at != &best[n / n + 1][0][0]; at++) *at = 0;"),
      at_the_table}},
    {"wall_before_the_edges", ".c", Fate::named, {wall_first, at_the_wall}},
    {"wall_before_the_edges_in_a_vla",
     ".c",
     Fate::fails,
     {{"char house[50][51];", ""},
      {"&n);", "&n);\nchar house[n][n + 1];"},
      wall_first,
      at_the_wall}},
    {"wall_through_a_parameter",
     ".c",
     Fate::fails,
     {defines("int wall(char m[][51], int r, int c) { return m[r][c] == '*'; }  // HERE"),
      first("n += wall(house, n, 0) > 1;")}},
    {"directions_from_1",
     ".c",
     Fate::fails,
     {{"int way = 0; way < 4", "int way = 1; way <= 4"}, at_the_table, marks("across[way];")}},
    {"direction_4_of_pairs",
     ".cpp",
     Fate::named,
     {uses("utility"),
      {table, "pair<int, int> best[52][52][4];"},
      {"best[way][row][column]", "best[row][column][way + 1].first"},
      at_the_table}},
    {"direction_4_of_a_typedef",
     ".c",
     Fate::named,
     {{"// headers", "typedef long long ll;"},
      {table, "ll best[52][52][4];"},
      {"best[way][row][column]", "best[row][column][way + 1]"},
      at_the_table}},
    {"short_array_of_structs",
     ".c",
     Fate::fails,
     {defines("struct { int row, column; } rows[50];"),
      first("for (int i = 1; i <= n; i++) rows[i].row = i;  // HERE")}},
    {"past_a_vectors_size",
     ".cpp",
     Fate::fails,
     {uses("vector"), first("vector<int> v(n); v.reserve(99);\nv[n] = 1;  // HERE")}},
    {"top_after_pop",
     ".cpp",
     Fate::fails,
     {uses("queue"), first(R"(priority_queue<int> heap; heap.push(n);
const int& top = heap.top(); heap.pop();
n = top;  // HERE)")}}};

enum class Order { as_written, reversed };

::judge::Lines source_of(const ArrayUse& use, Order order) {
  std::string text = solution_text("arrays.c");
  for (const auto& [part, with] : use.edits) text = edited(text, part, with);
  ::judge::Lines lines = ::judge::lines_of(text);
  const auto at = [&](const char* line) { return std::find(lines.begin(), lines.end(), line); };
  if (order == Order::reversed) std::reverse(at("// globals") + 1, at("// functions"));
  return lines;
}

bool names_a_marked_line(const std::string& report, const ::judge::Lines& source) {
  for (std::size_t line = 1; line <= source.size(); ++line) {
    if (::judge::contains(source[line - 1], "HERE") &&
        ::judge::contains(report, ':' + std::to_string(line) + ": "))
      return true;
  }
  return false;
}

struct Toolchain {
  std::string c, cpp;
};
std::ostream& operator<<(std::ostream& out, const Toolchain& tools) { return out << tools.c; }
std::ostream& operator<<(std::ostream& out, const ArrayUse& use) { return out << use.name; }

void expect_its_fate(const ArrayUse& use, const Toolchain& tools, Order order) {
  if (lacks_sanitizers(tools.c)) GTEST_SKIP() << tools.c << " with sanitizers is not installed";
  const ::judge::Lines source = source_of(use, order);
  const Seen result = judge_source("a" + use.extension, ::judge::joined(source, "\n"),
                                   {"CC=" + tools.c + ' ' + use.flags, "CXX=" + tools.cpp},
                                   {"--input", fixed_sample("28-row-and-column-50"), "--input",
                                    fixed_sample("11-first-arrival-is-not-cheapest")});
  if (use.fate == Fate::clean) {
    EXPECT_TRUE(passes(result));
    EXPECT_EQ(::judge::lines_of(result.err).size(), 1U) << result;
    return;
  }
  if (use.fate != Fate::named) {
    EXPECT_EQ(result.status, use.fate == Fate::fails ? 1 : 0) << result;
  }
  const std::string report = result.out + result.err;
  EXPECT_TRUE(names_a_marked_line(report, source)) << result;
  EXPECT_FALSE(::judge::contains(report, "gives another answer")) << result;
}

struct Arrays : testing::TestWithParam<std::tuple<ArrayUse, Toolchain>> {};

TEST_P(Arrays, AreBlamedOnlyForAMistake) {
  expect_its_fate(std::get<ArrayUse>(GetParam()), std::get<Toolchain>(GetParam()),
                  Order::as_written);
}

TEST_P(Arrays, FareAlikeInReverseOrder) {
  expect_its_fate(std::get<ArrayUse>(GetParam()), std::get<Toolchain>(GetParam()), Order::reversed);
}

INSTANTIATE_TEST_SUITE_P(
    Table, Arrays,
    testing::Combine(testing::ValuesIn(array_uses),
                     testing::Values(Toolchain{"gcc", "g++"}, Toolchain{"clang", "clang++"})),
    [](const auto& one) { return std::get<0>(one.param).name + '_' + std::get<1>(one.param).c; });

}  // namespace
}  // namespace running
