#include "judge/diagnose/failed_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace judge {

using support::Position;
using support::same;

// A pop that repeats another doesn't count: a search that is in order may take a state again, and
// print the lower cost that its table holds by then.
std::optional<OutOfOrder> fall_in_cost(const Log& log, bool may_start_anew) {
  const auto starts_anew = [&](const Pop& pop) {
    return may_start_anew && pop.cost == 0 && (same(pop.cell, log.start) || !log.has(log.start, 0));
  };
  std::size_t highest = 0;
  for (std::size_t i = 0; i < log.pops.size(); ++i) {
    const Pop& pop = log.pops[i];
    if (pop.cost >= log.pops[highest].cost || starts_anew(pop)) {
      highest = i;
    } else if (log.places_of(pop.cell, pop.cost).front() == i) {
      OutOfOrder fall;
      fall.earlier = log.pops[highest];
      fall.later = pop;
      return fall;
    }
  }
  return std::nullopt;
}

// Many searches pop a wall, or a cell beyond the edge, and only then reject it.
std::optional<TooCheap> FailedSearch::too_cheap_pop() const {
  for (const Pop& pop : log.pops) {
    const bool is_wall = log.grid[pop.cell] == '*';
    if (is_wall && !(habits.enters_walls && log.grid.contains(pop.cell))) continue;
    const support::Answer least = least_cost(pop.cell);
    if (!is_wall && least && pop.cost >= *least) continue;
    TooCheap found;
    found.pop = pop;
    found.least = least;
    return found;
  }
  return std::nullopt;
}

std::optional<RightSearch> FailedSearch::right_arrival() const {
  if (!log.has(log.goal, least_cost(log.goal).value())) return std::nullopt;
  RightSearch found;
  found.arrival = log.cheapest(log.goal).value();
  found.as_answered = arrival_with_the_answer();
  return found;
}

// A pop comes from the door, or from an earlier pop in its row or column, with at most one more
// mirror.
std::optional<Pop> FailedSearch::jump_in_cost() const {
  std::set<std::pair<int, int>> rows;  // each with a cost that a pop may have there
  std::set<std::pair<int, int>> columns;
  const auto allow_after = [&](Position cell, int cost) {
    rows.insert({{cell.row, cost}, {cell.row, cost + 1}});
    columns.insert({{cell.column, cost}, {cell.column, cost + 1}});
  };
  allow_after(log.start, 0);
  for (const Pop& pop : log.pops) {
    const bool is_allowed =
        rows.count({pop.cell.row, pop.cost}) + columns.count({pop.cell.column, pop.cost}) > 0;
    if (!is_allowed && pop.cost > least_cost(pop.cell).value_or(pop.cost) + 1) return pop;
    allow_after(pop.cell, pop.cost);
  }
  return std::nullopt;
}

std::optional<Pop> FailedSearch::arrival_with_the_answer() const {
  for (const Pop& pop : log.pops) {
    if (same(pop.cell, log.goal) && gives_the_answer(pop)) return pop;
  }
  return std::nullopt;
}

// A wrong search may turn twice at a site.
bool FailedSearch::is_too_high() const {
  return answer > log.right_cost() && answer <= 2 * log.grid.find('!').size();
}

bool FailedSearch::ends_with_its_answer() const {
  return !log.pops.empty() && gives_the_answer(log.pops.back());
}

bool FailedSearch::ends_at(Position cell) const {
  return ends_with_its_answer() && same(log.pops.back().cell, cell);
}

bool FailedSearch::ends_at_its_first_arrival() const {
  const auto is_an_arrival = [this](const Pop& pop) { return same(pop.cell, log.goal); };
  if (may_never_pop(log.goal)) return ends_with_its_answer();
  return ends_at(log.goal) && std::count_if(log.pops.begin(), log.pops.end(), is_an_arrival) == 1;
}

bool FailedSearch::answers_as_another_cell() const {
  return logs_its_answer() && !arrival_with_the_answer();
}

// A program that prints a count of mirrors has arrived, unless it took that from some other pop.
bool FailedSearch::claims_more_than_it_logs() const {
  const std::size_t sites = log.grid.find('!').size();
  if (answer <= log.right_cost() || answer > sites || logs_its_answer()) return false;
  if (habits.goal_extra) return !log.has(log.goal);
  const auto is_near = [this](const Pop& pop) { return pop.cost + 1 >= answer; };
  return std::none_of(log.pops.begin(), log.pops.end(), is_near);
}

bool FailedSearch::may_never_pop(Position cell) const {
  return same(cell, log.goal) && !log.has(cell) && !habits.goal_extra;
}

// Some programs pop a site only with its mirror counted.
bool FailedSearch::is_made_up_in(const Log& other, const Pop& missing, int fewer) const {
  if (!same(missing.cell, log.goal)) return other.has(missing.cell, missing.cost - fewer);
  const int cost = log.right_cost() - fewer;
  const bool counts_it = habits.counts_the_mirror() && (habits.known || !habits.every_cell);
  return other.has(log.goal, cost) || (counts_it && other.has(log.goal, cost + 1));
}

bool FailedSearch::gives_the_answer(const Pop& pop) const {
  return answer == pop.cost - habits.goal_extra.value_or(0);
}

bool FailedSearch::logs_its_answer() const {
  const auto gives_it = [this](const Pop& pop) { return gives_the_answer(pop); };
  return std::any_of(log.pops.begin(), log.pops.end(), gives_it);
}

support::Answer FailedSearch::least_cost(Position cell) const {
  if (same(cell, log.goal)) return log.right_cost() + habits.goal_extra.value_or(0);
  return log.least_cost(cell);
}

}  // namespace judge
