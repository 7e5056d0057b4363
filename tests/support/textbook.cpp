#include "support/textbook.hpp"

#include <algorithm>
#include <deque>
#include <unordered_map>

namespace support {
namespace {

struct Beam {
  Position at;
  Way way;  // in which it leaves `at`
  int mirrors, steps;
  std::vector<Position> trail;  // kept for Flaw::avoids_own_trail alone
};

class Textbook {
 public:
  Textbook(const Grid& grid, Flaw flaw) : grid_(grid), flaw_(flaw) {}

  Attempt run(int budget) {
    leave_door();
    while (!queue_.empty() && attempt_.queued <= budget) {
      Beam beam = std::move(queue_.front());
      queue_.pop_front();
      if (move(beam)) branch(beam);
    }
    return attempt_;
  }

 private:
  bool has(Flaw flaw) const { return flaw_ == flaw; }
  bool per_cell() const { return has(Flaw::cost_per_cell) || has(Flaw::visited_per_cell); }
  bool plain_queue() const {
    return has(Flaw::first_arrival) || has(Flaw::fewest_steps) || has(Flaw::visited_per_cell) ||
           has(Flaw::requeues_ties);
  }

  // Either door and any order of ways is sound, but they decide which boards expose a flaw.
  void leave_door() {
    std::array<Way, 4> order = {Way::east, Way::south, Way::west, Way::north};
    start_ = grid_.find('#').front();
    if (has(Flaw::visited_per_cell)) {
      std::reverse(order.begin(), order.end());
      start_ = grid_.find('#').back();
    }
    for (const Way way : order) {
      if (grid_[ahead(start_, way)] == '*' && !has(Flaw::wraps_round)) continue;
      queue({has(Flaw::skips_first_cell) ? ahead(start_, way) : start_, way, 0, 0, {}}, false);
      if (has(Flaw::first_open_way_only)) return;
    }
  }

  // Takes one step, and says whether the beam lives on.
  bool move(Beam& beam) {
    const int size = grid_.size();
    Position& at = beam.at;
    at = ahead(at, beam.way);
    ++beam.steps;
    if (has(Flaw::wraps_round)) at = {(at.row + size) % size, (at.column + size) % size};
    if (grid_[at] == '#') arrive(beam);
    if (grid_[at] == '#' || grid_[at] == '*') return false;
    if (has(Flaw::avoids_own_trail)) {
      const auto here = [&at](Position earlier) { return same(at, earlier); };
      if (std::any_of(beam.trail.begin(), beam.trail.end(), here)) return false;
      beam.trail.push_back(at);
    }
    return !per_cell() || record(beam, beam.mirrors);
  }

  void branch(const Beam& beam) {
    const bool at_site = grid_[beam.at] == '!';
    for (const char tilt : {'/', '\\'}) {
      const Way way = bounce(beam.way, tilt);
      if (!at_site || (has(Flaw::slash_only) && tilt != '/')) continue;
      if (has(Flaw::right_turns_only) && int(way) != (int(beam.way) + 1) % 4) continue;
      queue({beam.at, way, beam.mirrors + 1, beam.steps, beam.trail}, false);
    }
    if (at_site && has(Flaw::bounces_back)) {
      queue({beam.at, Way((int(beam.way) + 2) % 4), beam.mirrors, beam.steps, {}}, true);
    }
    if (!at_site || !has(Flaw::always_turns)) queue(beam, true);
  }

  void queue(const Beam& beam, bool free) {
    const bool stale = has(Flaw::stale_cost) && !free && beam.mirrors > 0;
    if (!per_cell() && !record(beam, beam.mirrors - int(stale))) return;
    ++attempt_.queued;
    queue_.insert(free && !plain_queue() ? queue_.begin() : queue_.end(), beam);
  }

  // Stores `cost` for the beam's state, if the beam is worth following.
  bool record(const Beam& beam, int cost) {
    std::int64_t state = beam.at.row * grid_.size() + beam.at.column;
    state = state * 4 + (per_cell() ? 0 : int(beam.way));
    if (has(Flaw::count_in_state)) state += std::int64_t{beam.mirrors} << 32;
    const auto [known, is_new] = costs_.try_emplace(state, cost);
    if (is_new) return true;
    if (has(Flaw::visited_per_cell) || has(Flaw::visited_when_queued)) return false;
    if (beam.mirrors >= known->second + int(has(Flaw::requeues_ties))) return false;
    known->second = cost;
    return true;
  }

  void arrive(const Beam& beam) {
    if (same(beam.at, start_) && !has(Flaw::either_door) && !has(Flaw::bounces_back)) return;
    if (attempt_.answer && !has(Flaw::last_arrival)) {
      if (has(Flaw::first_arrival) || beam.mirrors >= *attempt_.answer) return;
      if (has(Flaw::fewest_steps) && beam.steps > attempt_.steps) return;
    }
    attempt_.answer = beam.mirrors;
    attempt_.steps = beam.steps;
  }

  const Grid& grid_;
  Flaw flaw_;
  Position start_{};
  std::deque<Beam> queue_;
  std::unordered_map<std::int64_t, int> costs_;
  Attempt attempt_;
};

}  // namespace

Attempt textbook_search(const Grid& grid, Flaw flaw, int budget) {
  return Textbook(grid, flaw).run(budget);
}

}  // namespace support
