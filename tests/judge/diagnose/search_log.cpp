#include "judge/diagnose/search_log.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "judge/base/text.hpp"
#include "support/oracles.hpp"

namespace judge {
namespace {

using support::Grid;
using support::Position;
using support::same;
using support::Way;
using Found = LogFinding::Kind;

// ---- Lines to pops ------------------------------------------------------------------------------

struct Pop {
  Position cell;  // from 0
  int cost;
  std::size_t line;  // from 1
};
using Pops = std::vector<Pop>;

std::optional<int> whole_number(const std::string& word) {
  constexpr int beyond_any_cost = 1'000'000'000;  // so that a user's infinity can't overflow
  long long number = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return int(std::clamp<long long>(number, -beyond_any_cost, beyond_any_cost));
}

// A direction is one word, or two, such as "(0, -1)" or "0 -1".
bool is_direction(const Lines& words) {
  const auto is_a_step = [](const std::string& word) {
    return std::abs(whole_number(word).value_or(0)) <= 1;
  };
  return words.size() < 2 || (words.size() == 2 && is_a_step(words[0]) && is_a_step(words[1]));
}

// Some languages put blanks inside brackets, as in "[ 0, -1 ]".
Lines fields_of(const std::string& line) {
  Lines words = words_of(line);
  const auto is_bracket = [](const std::string& word) { return contains("[](){}", word); };
  words.erase(std::remove_if(words.begin(), words.end(), is_bracket), words.end());
  return words;
}

Pops pops_in(const std::string& log) {
  Pops pops;
  std::size_t number = 0;
  for (const std::string& line : lines_of(log)) {
    ++number;
    const Lines words = fields_of(line);
    if (words.size() < 3 || !is_direction({words.begin() + 2, words.end() - 1})) continue;
    const std::optional<int> row = whole_number(words[0]);
    const std::optional<int> column = whole_number(words[1]);
    const std::optional<int> cost = whole_number(words.back());
    if (row && column && cost) pops.push_back({{*row - 1, *column - 1}, *cost, number});
  }
  return pops;
}

// ---- Words --------------------------------------------------------------------------------------

std::string place(Position cell) {
  return "row " + std::to_string(cell.row + 1) + ", column " + std::to_string(cell.column + 1);
}

std::string mirrors(int count) {
  return std::to_string(count) + (count == 1 ? " mirror" : " mirrors");
}

std::string line_of(const Pop& pop) { return "line " + std::to_string(pop.line); }

LogFinding bad_log(const std::string& text) { return {Found::bad_log, text}; }

// ---- A log on its board -------------------------------------------------------------------------

// It starts at a door. Costs count from that of the first pop, since some programs start at 1 or
// -1.
class Log {
 public:
  Log(const Grid& board, Pops all) : grid(board), pops(std::move(all)) {
    for (Pop& pop : pops) {
      pop.cost -= base;
      costs_[{pop.cell.row, pop.cell.column}].insert(pop.cost);
    }
  }

  // The fewest mirrors that light a cell of the board, from each door.
  support::Answer from_start(Position cell) const { return at(from_start_, cell); }
  support::Answer from_goal(Position cell) const { return at(from_goal_, cell); }
  int answer() const { return from_start(goal).value(); }

  bool has(Position cell, int cost) const {
    const auto found = costs_.find({cell.row, cell.column});
    return found != costs_.end() && found->second.count(cost) == 1;
  }
  std::optional<int> cheapest(Position cell) const {
    const auto found = costs_.find({cell.row, cell.column});
    return found == costs_.end() ? std::nullopt : std::optional(*found->second.begin());
  }

  // From the next cell on, to the wall.
  std::vector<Position> beam(Position from, Way way) const {
    std::vector<Position> cells;
    while (grid[from = ahead(from, way)] != '*') cells.push_back(from);
    return cells;
  }

  // The first pop that costs less than the one before it, or the end.
  Pops::const_iterator first_drop() const {
    return std::is_sorted_until(pops.begin(), pops.end(),
                                [](const Pop& a, const Pop& b) { return a.cost < b.cost; });
  }

  const Grid& grid;
  Pops pops;
  int base = pops.front().cost;
  Position start = pops.front().cell;
  Position goal = grid.find('#')[same(grid.find('#')[0], start) ? 1 : 0];

 private:
  using Table = std::vector<std::vector<support::Answer>>;
  static support::Answer at(const Table& table, Position cell) {
    return table[std::size_t(cell.row)][std::size_t(cell.column)];
  }

