#include "judge/diagnose/log_defects.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "judge/diagnose/start.hpp"
#include "judge/diagnose/stretch.hpp"

namespace judge {
namespace {

struct Misprint {
  LogDefect defect;
  int first_index;
  bool is_swapped;
};
constexpr std::array<Misprint, 4> misprints = {{{LogDefect::from_0, 0, false},
                                                {LogDefect::swapped, 1, true},
                                                {LogDefect::from_0_and_swapped, 0, true},
                                                {LogDefect::from_2, 2, false}}};

// As far as a log can show that: some right searches never pop the other door.
bool follows_the_light(const std::optional<Log>& simple) {
  const std::optional<Habits> habits =
      simple ? habits_on_the_simple_board(*simple, true) : std::nullopt;
  if (!habits || !support::same(lost_stretch(*simple, *habits).to.cell, simple->goal)) return false;
  const std::optional<int> extra = habits->goal_extra;
  return !extra || simple->has(simple->goal, simple->right_cost() + *extra);
}

// Straight out of the door. The cell before the site is left out, since light may be sent back.
std::optional<Pop> first_cost_at_no_site(const Log& simple) {
  for (const support::Way way : support::ways) {
    for (const support::Position cell : beam(simple.grid, simple.start, way)) {
      if (simple.grid[ahead(cell, way)] == '!') break;
      if (std::optional<Pop> pop = simple.cheapest(cell); pop && pop->cost > 0) return pop;
    }
  }
  return std::nullopt;
}

}  // namespace

BadLog bad_log(LogDefect defect, const std::string& line) {
  BadLog bad;
  bad.defect = defect;
  bad.line = line;
  return bad;
}

std::optional<BadLog> defect_on_the_simple_board(const std::string& log, bool is_solved) {
  for (const auto& [defect, first_index, is_swapped] : misprints) {
    if (follows_the_light(log_of_the_simple_board(pops_in(log, first_index, is_swapped))))
      return bad_log(defect);
  }
  const Pops pops = pops_in(log);
  const std::optional<Log> simple = log_of_the_simple_board(pops);
  if (!simple) return bad_log(LogDefect::no_start, pops.empty() ? "" : pops.front().text);
  if (const std::optional<Pop> pop = first_cost_at_no_site(*simple))
    return bad_log(LogDefect::grows_at_no_site, pop->text);
  const auto is_below_the_door = [](const Pop& pop) { return pop.cost < 0; };
  if (std::abs(simple->base) > 1 ||
      std::any_of(simple->pops.begin(), simple->pops.end(), is_below_the_door))
    return bad_log(LogDefect::odd_costs);
  if (is_solved && !follows_the_light(simple)) return bad_log(LogDefect::strays);
  return std::nullopt;
}

}  // namespace judge
