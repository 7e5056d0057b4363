#include "judge/diagnose/log_finding.hpp"

#include <algorithm>

#include "judge/diagnose/start.hpp"

namespace judge {
namespace {

using support::same;

struct Inquest {
  const Log& log;
  Habits habits;
  std::optional<double> answer;
  const Probe& run;
  const Log* simple;

  LogFinding::Facts facts() const {
    if (const std::optional<FalseArrival> outside = arrival_off_the_board()) return *outside;
    for (const Pop& pop : log.pops) {
      if (is_too_cheap(pop)) return TooCheap{pop, least_cost(pop.cell)};
    }
    if (const int cost = least_cost(log.goal).value(); log.has(log.goal, cost))
      return RightSearch{log.cheapest(log.goal).value(), higher_arrival_as_answered()};
    if (const std::optional<FalseArrival> home = arrival_at_the_start()) return *home;
    if (const std::optional<OutOfOrder> fall = fall_in_cost();
        fall && answer > log.right_cost() && stops_at_its_first_arrival(run, simple))
      return *fall;

    const Stretch stretch = lost_stretch(log, habits);
    const bool is_at_any_cost = !log.has(stretch.to.cell);
    const bool is_last_step =
        is_at_any_cost && same(stretch.to.cell, log.goal) && !habits.goal_extra;
    if (!is_last_step && claims_more_than_it_logs()) return BadLog{Flaw::no_arrival};
    // A search that fails the simple board may only have been kept from its door there.
    const bool may_be_whole = is_last_step && (habits.known || !pops_the_other_door(run, simple));
    return Lost{stretch, may_be_whole, is_at_any_cost,
                log.cheapest(stretch.to.cell, stretch.to.cost)};
  }

 private:
  bool gives_the_answer(const Pop& pop) const {
    return answer == pop.cost - habits.goal_extra.value_or(0);
  }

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

  std::optional<Pop> higher_arrival_as_answered() const {
    const auto found = std::find_if(log.pops.begin(), log.pops.end(), [&](const Pop& pop) {
      return same(pop.cell, log.goal) && gives_the_answer(pop);
    });
    if (found == log.pops.end() || answer == log.right_cost()) return std::nullopt;
    return *found;
  }

  // At a door, as Python reads a negative index.
  std::optional<FalseArrival> arrival_off_the_board() const {
    const auto wrapped = [this](int index) { return index < 0 ? index + log.grid.size() : index; };
    const auto found = std::find_if(log.pops.rbegin(), log.pops.rend(), [&](const Pop& pop) {
      return !log.grid.contains(pop.cell) && gives_the_answer(pop) &&
             log.grid[{wrapped(pop.cell.row), wrapped(pop.cell.column)}] == '#';
    });
    if (found == log.pops.rend() || answer == log.right_cost() ||
        !looks_round_the_edge(run, log.grid, *answer))
      return std::nullopt;
    return FalseArrival{*found, FalseArrival::Place::off_the_board};
  }

  // A 0 may also be a default, after a search that found no way out of the door.
  std::optional<FalseArrival> arrival_at_the_start() const {
    if (log.pops.empty()) return std::nullopt;
    const Pop& last = log.pops.back();
    if (!same(last.cell, log.start) || !gives_the_answer(last) || answer >= log.right_cost())
      return std::nullopt;
    if (last.cost > 0) return FalseArrival{last, FalseArrival::Place::back_at_the_start};
    if (!stops_at_its_first_pop(run)) return std::nullopt;
    return FalseArrival{last, FalseArrival::Place::first_pop};
  }

  // A pop that repeats another doesn't count: a search that is in order may take a state again, and
  // print the lower cost that its table holds by then.
  std::optional<OutOfOrder> fall_in_cost() const {
    std::size_t highest = 0;
    for (std::size_t i = 0; i < log.pops.size(); ++i) {
      const Pop& pop = log.pops[i];
      if (pop.cost >= log.pops[highest].cost) {
        highest = i;
      } else if (log.places_of(pop.cell, pop.cost).front() == i) {
        return OutOfOrder{log.pops[highest], pop};
      }
    }
    return std::nullopt;
  }

  // A program that prints a count of mirrors has arrived, and its log should show it.
  bool claims_more_than_it_logs() const {
    const auto sites = double(log.grid.find('!').size());
    if (!answer || *answer < log.right_cost() || *answer > sites) return false;
    if (!log.pops.empty() && gives_the_answer(log.pops.back())) return false;  // the queue ran dry
    if (habits.goal_extra) return !log.has(log.goal);
    const auto is_near = [this](const Pop& pop) { return pop.cost + 1 >= *answer; };
    return std::none_of(log.pops.begin(), log.pops.end(), is_near);
  }
};

// A program that solves the simple board has a right search there, so its log should show one.
bool strays(const Log& simple, const std::optional<Habits>& habits, const Probe& run) {
  if (!habits) return true;
  const LogFinding::Facts facts =
      Inquest{simple, *habits, simple.right_cost(), run, nullptr}.facts();
  const Lost* const lost = std::get_if<Lost>(&facts);
  return lost != nullptr ? !lost->is_last_step : !std::holds_alternative<RightSearch>(facts);
}

}  // namespace

LogFinding read_log(const support::Grid& grid, const Printed& printed, const Probe& run) {
  const Pops pops = pops_in(printed.log);
  if (pops.empty()) {
    const std::string line = first_meant_as_a_pop(printed.log);
    if (!line.empty()) return {BadLog{Flaw::unreadable, line}};
  } else {
    if (!printed.is_whole) return {BadLog{Flaw::too_long}};
    if (ends_within_a_pop(printed.log)) return {BadLog{Flaw::unfinished_line}};
  }

  const support::Grid board = simple_board();
  const Printed on_simple = run(board);
  const Pops simple_pops = pops_in(on_simple.log);
  if (const std::optional<Flaw> flaw = flaw_of_cells(simple_pops)) return {BadLog{*flaw}};
  const std::optional<Log> if_any = log_of_the_simple_board(board, simple_pops);
  const Log* const simple = if_any ? &*if_any : nullptr;

  const std::optional<Log> log = log_of(grid, pops, simple);
  if (!log && pops.empty()) return {NoLog{}};
  if (!log) return {BadLog{Flaw::no_door, pops.front().text}};
  if (const std::optional<Flaw> flaw = flaw_of_costs(*log, simple)) return {BadLog{*flaw}};

  std::optional<Habits> habits;
  if (simple != nullptr) {
    const bool is_solved = on_simple.answer == board.solve();
    habits = habits_on_the_simple_board(*simple, is_solved);
    if (is_solved && strays(*simple, habits, run)) return {BadLog{Flaw::strays}};
  }
  const Inquest inquest = {*log, habits.value_or(habits_in(*log)), printed.answer, run, simple};
  return {inquest.facts(), log->base};
}

}  // namespace judge