  Table from_start_ = support::mirrors_to_light(grid, start);
  Table from_goal_ = support::mirrors_to_light(grid, goal);
  std::map<std::pair<int, int>, std::set<int>> costs_;
};

// ---- What may be wrong with the log itself ------------------------------------------------------

struct Misprint {
  int shift;  // of the true row and column
  bool swapped;
  const char* text;
};
constexpr std::array<Misprint, 4> misprints = {{
    {-1, false, "seems to count from 0, so add 1 to the row and the column that you print"},
    {0, true, "seems to have rows and columns swapped: in the print or, if not, in the search"},
    {-1, true, "seems to count from 0, and to have rows and columns swapped"},
    {1, false, "seems to count from 2, so don't add 1 to the row and the column that you print"},
}};

Pops corrected(Pops pops, const Misprint& misprint) {
  for (Pop& pop : pops) {
    if (misprint.swapped) std::swap(pop.cell.row, pop.cell.column);
    pop.cell = {pop.cell.row - misprint.shift, pop.cell.column - misprint.shift};
  }
  return pops;
}

// How many pops no light could make; more than all, if the first is at no door.
std::size_t misfits(const Grid& grid, const Pops& pops) {
  if (grid[pops.front().cell] != '#') return pops.size() + 1;
  const Log log(grid, pops);
  return std::size_t(std::count_if(log.pops.begin(), log.pops.end(), [&](const Pop& pop) {
    return grid[pop.cell] == '*' || pop.cost < log.from_start(pop.cell).value_or(pop.cost + 1);
  }));
}

// The misprint whose correction fits the board best, if that is better than the log as it stands.
const Misprint* likely_misprint(const Grid& grid, const Pops& pops) {
  const Misprint* best = nullptr;
  std::size_t fewest = misfits(grid, pops);
  for (const Misprint& misprint : misprints) {
    const std::size_t count = misfits(grid, corrected(pops, misprint));
    if (count < fewest) best = &misprint;
    fewest = std::min(fewest, count);
  }
  return best;
}

// Straight out of the door, each cell costs its distance, and that is more than a mirror on it.
bool counts_steps(const Log& log) {
  bool too_dear = false;
  for (const Way way : support::ways) {
    int distance = 0;
    for (const Position cell : log.beam(log.start, way)) {
      const std::optional<int> cost = log.cheapest(cell);
      if (++distance != cost.value_or(distance)) return false;
      too_dear = too_dear || cost > int(log.grid[cell] != '.');
    }
  }
  return too_dear;
}

bool ends_in_mid_line(const std::string& log) {
  const std::string last = log.substr(log.rfind('\n') + 1);
  return !last.empty() && last.find_first_not_of("0123456789 ") != 0;
}

// ---- How a program searches ---------------------------------------------------------------------

// Right searches differ in these, so what counts as evidence depends on them.
struct Habits {
  bool every_cell = false;       // it pops empty cells, and doesn't go from site to site
  bool site_as_reached = false;  // it pops a site at the cost of the light that comes to it
  bool site_as_turned = true;    // and, or instead, with the mirror on it counted
  bool out_of_order = false;     // a cost may drop from one pop to the next
  bool known = false;            // it solved the simple board, so these are no effect of its fault
  bool enters_walls = false;     // it goes on from a wall, where a right search stops
  std::optional<int> goal_extra = {};  // added to the other door's cost, if it is known to pop that
};

// The door's own row and column show them, before most faults can.
Habits habits_in(const Log& log) {
  Habits habits;
  bool skips = false;
  for (const Way way : support::ways) {
    bool has_gap = false;
    for (const Position cell : log.beam(log.start, way)) {
      if (log.grid[cell] == '.') (log.cheapest(cell) ? habits.every_cell : has_gap) = true;
      if (log.grid[cell] != '!') continue;
      skips = skips || (has_gap && log.cheapest(cell));
      habits.site_as_reached = habits.site_as_reached || log.has(cell, 0);
    }
  }
  habits.every_cell = habits.every_cell && !skips;
  habits.out_of_order = log.first_drop() != log.pops.end();
  return habits;
}

// One route of two mirrors, with a dead end beyond each site. No shift or swap takes a door to a
// door, and no beam that goes through a wall or round the edge lights anything.
Grid simple_board() {
  Grid grid = Grid::filled(13, '*');
  grid.rows[6] = "#...!....****";
  for (int row = 7; row < 10; ++row) grid.set({row, 4}, '.');
  grid.rows[10] = "*...!.......#";
  return grid;
}

bool is_deep_in_a_wall(const Grid& grid, Position cell) {
  const auto is_wall = [&](Way way) { return grid[ahead(cell, way)] == '*'; };
  return grid.contains(cell) && grid[cell] == '*' &&
         std::all_of(support::ways.begin(), support::ways.end(), is_wall);
}

std::optional<Habits> habits_on_the_simple_board(const Log& log, const Printed& printed) {
  const Position site = log.grid.find('!')[log.start.column == 0 ? 0 : 1];
  if (!log.cheapest(site)) return std::nullopt;
  Habits habits = habits_in(log);
  habits.site_as_turned = log.has(site, 1);
  habits.known = printed.answer == log.answer();
  const auto is_deep = [&log](const Pop& pop) { return is_deep_in_a_wall(log.grid, pop.cell); };
  habits.enters_walls = !habits.known && std::any_of(log.pops.begin(), log.pops.end(), is_deep);
  const std::optional<int> cost = log.cheapest(log.goal);
  if (cost && (habits.known || cost == log.answer()))
    habits.goal_extra = std::clamp(*cost - log.answer(), 0, 1);
  return habits;
}

// ---- The step that goes wrong -------------------------------------------------------------------

struct Lit {
  Position cell;
  int cost;
};

struct Gap {
  Lit right, missing;  // the last that the log has of a right route, and the next
};

class Inquest {
 public:
  Inquest(const Log& log, Habits habits, std::optional<double> answer)
      : log_(log), habits_(habits), answer_(answer) {}

