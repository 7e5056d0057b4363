#include "catch_rate/programs.hpp"

#include <algorithm>
#include <deque>
#include <queue>
#include <tuple>
#include <utility>

namespace catch_rate {
namespace {

using support::ahead;
using support::Position;
using support::same;
using support::turned;
using support::Way;

constexpr int never = 1'000'000;
constexpr int most_steps = 5'000'000;

struct Overrun {};

struct Light {
  Position at;
  Way way;
  int cost;
};

// One run of one program. Each style is right while slip() says no.
class Run {
 public:
  Run(const Program& program, const support::Grid& grid)
      : program_(program),
        grid_(grid),
        table_(4 * grid.rows.size() * grid.rows.size(), never),
        flags_(table_.size()) {
    const std::vector<Position> doors = grid.find('#');
    start_ = program.from_last_door ? doors[1] : doors[0];
    goal_ = program.from_last_door ? doors[0] : doors[1];
  }

  // A 0-1 BFS that skips an entry once the table has a better one.
  int zero_one() {
    std::deque<Light> queue = starts();
    while (!queue.empty()) {
      const Light now = queue.front();
      queue.pop_front();
      if (now.cost > (slip(0) ? best_at(now.at) + 1 : best(now)) + int(slip(1))) continue;
      if (same(now.at, goal_)) return now.cost;
      for (const Light next : relaxed_from(now)) queue.insert(place_in(queue, next, now), next);
    }
    return never;
  }

  // A list for this count of mirrors, and one for the next.
  int two_lists() {
    std::array<std::deque<Light>, 2> lists = {starts(), {}};
    for (int level = 0; !lists[0].empty() || !lists[1].empty();) {
      if (lists[0].size() <= std::size_t(slip(0) && lists[1].size() > 8))
        std::swap(lists[0], lists[1]), ++level;
      const Light now = lists[0].back();
      lists[0].pop_back();
      if (same(now.at, goal_)) return slip(1) ? level : now.cost;
      if (slip(2) && std::exchange(flag({now.at, {}, 0}), level + 1) == level + 1) continue;
      for (const Light next : relaxed_from(now)) lists[waits(next, now) ? 1 : 0].push_back(next);
    }
    return never;
  }

  int dijkstra() {
    using Entry = std::tuple<int, int, Way, int, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    const auto push = [&](Light light) {
      const int key = slip(0) ? best_at(light.at) : light.cost / (1 + int(slip(1)));
      heap.emplace(key + int(slip(2) && grid_[light.at] == '!'), light.at.column, light.way,
                   light.at.row, light.cost);
    };
    for (const Light light : starts()) push(light);
    while (!heap.empty()) {
      const auto [key, column, way, row, cost] = heap.top();
      const Light now = {{row, column}, way, slip(3) ? key : cost};
      heap.pop();
      if (same(now.at, goal_)) return now.cost;
      if (slip(4) && ++flag({now.at, {}, 0}) > 2) continue;
      if (slip(5) && std::exchange(flag({now.at, Way(int(way) / 2), 0}), 1) != 0) continue;
      for (const Light next : relaxed_from(now)) push(next);
    }
    return never;
  }

  // A plain queue, in which a state is queued again whenever its cost falls.
  int correcting() {
    int arrivals = 0;
    for (std::deque<Light> queue = starts(); !queue.empty(); queue.pop_front()) {
      const Light now = queue.front();
      if (same(now.at, goal_)) found_ = slip(0) ? now.cost : std::min(found_, now.cost);
      if (slip(1) && same(now.at, goal_) && ++arrivals == 4) break;
      if (slip(2) && now.cost > found_) break;
      if (slip(3) && ++flag(now) > 4) continue;
      if (slip(4) && queue.size() > table_.size() / 4) continue;
      if (slip(5) && now.cost > best_at(now.at) + 1) continue;
      for (const Light next : relaxed_from(now)) queue.push_back(next);
    }
    return found_;
  }

  // A recursive search with a limit on the mirrors, which rises until it finds the door.
  int deepening() {
    const int most = slip(0) ? grid_.size() * grid_.size() / 2 : int(grid_.find('!').size());
    for (int limit = 1; found_ == never; limit *= 2) {
      if (!slip(1)) std::fill(table_.begin(), table_.end(), never);
      for (const Light light : starts()) descend(light, limit);
      if (limit > most) break;
    }
    return found_;
  }

 private:
  bool slip(int number) const {
    return program_.slipped[0] == number || program_.slipped[1] == number;
  }

  std::size_t index(Light light) const {
    const int cell = light.at.row * grid_.size() + light.at.column;
    return 4 * std::size_t(cell) + std::size_t(light.way);
  }
  int& best(Light light) { return table_[index(light)]; }
  int& flag(Light light) { return flags_[index(light)]; }
  int best_at(Position at) {
    const auto first = table_.begin() + std::ptrdiff_t(index({at, {}, 0}));
    return *std::min_element(first, first + 4);
  }

  bool is_open(Position at) {
    if (++steps_ > most_steps) throw Overrun();
    return grid_[at] != '*';
  }

  std::deque<Light>::iterator place_in(std::deque<Light>& queue, Light next, Light now) const {
    bool free = next.way == now.way;
    if (slip(2)) free = queue.empty() || next.cost < queue.front().cost;
    if (slip(3)) free = queue.empty() || next.cost <= queue.back().cost;
    if (slip(4)) free = free || same(next.at, goal_);
    if (slip(5)) free = free || next.way == turned(now.way, 1);
    return free ? queue.begin() : queue.end();
  }

