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

  // A 0-1 BFS that stores the way in which light enters a cell.
  int zero_one() {
    std::deque<Light> queue;
    for (const Way way : first_ways()) queue.push_back({start_, way, 0});
    for (const Light& light : queue) best(light) = 0;
    while (!queue.empty()) {
      const Light now = slip(0) ? queue.back() : queue.front();
      slip(0) ? queue.pop_back() : queue.pop_front();
      if (same(now.at, goal_)) return slip(1) ? best_at(goal_) : now.cost;
      for (const Light next : steps_from(now)) {
        if (!relax(next, now)) continue;
        if (slip(2) && same(next.at, goal_)) return next.cost;
        queue.insert(goes_in_front(next, now) ? queue.begin() : queue.end(), next);
      }
    }
    return never;
  }

  int dijkstra() {
    using Entry = std::tuple<int, int, int, Way, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    const auto push = [&](Light light, int before) {
      const int key = slip(0) ? before : light.cost;
      heap.emplace(slip(1) ? -key : key, light.at.row, light.at.column, light.way, light.cost);
    };
    for (const Way way : first_ways()) push({start_, way, 0}, 0);
    while (!heap.empty()) {
      const auto [key, row, column, way, cost] = heap.top();
      const Light now = {{row, column}, way, cost};
      heap.pop();
      if (same(now.at, goal_) && !slip(2)) return cost;
      if (slip(3) && std::exchange(flag({now.at, Way(int(way) % 2), 0}), 1) != 0) continue;
      for (const Light next : steps_from(now)) {
        if (slip(4) && same(next.at, goal_)) return next.cost;
        if (slip(5) && flag({next.at, turned(next.way, 2), 0}) != 0) continue;
        if (relax(next, now)) push(next, cost);
      }
      flag(now) = 1;
    }
    return best_at(goal_);
  }

  // A plain queue that corrects its labels, with a flag for what is in it.
  int spfa() {
    std::queue<Light> queue;
    for (const Way way : first_ways()) queue.push({start_, way, 0});
    for (const Way way : support::ways) best({start_, way, 0}) = 0;
    const auto queued = [&](Light light) -> int& {
      return flag(slip(0) ? Light{light.at, {}, 0} : light);
    };
    for (; !queue.empty(); queue.pop()) {
      Light now = queue.front();
      if (!slip(1)) now.cost = best(now);
      if (!slip(2)) queued(now) = 0;
      if (slip(3) && same(now.at, goal_)) break;
      if (slip(4) && now.cost + 1 >= best_at(goal_)) continue;
      for (const Light next : steps_from(now)) {
        if (relax(next, now) && (slip(5) || std::exchange(queued(next), 1) == 0)) queue.push(next);
      }
    }
    return best_at(goal_);
  }

  // Backtracking, cut short by the table and by the best answer so far.
  int depth_first() {
    for (const Way way : first_ways()) descend({start_, way, 0});
    return found_;
  }

  // Sweeps the whole table until nothing changes.
  int sweeps() {
    for (const Way way : first_ways()) best({start_, way, 0}) = 0;
    const int most = slip(0) ? grid_.size() * grid_.size() / 2 : 4 * grid_.size() * grid_.size();
    for (int round = 0; round < most && sweep(); ++round) {
      if (slip(1) && best_at(goal_) < never) break;
    }
    return best_at(goal_);
  }

  // A BFS from site to site, a mirror a level, that casts rays in all four directions.
  int site_to_site() {
    std::deque<Light> queue = {{start_, {}, 0}};
    for (; !queue.empty() && found_ == never; queue.pop_front()) {
      const Light now = queue.front();
      if (slip(0)) flag({now.at, {}, 0}) = 1;
      for (const Way way : now.cost == 0 ? first_ways() : all_ways())
        cast({now.at, way, now.cost}, queue);
    }
    return found_;
  }

  // A BFS over rays, each of which starts two more at every site that it passes.
  int rays() {
    std::deque<Light> queue;
    for (const Way way : first_ways()) queue.push_back({start_, way, 0});
    while (!queue.empty()) {
      const Light ray = queue.front();
      queue.pop_front();
      for (Position at = ahead(ray.at, ray.way); is_open(at); at = ahead(at, ray.way)) {
        if (same(at, goal_)) return ray.cost;
        if (slip(0) && std::exchange(flag({at, Way(int(ray.way) % 2), 0}), 1) != 0) break;
        if (grid_[at] == '!' && !split({at, ray.way, ray.cost}, queue) && slip(1)) break;
      }
    }
    return never;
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

  std::vector<Way> all_ways() const { return {program_.ways.begin(), program_.ways.end()}; }

  // Slips from 6 up are in the parts that the styles share.
  std::vector<Way> first_ways() const {
    std::vector<Way> ways;
    for (const Way way : program_.ways) {
      const bool has_back_to_wall = grid_[ahead(start_, turned(way, 2))] == '*';
      if (slip(6) && !has_back_to_wall && grid_[ahead(start_, turned(way, 1))] == '*') continue;
      if (slip(7) && ways.size() == 2) continue;
      if (grid_[ahead(start_, way)] != '*') ways.push_back(way);
    }
    return ways;
  }

  std::vector<Light> steps_from(Light now) {
    std::vector<Light> steps;
    steps.reserve(3);
    for (const Way way : program_.ways) {
      const bool turns = way != now.way;
      if ((way == turned(now.way, 2) && !slip(8)) || (turns && grid_[now.at] != '!')) continue;
      if (is_open(ahead(now.at, way)))
        steps.push_back({ahead(now.at, way), way, now.cost + int(turns)});
    }
    return steps;
  }

  // Whether `next`, which comes from `now`, is worth following. If so, it is written down.
  bool relax(Light next, Light now) {
    const bool turns = next.way != now.way;
    Light read = next;
    Light written = next;
    if (slip(9)) read.cost = now.cost;
    if (slip(10)) written.cost = now.cost;
    if (slip(11) && next.way == turned(now.way, 3)) written.way = turned(next.way, 2);
    if (slip(12) && next.way == turned(now.way, 1)) read.way = now.way;
    if (slip(13) && turns) written.cost += 1;
    const bool ties = slip(14) || (slip(15) && turns) || (slip(16) && !turns);
    if (read.cost >= best(read) + int(ties)) return false;
    if (slip(17) && best(read) < never) return false;
    if (slip(18) && next.cost > best_at(next.at) + int(!turns)) return false;
    if (slip(19) && grid_[next.at] == '.' && next.cost > best_at(next.at)) return false;
    best(written) = written.cost;
    return true;
  }

  bool goes_in_front(Light next, Light now) const {
    if (slip(4) || (slip(5) && grid_[now.at] == '!')) return false;
    return slip(3) ? grid_[next.at] != '!' : next.way == now.way;
  }

  void descend(Light now) {
    if (same(now.at, goal_)) found_ = slip(0) ? now.cost : std::min(found_, now.cost);
    if (now.cost + int(slip(1)) >= found_ + int(slip(2)) || depth_ > 10'000) return;
    const Light cell = {now.at, {}, 0};
    if (slip(3) && flag(cell) > 1) return;
    ++flag(cell), ++depth_;
    for (const Light next : steps_from(now)) {
      if (relax(next, now)) descend(next);
    }
    flag(cell) -= int(!slip(4)), --depth_;
  }

  bool sweep() {
    bool changed = false;
    for (std::size_t state = 0; state < table_.size(); ++state) {
      const int cell = int(state / 4);
      const Light now = {{cell / grid_.size(), cell % grid_.size()}, Way(state % 4), table_[state]};
      if (now.cost == never || std::exchange(flags_[state], now.cost + 1) == now.cost + 1) continue;
      for (const Light next : steps_from(now)) {
        const bool is_new = best(next) == never;
        if (relax(next, now) && (is_new || !slip(2))) changed = true;
      }
    }
    return changed;
  }

  void cast(Light ray, std::deque<Light>& queue) {
    for (Position at = ahead(ray.at, ray.way); is_open(at); at = ahead(at, ray.way)) {
      if (same(at, goal_)) found_ = ray.cost;
      int& seen = flag({at, {}, 0});
      if (seen != 0 && (slip(1) || (slip(2) && grid_[at] == '!'))) return;
      if (seen != 0 && slip(3) && best({at, {}, 0}) < ray.cost) return;
      if (seen != 0 && slip(4) && best({at, {}, 0}) == ray.cost) return;
      const bool ties = slip(5) && best({at, {}, 0}) == ray.cost;
      if (grid_[at] == '!' && (seen == 0 || ties)) queue.push_back({at, ray.way, ray.cost + 1});
      if (seen == 0) best({at, {}, 0}) = ray.cost;
      if (!slip(0)) seen = 1;
    }
  }

  bool split(Light ray, std::deque<Light>& queue) {
    bool any = false;
    for (const Way way : program_.ways) {
      const Light next = {ray.at, way, ray.cost + 1};
      if (int(way) % 2 == int(ray.way) % 2 || (slip(2) && any && best(next) < never)) continue;
      if (!relax(next, ray) && !(slip(3) && any)) continue;
      slip(4) && grid_[ahead(ray.at, ray.way)] == '*'
          ? queue.insert(queue.end() - int(!queue.empty()), next)
          : queue.insert(queue.end(), next);
      any = true;
    }
    return any;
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
constexpr std::array<Style, 7> styles = {{{"0-1 BFS", &Run::zero_one},
                                          {"Dijkstra", &Run::dijkstra},
                                          {"SPFA", &Run::spfa},
                                          {"depth first", &Run::depth_first},
                                          {"sweeps", &Run::sweeps},
                                          {"site to site", &Run::site_to_site},
                                          {"rays", &Run::rays}}};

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