  LogFinding finding() const {
    for (const Pop& pop : log_.pops) {
      if (is_too_cheap(pop)) return too_cheap(pop);
    }
    if (log_.has(log_.goal, goal_cost())) {
      return {Found::search_right, "your search is right: the log reaches the other door, " +
                                       with_cost({log_.goal, goal_cost()}) +
                                       ". The fault is in how the answer is taken or printed"};
    }
    if (answers_with_a_return()) {
      return {Found::returned, "your log ends back at the starting door, " +
                                   with_cost({log_.start, log_.pops.back().cost}) +
                                   ", and that is your answer. So look at how the search tells "
                                   "the two doors apart, and at when it stops"};
    }
    const Gap gap = furthest_gap();
    if (same(gap.missing.cell, log_.goal) && !habits_.goal_extra && !log_.cheapest(log_.goal))
      return last_step(gap);
    if (claims_more_than_it_logs()) {
      return bad_log("your log seems cut short: it has no arrival with the " +
                     mirrors(int(*answer_)) + " that your program prints. Print every pop");
    }
    return missing(gap);
  }

 private:
  // In the log's own terms.
  std::string with_cost(Lit lit) const {
    return place(lit.cell) + " with " + mirrors(lit.cost + log_.base) +
           (log_.base > 0 ? " (counting from 1, as your log does)" : "");
  }

  int goal_cost() const { return log_.answer() + habits_.goal_extra.value_or(0); }

  // What this program adds to the mirrors that light a cell, whenever it pops it.
  int extra_at(Position cell) const {
    if (same(cell, log_.goal)) return habits_.goal_extra.value_or(0);
    return int(log_.grid[cell] == '!' && habits_.known && !habits_.every_cell &&
               !habits_.site_as_reached);
  }

  // Many searches pop a wall, or a cell beyond the edge, and only then reject it.
  bool is_too_cheap(const Pop& pop) const {
    if (log_.grid[pop.cell] == '*') return habits_.enters_walls && log_.grid.contains(pop.cell);
    const support::Answer least = log_.from_start(pop.cell);
    return !least || pop.cost < *least + extra_at(pop.cell);
  }

  LogFinding too_cheap(const Pop& pop) const {
    const support::Answer least = log_.from_start(pop.cell);
    std::string truth = "no light from your starting door gets there";
    if (least) {
      const int extra = extra_at(pop.cell);
      truth = "it takes at least " + std::to_string(*least + extra + log_.base) +
              (extra + log_.base > 0 ? " to get there, as you count" : " to light that cell");
    }
    return {Found::too_cheap,
            line_of(pop) + " of your log has " + with_cost({pop.cell, pop.cost}) + ", but " +
                truth + ", so look at the step that queued it",
            pop.cell, pop.cost};
  }

  // A site on a route of the fewest mirrors, at which light of this cost turns.
  bool is_turn(Position cell, int cost) const {
    return log_.grid[cell] == '!' && log_.from_start(cell) == cost &&
           log_.from_goal(cell) == log_.answer() - cost - 1;
  }

  // The cost with which the log shows light that comes to a site, and may turn there.
  std::optional<int> shown_at_site(Position site, Way way, int cost) const {
    const bool turned = habits_.site_as_turned && log_.has(site, cost + 1);
    const bool must_pass = habits_.site_as_reached && log_.grid[ahead(site, way)] != '*';
    if (!log_.has(site, cost) && (must_pass || !turned)) return std::nullopt;
    return cost + int(turned);
  }

