#include "judge/diagnose/doubts.hpp"

#include <algorithm>

#include "judge/diagnose/controls.hpp"
#include "support/oracles.hpp"

namespace judge {
namespace {

constexpr std::size_t most_doubts = 3;

struct Doubt {
  Doubt(Part which, bool holds = true) : part(which), is_open(holds) {}

  Part part;
  bool is_open;
};

// Those that are open, in this order. A part may stand twice, for a higher and a lower place.
Parts open_among(std::initializer_list<Doubt> doubts) {
  Parts parts;
  for (const Doubt& doubt : doubts) {
    const bool is_new = std::find(parts.begin(), parts.end(), doubt.part) == parts.end();
    if (doubt.is_open && is_new && parts.size() < most_doubts) parts.push_back(doubt.part);
  }
  return parts;
}

// The other defects are the print's own.
Parts doubts_of(const BadLog& bad) {
  switch (bad.defect) {
    case LogDefect::no_start:
      return open_among({{Part::first_pushes, bad.line.empty()}, Part::reading, Part::doors});
    case LogDefect::no_door:
      return {Part::doors, Part::reading};
    case LogDefect::grows_at_no_site:
      return {Part::turn_allowed, Part::cost_counted, Part::reading};
    default:
      return {};
  }
}

Parts doubts_of(RightWithWalls /*facts*/) { return {Part::edge_test, Part::reading, Part::size}; }

class Doubts {
 public:
  Doubts(const FailedSearch& search, bool has_a_jump)
      : search_(search), log_(search.log), has_a_jump_(has_a_jump) {}

  Parts operator()(NoLog /*none*/) const { return {}; }
  Parts operator()(RightWithWalls facts) const { return doubts_of(facts); }
  Parts operator()(const BadLog& bad) const { return doubts_of(bad); }
  Parts operator()(const StopsAtTheStart& /*stop*/) const { return {Part::goal_test}; }

  // A turn that costs too much puts a right deque out of order.
  Parts operator()(const OutOfOrder& /*fall*/) const {
    return open_among({{Part::turn_cost, has_a_jump_}, Part::order});
  }

  Parts operator()(const TooCheap& found) const {
    return open_among({{Part::wall_test, may_have_crossed_a_wall(found.pop)},
                       Part::step,
                       {Part::goal_test, cheaper_pop_}});
  }

  Parts operator()(const RightSearch& found) const {
    const bool seems_to_know_the_goal = found.as_answered || search_.is_too_high() ||
                                        support::same(log_.pops.back().cell, log_.goal);
    return open_among({{Part::infinity, answer_may_be_its_infinity()},
                       {Part::answer, seems_to_know_the_goal},
                       Part::goal_test,
                       Part::answer});
  }

  // A queue that ran dry may have lost the step into the door, which a site there doesn't clear.
  Parts operator()(const EndsEarly& end) const {
    if (end.lacks_only_the_door && search_.may_never_pop(log_.goal)) return at_the_door();
    return open_among({{Part::turn_cost, has_a_jump_},
                       Part::goal_test,
                       {Part::wall_test, end.is_too_low},
                       {Part::answer, !cheaper_pop_},
                       {Part::marks, !end.leaves_pops_waiting}});
  }

  Parts operator()(const Lost& lost) const {
    switch (lost.where) {
      case Loss::alone:
      case Loss::beside_an_open_way:
        return of_the_step(lost);
      case Loss::beside_another_beam:
        return of_another_beam(lost);
      case Loss::on_its_route:
        break;
    }
    return of_the_route(lost);
  }

  // A pop of the stretch's last cell, at any cost, clears the tests for a wall and an edge.
  Parts tests_of_the_step(const Lost& lost) const {
    return open_among({{Part::wall_test, lost.is_at_any_cost && !solves_the_simple_board_},
                       {Part::edge_test, may_be_lost_at_an_edge(lost)},
                       Part::marks});
  }

 private:
  // A goal's test that takes the starting door looks like a step that never leaves it.
  Parts of_the_step(const Lost& lost) const {
    const auto is_the_door = [this](const Pop& pop) { return support::same(pop.cell, log_.start); };
    const bool never_leaves = std::all_of(log_.pops.begin(), log_.pops.end(), is_the_door);
    const bool pops_four_ways_out = log_.places_of(log_.start, 0).size() >= support::ways.size();
    const bool pops_sites = search_.habits.site_as_reached || solves_the_simple_board_;
    return open_among({{Part::goal_test, cheaper_pop_ && never_leaves && !solves_the_simple_board_},
                       {Part::first_pushes, may_stay_at_the_door(lost) && !pops_four_ways_out},
                       Part::step,
                       {Part::first_pushes, may_stay_at_the_door(lost)},
                       {Part::goal_test, cheaper_pop_ || may_stop_elsewhere(lost)},
                       {Part::marks, lost.where == Loss::beside_an_open_way},
                       {Part::reading, may_be_misread(lost)},
                       {Part::infinity, lost.may_be_too_dear},
                       {Part::answer, lost.is_last_step && !pops_sites}});
  }

