#include "models/wrong_rules.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace models {
namespace {

using support::Grid;
using support::Position;
using support::same;
using support::Way;

struct Beam {
  Position at;
  Way way;  // in which it leaves `at`
  int mirrors, steps;
  std::vector<Position> trail;  // kept for Flaw::avoids_own_trail alone
};

class Search {
 public:
  Search(const Grid& grid, WrongRule wrong_rule) : grid_(grid), flaw_(wrong_rule) {}

  Arrival run() {
    leave_door();
    while (!queue_.empty()) {
      Beam beam = std::move(queue_.front());
      queue_.pop_front();
      if (move(beam)) branch(beam);
    }
    return best_;
  }

 private:
  bool has(WrongRule wrong_rule) const { return flaw_ == wrong_rule; }

  void leave_door() {
    for (const Way way : {Way::east, Way::south, Way::west, Way::north}) {
      if (grid_[ahead(start_, way)] == '*' && !has(WrongRule::wraps_round)) continue;
      queue({has(WrongRule::skips_first_cell) ? ahead(start_, way) : start_, way, 0, 0, {}}, false);
      if (has(WrongRule::first_open_way_only)) return;
    }
  }

  // Takes one step, and says whether the beam lives on.
  bool move(Beam& beam) {
    const int size = grid_.size();
    Position& at = beam.at;
    at = ahead(at, beam.way);
    ++beam.steps;
    if (has(WrongRule::wraps_round)) at = {(at.row + size) % size, (at.column + size) % size};
    if (grid_[at] == '#') arrive(beam);
    if (grid_[at] == '#' || grid_[at] == '*') return false;
    if (has(WrongRule::avoids_own_trail)) {
      const auto here = [&at](Position earlier) { return same(at, earlier); };
      if (std::any_of(beam.trail.begin(), beam.trail.end(), here)) return false;
      beam.trail.push_back(at);
    }
    return true;
  }

  void branch(const Beam& beam) {
    const bool at_site = grid_[beam.at] == '!';
    for (const char tilt : {'/', '\\'}) {
      const Way way = bounce(beam.way, tilt);
      if (!at_site || (has(WrongRule::slash_only) && tilt != '/')) continue;
      if (has(WrongRule::right_turns_only) && way != turned(beam.way, 1)) continue;
      queue({beam.at, way, beam.mirrors + 1, beam.steps, beam.trail}, false);
    }
    if (at_site && has(WrongRule::bounces_back)) {
      queue({beam.at, turned(beam.way, 2), beam.mirrors, beam.steps, {}}, true);
    }
    if (!at_site || !has(WrongRule::always_turns)) queue(beam, true);
  }

  void queue(const Beam& beam, bool free) {
    const int state = (beam.at.row * grid_.size() + beam.at.column) * 4 + int(beam.way);
    const auto [known, is_new] = costs_.try_emplace(state, beam.mirrors);
    if (!is_new && beam.mirrors >= known->second) return;
    known->second = beam.mirrors;
    queue_.insert(free && !has(WrongRule::fewest_steps) ? queue_.begin() : queue_.end(), beam);
  }

  void arrive(const Beam& beam) {
    if (same(beam.at, start_) && !has(WrongRule::either_door) && !has(WrongRule::bounces_back))
      return;
    if (best_.answer) {
      if (beam.mirrors >= *best_.answer) return;
      if (has(WrongRule::fewest_steps) && beam.steps > best_.steps) return;
    }
    best_.answer = beam.mirrors;
    best_.steps = beam.steps;
  }

  const Grid& grid_;
  WrongRule flaw_;
  Position start_ = grid_.find('#').front();
  std::deque<Beam> queue_;
  std::unordered_map<int, int> costs_;
  Arrival best_;
};

}  // namespace

Arrival search_with(WrongRule wrong_rule, const Grid& grid) {
  return Search(grid, wrong_rule).run();
}

}  // namespace models
