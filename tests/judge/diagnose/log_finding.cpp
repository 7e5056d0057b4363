#include "judge/diagnose/log_finding.hpp"

#include <algorithm>

#include "judge/diagnose/start.hpp"

namespace judge {
namespace {

using support::same;

// A pop that repeats another doesn't count: a search that is in order may take a state again, and
// print the lower cost that its table holds by then. One that starts anew goes back to 0.
std::optional<OutOfOrder> fall_in_cost(const Log& log, bool may_start_anew = false) {
  std::size_t highest = 0;
  for (std::size_t i = 0; i < log.pops.size(); ++i) {
    const Pop& pop = log.pops[i];
    if (pop.cost >= log.pops[highest].cost || (may_start_anew && pop.cost == 0)) {
      highest = i;
    } else if (log.places_of(pop.cell, pop.cost).front() == i) {
      return OutOfOrder{log.pops[highest], pop};
    }
  }
  return std::nullopt;
}

struct Inquest {
  const Log& log;
  Habits habits;
  std::optional<double> answer;
  const Runner& run;
  bool from_last_door;

  LogFinding::Facts facts() const {
    for (const Pop& pop : log.pops) {
      if (is_too_cheap(pop)) return TooCheap{pop, least_cost(pop.cell)};
    }
    if (log.has(log.goal, least_cost(log.goal).value()))
      return RightSearch{log.cheapest(log.goal).value(), higher_arrival_as_answered()};
    if (stops_at_the_start()) return StopsAtTheStart{last_pop(), ends_at(log.start), answer == 0};
    if (log.grid.size() > largest_controlled_size) return NoRoomForControls{};
    return after_the_full_run(lost_stretch(log, habits));
  }

 private:
  LogFinding::Facts after_the_full_run(const Stretch& stretch) const {
    const auto& [cell, cost, text] = stretch.to;
    const bool is_last_step = same(cell, log.goal) && !log.has(cell) && !habits.goal_extra;
    const std::optional<Log> full = full_log(run, log, from_last_door, '!');
    const bool may_be_the_order = answer > log.right_cost() && habits.known;
    const auto fall = full && may_be_the_order ? fall_in_cost(*full) : std::nullopt;
    if (full && gets_to(stretch.to, *full)) {
      if (fall && (ends_at(log.goal) || leaves_pops_waiting()))
        return fall_in_cost(log).value_or(OutOfOrder{fall->earlier, fall->later, true});
      const bool may_be_misprinted = is_last_step && (!habits.known || answer < 0);
      return Stopped{last_pop(), answer && answer < log.right_cost(), may_be_misprinted};
    }
    if (!is_last_step && claims_more_than_it_logs()) return BadLog{LogDefect::no_arrival};
    const bool would_pop_that_site = full && habits.site_as_reached;
    const auto own_fall = fall ? fall_in_cost(log, true) : std::nullopt;
    return Lost{stretch, is_last_step && !would_pop_that_site, !log.has(cell),
                log.cheapest(cell, cost),
                own_fall && leaves_pops_waiting() ? own_fall : std::nullopt};
  }

  std::string last_pop() const { return log.pops.empty() ? "" : log.pops.back().text; }
  bool gives_the_answer(const Pop& pop) const {
    return answer == pop.cost - habits.goal_extra.value_or(0);
  }
  bool ends_with_its_answer() const {
    return !log.pops.empty() && gives_the_answer(log.pops.back());
  }
  bool ends_at(support::Position cell) const {
    return ends_with_its_answer() && same(log.pops.back().cell, cell);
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
    for (const Pop& pop : log.pops) {
      if (same(pop.cell, log.goal) && gives_the_answer(pop)) return pop;
    }
    return std::nullopt;
  }

  // A 0 may also be a default, after a search that found no way out of the door. One that tests for
  // the goal before it queues a state logs no return.
  bool stops_at_the_start() const {
    if (answer < 0 || answer >= log.right_cost()) return false;
    if (answer == 0) return ends_at(log.start) && takes_its_own_door_for_the_goal(run, true);
    return ends_at(log.start) || (habits.known && takes_its_own_door_for_the_goal(run, false));
  }

  Log with_a_wall_for_the_goal() const { return full_log(run, log, from_last_door, '*').value(); }

  // In the full log the goal is a site, which some programs pop only with its mirror counted. Its
  // turns may also bring light to another cell, which a wall there rules out.
  bool gets_to(const Pop& missing, const Log& full) const {
    const auto& [cell, cost, text] = missing;
    if (!same(cell, log.goal))
      return full.has(cell, cost) && with_a_wall_for_the_goal().has(cell, cost);
    const bool counts_it = habits.counts_the_mirror() && (habits.known || !habits.every_cell);
    return full.has(cell, log.right_cost()) || (counts_it && full.has(cell, log.right_cost() + 1));
  }

  // The order doesn't matter to a search that runs to its end anyway.
  bool leaves_pops_waiting() const {
    const std::vector<Log::Key> own = log.on_the_way();
    const std::vector<Log::Key> all = with_a_wall_for_the_goal().on_the_way();
    return all.size() > own.size() && std::equal(own.begin(), own.end(), all.begin());
  }

  // A program that prints a count of mirrors has arrived, unless its queue ran dry at that cost.
  bool claims_more_than_it_logs() const {
    const std::size_t sites = log.grid.find('!').size();
    if (answer <= log.right_cost() || answer > sites || ends_with_its_answer()) return false;
    if (habits.goal_extra) return !log.has(log.goal);
    const auto is_near = [this](const Pop& pop) { return pop.cost + 1 >= answer; };
    return std::none_of(log.pops.begin(), log.pops.end(), is_near);
  }
};

}  // namespace

LogFinding read_log(const support::Grid& grid, const Printed& printed, const Runner& run) {
  const Pops pops = pops_in(printed.log);
  if (pops.empty()) {
    const std::string line = first_meant_as_a_pop(printed.log);
    if (!line.empty()) return {BadLog{LogDefect::unreadable, line}};
  } else {
    if (!printed.is_whole) return {BadLog{LogDefect::too_long}};
    if (ends_within_a_pop(printed.log)) return {BadLog{LogDefect::unfinished_line}};
  }

  const Printed on_simple = run(simple_board());
  const Pops simple_pops = pops_in(on_simple.log);
  if (pops.empty() && simple_pops.empty()) return {NoLog{}};
  const bool is_solved = on_simple.answer == simple_board().solve();
  if (const auto bad = defect_on_the_simple_board(on_simple.log, is_solved)) return {*bad};
  if (grid.size() <= largest_controlled_size && is_right_with_walls(run, grid))
    return {RightWithWalls{}};

  const Log simple = log_of_the_simple_board(simple_pops).value();
  const std::optional<Log> log = log_of(grid, pops, simple);
  if (!log) return {BadLog{LogDefect::no_door, pops.front().text}};
  const Habits habits = habits_on_the_simple_board(simple, is_solved).value_or(habits_in(*log));
  const Inquest inquest = {*log, habits, printed.answer, run, simple.starts_from_last_door()};
  return {inquest.facts(), log->base};
}

}  // namespace judge
