#include "judge/diagnose/stretch.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace judge {
namespace {

using support::Position;
using support::same;
using support::Way;

// Light as it comes into a cell.
struct Arrival {
  Position cell;
  Way way;
  int cost;
};

// Tells whether a pop is surely of one beam, by counting the others that could have made it.
struct OtherBeams {
  const Log& log;
  const Habits& habits;

  bool is_surely_of(const Arrival& ours, int shown) const {
    std::size_t pops = 0;
    for (const std::size_t place : log.places_of(ours.cell, shown)) {
      if (++pops > pops_of_others(ours, shown, place)) return true;
    }
    return false;
  }

 private:
  // A beam is popped at its own cost, and at a site perhaps twice more, once for each turn.
  std::size_t pops_of_others(const Arrival& ours, int shown, std::size_t before) const {
    const bool shows_turns = log.grid[ours.cell] == '!' && habits.site_as_turned;
    std::size_t pops = 0;
    for (const Way way : support::ways) {
      const auto others = [&](int cost) {
        return way == ours.way && cost == ours.cost ? 0 : beams({ours.cell, way, cost}, before);
      };
      pops += others(shown) + (shows_turns ? 2 * others(shown - 1) : 0);
    }
    return pops;
  }

  // The most that the log has set going before that place, from the sites and the door behind.
  std::size_t beams(const Arrival& arrival, std::size_t before) const {
    const auto pops = [&](Position cell, int cost) {
      const std::vector<std::size_t>& places = log.places_of(cell, cost);
      return std::size_t(std::lower_bound(places.begin(), places.end(), before) - places.begin());
    };
    const int cost = arrival.cost;
    if (cost < log.least_cost(arrival.cell)) return 0;
    const bool turns_unseen = !habits.known || !habits.site_as_turned;
    std::size_t count = 0;
    for (const Position cell : beam(log.grid, arrival.cell, turned(arrival.way, 2))) {
      if (same(cell, log.start) && cost == 0) return count + 1;
      if (log.grid[cell] == '!')
        count += pops(cell, cost) + (turns_unseen ? pops(cell, cost - 1) : 0);
      if (log.grid[cell] == '.' && habits.every_cell && pops(cell, cost) == 0) break;
    }
    return count;
  }
};

// A right search may leave out some of the right routes, so all are followed, a mirror at a time.
class Tracker {
 public:
  Tracker(const Log& log, const Habits& habits) : log_(log), habits_(habits) {}

  std::vector<Stretch> all_losses() {
    Stretch from_the_door;
    restart(from_the_door, log_.start, 0);
    for (const Way way : support::ways) follow(from_the_door, {log_.start, way, 0});
    while (!turns_.empty()) {
      for (const auto& [place, turn] : std::exchange(turns_, {})) {
        const auto& [cell, way, cost] = turn.arrival;
        for (const int side : {1, 3}) follow(turn.stretch, {cell, turned(way, side), cost + 1});
      }
    }
    return losses_;
  }

 private:
  struct Turn {
    Arrival arrival;
    Stretch stretch;
  };

  // One beam, from the cell that it leaves. A loss counts only if a right route lies beyond it.
  void follow(Stretch stretch, const Arrival& leaving) {
    const int cost = leaving.cost;
    std::optional<Stretch> lost;
    for (const Position cell : beam(log_.grid, leaving.cell, leaving.way)) {
      const Arrival arrival = {cell, leaving.way, cost};
      ++stretch.steps;
      if (same(cell, log_.goal)) {
        losses_.push_back(
            lost.value_or(ended(stretch, cell, cost + habits_.goal_extra.value_or(0))));
        return;
      }
      if (lost) {
        if (log_.is_a_right_turn(cell, cost)) losses_.push_back(*lost);
        continue;
      }
      if (log_.is_a_right_turn(cell, cost)) turn(stretch, arrival);
      // A turn may queue the right cell with a wrong direction, unless turns are known to work.
      const bool is_just_turned = cost > 0 && same(cell, ahead(leaving.cell, leaving.way));
      if ((habits_.known || !is_just_turned) && other_beams_.is_surely_of(arrival, cost))
        restart(stretch, cell, cost);
      if (is_due(arrival) && !log_.has(cell, cost)) lost = ended(stretch, cell, cost);
    }
  }

  // Any light that comes so cheaply turns the same ways, so a pop at this cost may be any beam's.
  void turn(Stretch stretch, const Arrival& arrival) {
    const auto& [site, way, cost] = arrival;
    const bool has_turned = habits_.site_as_turned && log_.has(site, cost + 1);
    if (log_.has(site, cost)) {
      restart(stretch, site, cost);
    } else if (has_turned && other_beams_.is_surely_of(arrival, cost + 1)) {
      restart(stretch, site, cost + 1);
    } else if (!has_turned || habits_.site_as_reached) {
      losses_.push_back(ended(stretch, site, cost + int(habits_.counts_the_mirror())));
      return;
    }
    stretch.corners.push_back(site);
    turns_.try_emplace({site.row, site.column}, Turn{arrival, stretch});
  }

  // A right search need not pop a site at which cheaper light has turned already.
  bool is_due(const Arrival& arrival) const {
    if (!habits_.every_cell) return false;
    return log_.grid[arrival.cell] == '.' ||
           (habits_.site_as_reached && log_.least_cost(arrival.cell) == arrival.cost);
  }

  static void restart(Stretch& stretch, Position cell, int cost) {
    for (const Position corner : std::exchange(stretch.corners, {}))
      stretch.earlier_corners.push_back(corner);
    stretch.from.cell = cell;
    stretch.from.cost = cost;
    stretch.steps = 0;
  }

  static Stretch ended(Stretch stretch, Position cell, int cost) {
    stretch.to.cell = cell;
    stretch.to.cost = cost;
    return stretch;
  }

  const Log& log_;
  const Habits& habits_;
  OtherBeams other_beams_{log_, habits_};
  std::map<std::pair<int, int>, Turn> turns_;  // that have the next mirror, by row and column
  std::vector<Stretch> losses_;
};

}  // namespace

// Where the log gets furthest, it had no other way to go on. If the program may not pop the other
// door, a route that gets there may be whole, and then the others prove nothing.
Stretch lost_stretch(const Log& log, const Habits& habits) {
  const std::vector<Stretch> losses = Tracker(log, habits).all_losses();
  const auto rank = [&](const Stretch& loss) {
    const bool may_be_whole = same(loss.to.cell, log.goal) && !habits.goal_extra;
    return std::tuple(may_be_whole, loss.to.cost, -loss.steps);
  };
  return *std::max_element(losses.begin(), losses.end(),
                           [&](const Stretch& a, const Stretch& b) { return rank(a) < rank(b); });
}

}  // namespace judge