  bool waits(Light next, Light now) const {
    if (slip(3) && grid_[next.at] == '#') return false;
    if (slip(4)) return next.way != now.way || grid_[next.at] == '!';
    return next.way != now.way && !(slip(5) && now.cost == 0);
  }

  void descend(Light now, int limit) {
    if (same(now.at, goal_)) found_ = std::min(found_, now.cost);
    if (now.cost > limit || (slip(2) ? found_ < never : now.cost >= found_)) return;
    if (depth_ > (slip(3) ? grid_.size() * grid_.size() : 10'000)) return;
    ++depth_;
    for (const Light next : steps_from(now)) {
      const int before = best(next);
      if (!relax(next, now)) continue;
      descend(next, limit);
      if (slip(4) && before < never) best(next) = before;
      if (slip(5) && same(next.at, goal_)) break;
    }
    --depth_;
  }

  // ---- What the styles share

  std::deque<Light> starts() {
    std::deque<Light> lights;
    for (const Way way : program_.ways) {
      best({start_, way, 0}) = 0;
      const bool outward = !grid_.contains(ahead(start_, turned(way, 2)));
      if (slip(6) && outward) lights.clear();
      if (slip(7) && grid_[ahead(start_, way)] == '.' && !lights.empty() && outward) continue;
      lights.push_back({start_, way, 0});
    }
    return lights;
  }

  bool may_turn(Light now, Way way) {
    if (way == turned(now.way, 2)) return slip(8) && grid_[ahead(now.at, now.way)] == '*';
    if (slip(9) && grid_[ahead(now.at, turned(way, 2))] == '#') return false;
    if (slip(10) && best({now.at, turned(way, 2), 0}) < never) return false;
    if (slip(11) && best({now.at, turned(now.way, 2), 0}) < never) return false;
    if (slip(12) && now.cost > best_at(now.at)) return false;
    return grid_[now.at] == '!' || (slip(13) && grid_[now.at] == '#');
  }

  std::vector<Light> steps_from(Light now) {
    std::vector<Light> steps;
    steps.reserve(4);
    for (const Way way : program_.ways) {
      const bool turns = way != now.way;
      if (turns && !may_turn(now, way)) continue;
      if (is_open(ahead(now.at, way)))
        steps.push_back({ahead(now.at, way), way, now.cost + int(turns)});
    }
    return steps;
  }

  std::vector<Light> relaxed_from(Light now) {
    std::vector<Light> steps = steps_from(now);
    const auto rejected = [&](Light next) { return !relax(next, now); };
    steps.erase(std::remove_if(steps.begin(), steps.end(), rejected), steps.end());
    return steps;
  }

  bool is_better(Light next, Light now) {
    const bool turns = next.way != now.way;
    const bool at_site = grid_[next.at] == '!';
    int known = best(next);
    if (slip(14) && turns) known = best({now.at, next.way, 0});
    if (slip(15)) known = std::min(known, best({next.at, turned(next.way, 2), 0}));
    if (slip(16) && !turns) known = std::min(known, best_at(next.at) + 1);
    if (slip(17) && at_site) known = std::min(known, best({next.at, turned(next.way, 1), 0}));
    if (slip(18) && known == 0) known = never;
    if (slip(19) && turns && known < never) return false;
    const bool ties = (slip(20) && at_site) || (slip(21) && !at_site) ||
                      (slip(22) && next.way == turned(now.way, 3)) ||
                      (slip(23) && next.way == program_.ways[0]);
    return next.cost < known + int(ties);
  }

  // Whether `next`, which comes from `now`, is worth following. If so, it is written down.
  bool relax(Light next, Light now) {
    if (!is_better(next, now)) return false;
    const bool turns = next.way != now.way;
    if (slip(24) && grid_[next.at] == '.') return true;
    if (slip(25) && best(next) < never) return true;
    best(next) = next.cost + int(slip(26) && grid_[next.at] == '!');
    if (slip(27) && turns) best({now.at, next.way, 0}) = next.cost;
    if (slip(28) && turns) best({next.at, now.way, 0}) = next.cost;
    if (slip(29) && !turns) best({next.at, turned(next.way, 2), 0}) = next.cost;
    return true;
  }

  const Program& program_;
  const support::Grid& grid_;
  std::vector<int> table_, flags_;
  Position start_{}, goal_{};
  int found_ = never, steps_ = 0, depth_ = 0;
};

struct Style {
  std::string_view name;
  int (Run::*solve)();
};
constexpr std::array<Style, 5> styles = {{{"0-1 BFS", &Run::zero_one},
                                          {"two lists", &Run::two_lists},
                                          {"Dijkstra", &Run::dijkstra},
                                          {"correcting", &Run::correcting},
                                          {"deepening", &Run::deepening}}};

}  // namespace

Program random_program(support::Random& random) {
  // A braced list is evaluated in order, so the draws are the same with every compiler.
  return {std::size_t(random.below(int(styles.size()))),
          {random.below(slips), random.below(slips)},
          support::shuffled_ways(random),
          random.below(2) == 0};
}

std::string_view style_of(const Program& program) { return styles.at(program.style).name; }

Outcome run(const Program& program, const support::Grid& grid, int answer) try {
  const int given = (Run(program, grid).*styles.at(program.style).solve)();
  return given == answer ? Outcome::right : Outcome::wrong_answer;
} catch (const Overrun&) {
  return Outcome::overrun;
}

}  // namespace catch_rate
