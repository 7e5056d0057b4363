#include "judge/diagnose/read_log.hpp"

#include <algorithm>

#include "judge/diagnose/doubts.hpp"
#include "judge/diagnose/failed_search.hpp"
#include "judge/diagnose/lone_boards.hpp"
#include "judge/diagnose/start.hpp"

namespace judge {
namespace {

using support::same;
using Facts = LogFinding::Facts;

// The runs that follow a sound log, in the order in which they are made.
class SearchControls {
 public:
  SearchControls(const FailedSearch& search, const Runner& run, bool from_last_door)
      : search_(search), log_(search.log), run_(run), from_last_door_(from_last_door) {}

  Facts facts() const {
    if (const auto pop = search_.too_cheap_pop()) return *pop;
    if (const auto arrival = search_.right_arrival()) return *arrival;
    if (const auto stop = on_the_board_with_loops()) return *stop;

    // A full run that has the missing pop clears every step up to it, and the marks.
    const Stretch stretch = lost_stretch(log_, search_.habits);
    const std::optional<Log> full = full_log(run_, log_, from_last_door_, '!');
    if (full && gets_to(stretch.to, *full)) return why_it_ends_early(stretch.to, *full);
    if (!search_.may_never_pop(stretch.to.cell) && search_.claims_more_than_it_logs())
      return bad_log(LogDefect::no_arrival);
    return where_it_is_lost(stretch, full);
  }

 private:
  // A 0 may also be a default, after a search that found no way out of the door. One that tests for
  // the goal before it queues a state logs no return.
  std::optional<StopsAtTheStart> on_the_board_with_loops() const {
    if (!search_.is_too_low()) return std::nullopt;
    StopsAtTheStart stop;
    stop.last_pop = search_.last_pop();
    stop.is_at_the_door = search_.ends_at(log_.start);
    stop.is_the_first = search_.answer == 0;
    const bool is_shown =
        stop.is_the_first ? stop.is_at_the_door && takes_its_own_door_for_the_goal(run_, true)
                          : stop.is_at_the_door || (search_.habits.known &&
                                                    takes_its_own_door_for_the_goal(run_, false));
    return is_shown ? std::optional(stop) : std::nullopt;
  }

  Facts why_it_ends_early(const Pop& missing, const Log& full) const {
    const bool may_be_the_order = search_.answer > log_.right_cost() && search_.habits.known;
    const auto order = may_be_the_order ? wrong_order(full, false) : std::nullopt;
    if (order && (search_.ends_at(log_.goal) || leaves_pops_waiting())) return *order;
    EndsEarly end;
    end.last_pop = search_.last_pop();
    end.lacks_only_the_door = same(missing.cell, log_.goal);
    end.leaves_pops_waiting = !end.lacks_only_the_door || leaves_pops_waiting();
    end.is_too_low = search_.is_too_low();
    return end;
  }

  Lost where_it_is_lost(const Stretch& stretch, const std::optional<Log>& full) const {
    // A stretch that works alone clears its moves, its turns and the first pushes.
    Lost lost = tried_alone(stretch, full.has_value());
    if (lost.alone.fails) return lost;

    // A route that works alone clears what came before on it, and infinity.
    const Printed on_route = run_(route_alone(log_, stretch));
    lost.solves_its_route = on_route.answer == log_.right_cost();
    if (!lost.solves_its_route && !log_.with(pops_in(on_route.log)).has(stretch.to))
      return lost_on_its_route(lost);

    // Another beam is left. A wrong order lets it come first, but can't lose every route.
    if (search_.is_too_high()) {
      lost.order = full ? wrong_order(*full, true) : fall_in_cost(log_, true);
      lost.stops_at_its_first_arrival =
          full ? lost.order && leaves_pops_waiting() : search_.ends_at_its_first_arrival();
    }
    lost.where = Loss::beside_another_beam;
    return lost;
  }

  Lost lost_on_its_route(Lost lost) const {
    // The step before may have given a wrong direction or cost, which a log can't show. A longer
    // stretch that works alone clears that.
    const std::optional<Stretch> longer = from_the_corner_before(log_, lost.stretch);
    if (longer && lost.alone.works) {
      Lost earlier = tried_alone(*longer, lost.had_a_full_run);
      if (earlier.alone.fails) return earlier;
    }
    lost.where = Loss::on_its_route;
    lost.may_be_too_dear = may_be_too_dear(lost);
    return lost;
  }

  // Its sides are open, as walls there would hide a search that takes only the first way it finds.
  Lost tried_alone(const Stretch& stretch, bool had_a_full_run) const {
    Lost lost = as_the_log_shows_it(stretch);
    lost.had_a_full_run = had_a_full_run;
    lost.alone = try_alone(stretch, Sides::open);
    if (!lost.alone.fails) return lost;
    lost.where = try_alone(stretch, Sides::walled).works ? Loss::beside_an_open_way : Loss::alone;
    lost.may_be_too_dear = stretch.corners.size() > 1 && may_be_too_dear(lost);
    return lost;
  }