  struct Turn {  // that the log has
    Lit shown;
    int cost;  // of the light that leaves it
    std::vector<Way> ways;
  };

  // Follows one beam of the right routes. Gives the turns that the log has, and adds the gaps.
  std::vector<Turn> follow(const Turn& from, Way way, std::vector<Gap>& gaps) const {
    std::vector<Turn> turns;
    const int cost = from.cost;
    Lit right = from.shown;
    std::optional<Lit> skipped;  // the first cell that the program should pop, and doesn't
    for (const Position cell : log_.beam(from.shown.cell, way)) {
      if (same(cell, log_.goal)) gaps.push_back({right, skipped.value_or(Lit{cell, goal_cost()})});
      if (is_turn(cell, cost)) {
        if (const std::optional<int> shown = shown_at_site(cell, way, cost); shown && !skipped) {
          turns.push_back({{cell, *shown}, cost + 1, {turned(way, 1), turned(way, 3)}});
        } else {
          const Lit wanted = {cell, cost + int(!habits_.site_as_reached && habits_.known)};
          gaps.push_back({right, skipped.value_or(wanted)});
        }
      }
      const bool is_popped =
          habits_.every_cell && (log_.grid[cell] == '.' || habits_.site_as_reached);
      if (!is_popped || skipped) continue;
      if (log_.has(cell, cost)) right = {cell, cost};
      if (!log_.has(cell, cost)) skipped = {cell, cost};
    }
    return turns;
  }

  // A right search may leave out some of the right routes, so all are followed. Where the log gets
  // nearest to the other door, it had no other way to go on.
  Gap furthest_gap() const {
    std::vector<Gap> gaps;
    std::set<std::pair<int, int>> queued;
    std::deque<Turn> turns = {{{log_.start, 0}, 0, {support::ways.begin(), support::ways.end()}}};
    for (; !turns.empty(); turns.pop_front()) {
      for (const Way way : turns.front().ways) {
        for (const Turn& next : follow(turns.front(), way, gaps)) {
          if (queued.emplace(next.shown.cell.row, next.shown.cell.column).second)
            turns.push_back(next);
        }
      }
    }
    const auto at_goal = [this](const Gap& gap) { return same(gap.missing.cell, log_.goal); };
    const auto last = std::find_if(gaps.begin(), gaps.end(), at_goal);
    return last != gaps.end() ? *last : gaps.back();
  }

  // A program that prints a count of mirrors has arrived, and its log should show it.
  bool claims_more_than_it_logs() const {
    const auto sites = double(log_.grid.find('!').size());
    if (!answer_ || *answer_ < log_.answer() || *answer_ > sites) return false;
    if (habits_.goal_extra) return !log_.cheapest(log_.goal);
    const auto is_near = [this](const Pop& pop) { return pop.cost + log_.base + 1 >= *answer_; };
    return std::none_of(log_.pops.begin(), log_.pops.end(), is_near);
  }

  bool answers_with_a_return() const {
    const Pop& last = log_.pops.back();
    return same(last.cell, log_.start) && last.cost > 0 && answer_ == last.cost + log_.base &&
           answer_ < log_.answer();
  }

  // Whether the answer is what an arrival from the last pop would give.
  bool may_have_stopped() const {
    const Pop& last = log_.pops.back();
    if (same(last.cell, log_.goal)) return true;
    if (answer_ != last.cost && answer_ != last.cost + 1) return false;
    if (!habits_.goal_extra) return true;
    const auto is_off = [this](const Pop& pop) { return log_.grid[pop.cell] == '*'; };
    const bool went_off =
        is_off(last) && std::count_if(log_.pops.begin(), log_.pops.end(), is_off) == 1;
    return answer_ == last.cost && went_off;
  }

  std::string first_drop() const {
    const auto drop = log_.first_drop();
    if (drop == log_.pops.end()) return "";
    return "the cost drops from " + std::to_string(drop[-1].cost + log_.base) + " to " +
           std::to_string(drop->cost + log_.base) + " at " + line_of(*drop) + " of the log";
  }