  // The full run and a right answer on the route alone clear the goal's test together.
  Parts of_another_beam(const Lost& lost) const {
    const bool order_comes_first = lost.order && lost.stops_at_its_first_arrival;
    const bool knows_the_goal = lost.had_a_full_run && solves_the_simple_board_;
    return open_among(
        {{Part::goal_test, !lost.solves_its_route && !knows_the_goal},
         {Part::turn_cost, order_comes_first && has_a_jump_},
         {Part::order, order_comes_first},
         Part::marks,
         {Part::goal_test, cheaper_pop_ && !(lost.had_a_full_run && lost.solves_its_route)},
         {Part::goal_test, may_stop_elsewhere(lost)},
         {Part::first_pushes, may_stay_at_the_door(lost)},
         {Part::order, lost.order || lost.stops_at_its_first_arrival}});
  }

  // With no full run, little is cleared: alone, the other door was a site, and added walls may have
  // hidden an edge.
  Parts of_the_route(const Lost& lost) const {
    const bool works = lost.alone.works;
    const bool hid_an_edge =
        lost.alone.has_added_walls && may_be_lost_at_an_edge(lost) && !lost.had_a_full_run;
    const bool is_at_the_door =
        support::same(lost.stretch.to.cell, log_.goal) && !lost.had_a_full_run;
    if (works && !hid_an_edge && is_at_the_door && lost.is_last_step && !solves_the_simple_board_)
      return at_the_door();
    return open_among(
        {{Part::turn_cost, !lost.had_a_full_run && has_a_jump_},
         {Part::goal_test, !solves_the_simple_board_ && (works || cheaper_pop_)},
         {Part::first_pushes, may_stay_at_the_door(lost)},
         {Part::step, !works},
         {Part::edge_test, works && hid_an_edge},
         {Part::infinity, lost.may_be_too_dear},
         {Part::goal_test, cheaper_pop_ || is_at_the_door || may_stop_elsewhere(lost)},
         {Part::reading, !works && may_be_misread(lost)},
         {Part::answer, is_at_the_door && lost.is_last_step},
         Part::marks});
  }

  static bool may_stay_at_the_door(const Lost& lost) {
    return lost.starts_at_the_door && !lost.alone.leaves_the_door;
  }

  bool may_stop_elsewhere(const Lost& lost) const {
    return !lost.had_a_full_run && search_.answers_as_another_cell();
  }

  // All is cleared up to the other door. The step into a door is cleared only by the simple board.
  Parts at_the_door() const {
    const bool too_low = search_.is_too_low();
    const bool finds_no_route =
        !too_low && !search_.is_too_high() && !search_.ends_with_its_answer();
    return open_among({{Part::wall_test, finds_no_route && !solves_the_simple_board_},
                       {Part::infinity, answer_may_be_its_infinity()},
                       Part::goal_test,
                       {Part::wall_test, too_low || !solves_the_simple_board_},
                       {Part::answer, !cheaper_pop_ || !solves_the_simple_board_}});
  }

  // An answer that starts at too small an infinity stays there. That is no less than a solved one.
  bool answer_may_be_its_infinity() const {
    return solves_the_simple_board_ && search_.is_too_low() &&
           search_.answer >= simple_board().solve();
  }

  bool may_have_crossed_a_wall(const Pop& pop) const {
    const auto light = mirrors_to_light(log_.grid.replaced('*', '.'), log_.start);
    const support::Answer least = light[std::size_t(pop.cell.row)][std::size_t(pop.cell.column)];
    return log_.grid[pop.cell] == '*' || (least && *least <= pop.cost);
  }

  // In the row or the column `index`. Added walls that change nothing clear the edges that they
  // hide.
  bool may_be_lost_at(int index, const Lost& lost) const {
    const int hidden = log_.starts_from_last_door() ? 0 : last_;
    if (!lost.is_at_any_cost || (lost.had_a_full_run && index == hidden)) return false;
    std::vector<support::Position> cells = lost.stretch.corners;
    cells.insert(cells.end(), {lost.stretch.from.cell, lost.stretch.to.cell});
    return std::any_of(cells.begin(), cells.end(), [index](support::Position cell) {
      return cell.row == index || cell.column == index;
    });
  }

  bool may_be_lost_at_an_edge(const Lost& lost) const {
    return may_be_lost_at(0, lost) || may_be_lost_at(last_, lost);
  }

  bool may_be_misread(const Lost& lost) const {
    return !has_room_for_walls(log_.grid) && may_be_lost_at(last_, lost);
  }

  const FailedSearch& search_;
  const Log& log_;
  const bool has_a_jump_;  // in cost
  const int last_ = log_.grid.size() - 1;
  const bool solves_the_simple_board_ = search_.habits.known;
  const bool cheaper_pop_ = search_.is_too_low() && search_.answers_as_another_cell();
};

}  // namespace

LogFinding with_its_doubts(const BadLog& bad) {
  LogFinding finding;
  finding.facts = bad;
  finding.doubts = doubts_of(bad);
  return finding;
}

LogFinding with_its_doubts(RightWithWalls facts) {
  LogFinding finding;
  finding.facts = facts;
  finding.doubts = doubts_of(facts);
  return finding;
}

LogFinding with_its_doubts(const LogFinding::Facts& facts, const FailedSearch& search) {
  LogFinding finding;
  finding.facts = facts;
  finding.jump = search.jump_in_cost();
  const Doubts doubts(search, finding.jump.has_value());
  finding.doubts = std::visit(doubts, facts);
  if (const Lost* const lost = std::get_if<Lost>(&facts))
    finding.step_tests = doubts.tests_of_the_step(*lost);
  finding.base = search.log.base;
  return finding;
}

}  // namespace judge
