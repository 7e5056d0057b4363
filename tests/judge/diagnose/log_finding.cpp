#include "judge/diagnose/log_finding.hpp"

#include <algorithm>

namespace judge {
namespace {

using support::same;

struct Inquest {
  const Log& log;
  Habits habits;
  std::optional<double> answer;

  decltype(LogFinding::facts) facts() const {
    for (const Pop& pop : log.pops) {
      if (is_too_cheap(pop)) return TooCheap{pop, least_cost(pop.cell)};
    }
    if (const int cost = least_cost(log.goal).value(); log.has(log.goal, cost))
      return RightSearch{{log.goal, cost}, dearer_arrival_as_answered(cost)};
    const std::optional<Pop> last = last_as_answered();
    if (last && same(last->cell, log.start) && last->cost > log.base) return Returned{*last};

    const Stretch stretch = lost_stretch(log, habits);
    const bool is_at_any_cost = !log.has(stretch.to.cell);
    const bool is_last_step =
        is_at_any_cost && same(stretch.to.cell, log.goal) && !habits.goal_extra;
    if (!is_last_step && claims_more_than_it_logs()) return BadLog{Flaw::no_arrival};
    return Lost{stretch,
                is_last_step,
                is_at_any_cost,
                log.cheapest(stretch.to.cell, stretch.to.cost),
                ends_at_first_arrival(),
                last};
  }

 private:
  int right_answer() const { return log.right_cost() - log.base; }

  support::Answer least_cost(support::Position cell) const {
    if (same(cell, log.goal)) return log.right_cost() + habits.goal_extra.value_or(0);
    return log.least_cost(cell);
  }

  // Many searches pop a wall, or a cell beyond the edge, and only then reject it.
  bool is_too_cheap(const Pop& pop) const {
    if (log.grid[pop.cell] == '*') return habits.enters_walls && log.grid.contains(pop.cell);
    const support::Answer least = least_cost(pop.cell);
    return !least || pop.cost < *least;
  }

  std::optional<Pop> dearer_arrival_as_answered(int right_cost) const {
    const auto found = std::find_if(log.pops.begin(), log.pops.end(), [&](const Pop& pop) {
      return same(pop.cell, log.goal) && pop.cost > right_cost &&
             answer == right_answer() + pop.cost - right_cost;
    });
    return found == log.pops.end() ? std::nullopt : std::optional(*found);
  }

  std::optional<Pop> last_as_answered() const {
    if (log.pops.empty() || answer != log.pops.back().cost || answer >= right_answer())
      return std::nullopt;
    return log.pops.back();
  }

  // A program that prints a count of mirrors has arrived, and its log should show it.
  bool claims_more_than_it_logs() const {
    const auto sites = double(log.grid.find('!').size());
    if (!answer || *answer < right_answer() || *answer > sites) return false;
    if (!log.pops.empty() && answer == log.pops.back().cost) return false;  // or the queue ran dry
    if (habits.goal_extra) return !log.has(log.goal);
    const auto is_near = [this](const Pop& pop) { return pop.cost + 1 >= *answer; };
    return std::none_of(log.pops.begin(), log.pops.end(), is_near);
  }

  // A program that never pops the other door arrives from a cell in sight of it.
  bool ends_at_first_arrival() const {
    if (log.pops.empty() || answer <= right_answer()) return false;
    const Pop& last = log.pops.back();
    const auto is_at_goal = [this](const Pop& pop) { return same(pop.cell, log.goal); };
    if (log.has(log.goal))
      return std::find_if(log.pops.begin(), log.pops.end(), is_at_goal)->line == last.line;
    const int mirrors = last.cost - log.base;
    return !habits.goal_extra && log.mirrors_to_goal(last.cell) == 0 &&
           (answer == mirrors || (answer == mirrors + 1 && log.grid[last.cell] == '!'));
  }
};

// A program that solves the simple board has a right search there, so its log should show one.
bool strays(const Log& simple, const std::optional<Habits>& habits, std::optional<double> answer) {
  if (!habits) return true;
  const auto facts = Inquest{simple, *habits, answer}.facts();
  const Lost* const lost = std::get_if<Lost>(&facts);
  return lost != nullptr ? !lost->is_last_step : !std::holds_alternative<RightSearch>(facts);
}

}  // namespace

LogFinding read_log(const support::Grid& grid, const Printed& printed,
                    const std::function<Printed(const support::Grid&)>& run) {
  const Pops pops = pops_in(printed.log);
  if (!pops.empty() && !printed.is_whole) return {BadLog{Flaw::too_long}};
  if (!pops.empty() && ends_within_a_pop(printed.log)) return {BadLog{Flaw::unfinished_line}};

  const support::Grid board = simple_board();
  const Printed on_simple = run(board);
  const Pops simple_pops = pops_in(on_simple.log);
  if (const std::optional<Flaw> flaw = flaw_of_cells(simple_pops)) return {BadLog{*flaw}};
  const std::optional<Log> if_any = log_of(board, simple_pops);
  const Log* const simple = if_any ? &*if_any : nullptr;

  const std::optional<Log> log = log_of(grid, pops, simple);
  if (!log && pops.empty()) return {NoLog{}};
  if (!log) return {BadLog{Flaw::no_door, pops.front()}};
  if (const std::optional<Flaw> flaw = flaw_of_costs(*log, simple)) return {BadLog{*flaw}};

  std::optional<Habits> habits;
  if (simple != nullptr) {
    const bool is_solved = on_simple.answer == board.solve();
    habits = habits_on_the_simple_board(*simple, is_solved);
    if (is_solved && strays(*simple, habits, on_simple.answer)) return {BadLog{Flaw::strays}};
  }
  return {Inquest{*log, habits.value_or(habits_in(*log)), printed.answer}.facts(), log->base};
}

}  // namespace judge