  Lost as_the_log_shows_it(const Stretch& stretch) const {
    Lost lost;
    lost.stretch = stretch;
    lost.starts_at_the_door = same(stretch.from.cell, log_.start);
    lost.is_last_step = search_.may_never_pop(stretch.to.cell);
    lost.is_at_any_cost = !log_.has(stretch.to.cell);
    lost.higher = log_.cheapest(stretch.to.cell, stretch.to.cost);
    return lost;
  }

  LoneTrial try_alone(const Stretch& stretch, Sides sides) const {
    const LoneStretch board = stretch_alone(log_, stretch, sides);
    const std::optional<LoneRun> lone = run_with_no_route(run_, board.grid, from_last_door_);
    if (!lone) return {};
    const Log log = log_.with(lone->pops);
    LoneTrial trial;
    trial.works = search_.is_made_up_in(log, stretch.to, board.mirrors_left_out);
    trial.fails = !trial.works && (log.has(stretch.from.cell) || !log_.has(stretch.from.cell));
    trial.leaves_the_door = log.has(stretch.corners.empty() ? stretch.to.cell : stretch.corners[0]);
    trial.has_added_walls = lone->has_added_walls;
    return trial;
  }

  // A dearer pop clears infinity. If that may depend on N, the stairs get no larger a board.
  bool may_be_too_dear(const Lost& lost) const {
    const int cost = lost.stretch.to.cost;
    const auto is_dearer = [cost](const Pop& pop) { return pop.cost > cost; };
    if (cost < 2 || std::any_of(log_.pops.begin(), log_.pops.end(), is_dearer)) return false;
    const int largest_size = lost.had_a_full_run ? largest_legal_size : log_.grid.size();
    return dearest_pop_on_stairs(run_, cost + 2, largest_size) <= log_.base + cost;
  }

  // Shown from the failing run's own log, if that has a fall too.
  std::optional<OutOfOrder> wrong_order(const Log& full, bool may_start_anew) const {
    std::optional<OutOfOrder> fall = fall_in_cost(full, may_start_anew);
    if (!fall) return std::nullopt;
    fall->only_in_the_full_log = true;
    return fall_in_cost(log_, may_start_anew).value_or(*fall);
  }

  const Log& with_a_wall_for_the_goal() const {
    if (!walled_) walled_.emplace(full_log(run_, log_, from_last_door_, '*').value());
    return *walled_;
  }

  // Turns at a site in the goal's place may bring light to another cell, which a wall rules out.
  bool gets_to(const Pop& missing, const Log& full) const {
    return search_.is_made_up_in(full, missing) &&
           (same(missing.cell, log_.goal) || with_a_wall_for_the_goal().has(missing));
  }

  bool leaves_pops_waiting() const {
    const std::vector<Log::Key> own = log_.on_the_way();
    const std::vector<Log::Key> all = with_a_wall_for_the_goal().on_the_way();
    return all.size() > own.size() && std::equal(own.begin(), own.end(), all.begin());
  }

  const FailedSearch& search_;
  const Log& log_;
  const Runner& run_;
  bool from_last_door_;
  mutable std::optional<Log> walled_;
};

std::optional<BadLog> defect_in_the_text(const Printed& printed, const Pops& pops) {
  if (pops.empty()) {
    const std::string line = first_meant_as_a_pop(printed.log);
    return line.empty() ? std::nullopt : std::optional(bad_log(LogDefect::unreadable, line));
  }
  if (!printed.is_whole) return bad_log(LogDefect::too_long);
  if (ends_within_a_pop(printed.log)) return bad_log(LogDefect::unfinished_line);
  return std::nullopt;
}

}  // namespace

LogFinding read_log(const support::Grid& grid, const Printed& printed, const Runner& run) {
  const Pops pops = pops_in(printed.log);
  if (const auto bad = defect_in_the_text(printed, pops)) return with_its_doubts(*bad);

  // A sound log of the simple board clears the print, most of the reading, and the starting door.
  const Printed on_simple = run(simple_board());
  const Pops simple_pops = pops_in(on_simple.log);
  if (pops.empty() && simple_pops.empty()) return {};
  const bool is_solved = on_simple.answer == simple_board().solve();
  if (const auto bad = defect_on_the_simple_board(on_simple.log, is_solved))
    return with_its_doubts(*bad);

  // A right answer among added walls clears all that doesn't depend on the edges or on N.
  if (is_right_with_walls(run, grid)) return with_its_doubts(RightWithWalls());

  const Log simple = log_of_the_simple_board(simple_pops).value();
  const std::optional<Log> log = log_of(grid, pops, simple);
  if (!log) return with_its_doubts(bad_log(LogDefect::no_door, pops.front().text));
  const Habits habits = habits_on_the_simple_board(simple, is_solved).value_or(habits_in(*log));
  const FailedSearch search(*log, habits, printed.answer);
  return with_its_doubts(SearchControls(search, run, simple.starts_from_last_door()).facts(),
                         search);
}

}  // namespace judge