  // A state is missing if it was never queued, but also if the search stopped before popping it.
  std::string where_to_look(Found kind) const {
    const std::string step = kind == Found::last_step
                                 ? "that last step and at how the answer is taken and printed"
                                 : "the step between them";
    const std::string drop = first_drop();
    const bool stopped_dearer = may_have_stopped() && answer_ > log_.answer();
    if (stopped_dearer && (habits_.out_of_order || !drop.empty())) {
      return ". Your search doesn't pop in order of cost" +
             (drop.empty() ? "" : " (" + drop + ')') +
             ", and it ends with a dearer arrival. So look first at the queue and at when the "
             "search stops, and then at " +
             step;
    }
    std::string text = ", so look at " + step;
    const Pop& last = log_.pops.back();
    if (stopped_dearer && kind == Found::missing)
      text += ". If that is right, the search stopped before it got there";
    if (may_have_stopped() && answer_ < log_.answer() && !same(last.cell, log_.goal)) {
      text += ". But if your search stopped after " + place(last.cell) +
              ", its last pop, as if it had arrived, look at that instead";
    }
    return drop.empty() ? text : text + ". Also, " + drop;
  }

  LogFinding last_step(const Gap& gap) const {
    return {Found::last_step,
            "your log is right as far as " + with_cost(gap.right) +
                ", from where light goes straight to the other door, " + place(log_.goal) +
                ". It never has that door" + where_to_look(Found::last_step),
            log_.goal, goal_cost()};
  }

  LogFinding missing(const Gap& gap) const {
    const auto [cell, cost] = gap.missing;
    std::string text = "your log has " + with_cost(gap.right) + ", but never " + place(cell);
    if (log_.cheapest(cell)) text += " with " + std::to_string(cost + log_.base);
    return {Found::missing, text + where_to_look(Found::missing), cell, cost};
  }

  const Log& log_;
  Habits habits_;
  std::optional<double> answer_;
};

// ---- From the two logs to a finding -------------------------------------------------------------

std::optional<LogFinding> fault_of_costs(const Log& log, const Log* simple) {
  const auto is_negative = [](const Pop& pop) { return pop.cost < 0; };
  if (counts_steps(simple != nullptr ? *simple : log))
    return bad_log("your log seems to count steps: its cost grows where no mirror is needed");
  if (std::abs(log.base) > 1 || std::any_of(log.pops.begin(), log.pops.end(), is_negative)) {
    return bad_log(
        "the last number of each line should be the mirrors so far, which are 0 at "
        "the door and never fewer, but in your log it isn't");
  }
  return std::nullopt;
}

// `log` is of the failed run, and `simple` of the simple board, if that starts at a door.
LogFinding compare(const Log& log, const Printed& printed, const Log* simple,
                   const Printed& on_simple) {
  if (const std::optional<LogFinding> fault = fault_of_costs(log, simple)) return *fault;
  const std::optional<Habits> habits =
      simple != nullptr ? habits_on_the_simple_board(*simple, on_simple) : std::nullopt;
  if (simple != nullptr && on_simple.answer == simple->answer()) {
    const Found found =
        habits ? Inquest(*simple, *habits, on_simple.answer).finding().kind : Found::bad_log;
    if (found != Found::search_right && found != Found::last_step) {
      return bad_log(
          "your log doesn't follow the light even on a simple board that your program "
          "solves. Check that it has every pop, and that each ends with the mirrors so far, which "
          "grow only at a site");
    }
  }
  return Inquest(log, habits.value_or(habits_in(log)), printed.answer).finding();
}

}  // namespace

LogFinding read_log(const Grid& grid, const Printed& printed,
                    const std::function<Printed(const Grid&)>& run) {
  const Pops pops = pops_in(printed.log);
  if (pops.empty()) return {Found::no_log};
  if (!printed.is_whole)
    return bad_log("your log was cut short, as it is over 2 MiB. Print only the pops");
  if (ends_in_mid_line(printed.log))
    return bad_log("your log was cut short in the middle of a line. End each line, and flush it");

  const Grid board = simple_board();
  const Printed on_simple = run(board);
  const Pops simple_pops = on_simple.log == printed.log ? Pops() : pops_in(on_simple.log);
  const bool starts_well = !simple_pops.empty() && board[simple_pops.front().cell] == '#';
  if (!starts_well) {
    const Misprint* const misprint =
        simple_pops.empty() ? likely_misprint(grid, pops) : likely_misprint(board, simple_pops);
    if (misprint != nullptr) return bad_log("your log " + std::string(misprint->text));
  }
  if (grid[pops.front().cell] != '#') {
    return bad_log("your log doesn't start at a door: " + line_of(pops.front()) + " has " +
                   place(pops.front().cell) +
                   ". If your search starts beside the door, print the door first, with cost 0");
  }
  const std::optional<Log> simple =
      starts_well ? std::optional<Log>(std::in_place, board, simple_pops) : std::nullopt;
  return compare(Log(grid, pops), printed, simple ? &*simple : nullptr, on_simple);
}

}  // namespace judge
