#include "models/family.hpp"

#include <algorithm>
#include <climits>
#include <deque>
#include <tuple>

namespace models {
namespace {

struct Beam {
  int cell;
  Way way;
  int cost;
};

// The queue, of whichever kind.
class Waiting {
 public:
  explicit Waiting(const Choices& choices) : kind_(choices.queue), luck_(choices.unsteadiness) {}

  bool empty() const { return line_.empty() && heap_.empty(); }

  void add(Beam beam, bool free) {
    if (kind_ < Queue::heap) {
      const bool jumps = kind_ == Queue::stack || (kind_ == Queue::deque && free);
      jumps != slips() ? line_.push_front(beam) : line_.push_back(beam);
      return;
    }
    heap_.push_back(beam);
    if (kind_ != Queue::appended_heap) std::push_heap(heap_.begin(), heap_.end(), Later{kind_});
  }

  Beam take() {
    const Beam beam = heap_.empty() ? line_.front() : heap_.front();
    if (heap_.empty()) {
      line_.pop_front();
    } else {
      pop_heap();
    }
    return beam;
  }

 private:
  struct Later {
    Queue kind;
    bool operator()(Beam a, Beam b) const {
      if (kind == Queue::heap_by_place) {
        return std::tie(a.cell, a.way, a.cost) > std::tie(b.cell, b.way, b.cost);
      }
      return std::tie(a.cost, a.cell, a.way) > std::tie(b.cost, b.cell, b.way);
    }
  };

  bool slips() {  // one time in eight, by a linear congruential generator
    luck_ = std::uint32_t(std::uint64_t{luck_} * 48271 % 2147483647);
    return luck_ % 8 == 1;
  }

  // Not std::pop_heap, which promises nothing for a list that isn't a heap. As in Python, the hole
  // sinks to a leaf, and the last entry rises from there.
  void pop_heap() {
    const Later later{kind_};
    const Beam last = heap_.back();
    heap_.pop_back();
    if (heap_.empty()) return;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < heap_.size(); child = 2 * hole + 1) {
      if (child + 1 < heap_.size() && !later(heap_[child + 1], heap_[child])) ++child;
      heap_[hole] = heap_[child];
      hole = child;
    }
    for (; hole > 0 && later(heap_[(hole - 1) / 2], last); hole = (hole - 1) / 2) {
      heap_[hole] = heap_[(hole - 1) / 2];
    }
    heap_[hole] = last;
  }

  Queue kind_;
  std::uint32_t luck_;
  std::deque<Beam> line_;
  std::vector<Beam> heap_;
};

// Two of the slips are careless turns too. They stay slips because random_choices draws them.
bool is_careless(const Choices& choices, Way before, Way after) {
  const Turn turn = choices.slip == Slip::left_marks_right   ? Turn::left
                    : choices.slip == Slip::right_marks_left ? Turn::right
                                                             : choices.careless;
  if (turn == Turn::none || after == before) return false;
  if (turn <= Turn::right) return after == turned(before, turn == Turn::left ? 3 : 1);
  if (turn <= Turn::backslash) return after == bounce(before, turn == Turn::slash ? '/' : '\\');
  const Way first = Way(int(turn) - int(Turn::north_east));
  return after == first || after == turned(first, 1);
}

// What the search remembers.
class Table {
 public:
  Table(const House& house, const Choices& choices)
      : choices_(choices), costs_(4 * house.cells.size(), unseen) {}

  int cost_of(Beam beam) { return slot(beam) == unseen ? beam.cost : slot(beam); }

  bool is_news(Beam beam) {
    const int known = slot(beam);
    if (choices_.memory == Memory::nothing) return true;
    if (choices_.key == Key::state_and_cost) return beam.cost != known;
    if (choices_.memory == Memory::visited) return known == unseen;
    return choices_.memory == Memory::lower_cost ? beam.cost < known : beam.cost <= known;
  }

  // Says whether a beam that was going `before` is worth following, and if so remembers it.
  bool admit(Beam beam, Way before) {
    const bool turns = beam.way != before;
    const Beam cheaper = {beam.cell, beam.way, beam.cost - int(turns)};
    const bool unchecked = has(turns ? Slip::turns_unchecked : Slip::straight_unchecked);
    if (has(Slip::uses_old_cost)) beam = cheaper;
    const bool overwrites = turns && has(Slip::turns_overwrite);
    if (!overwrites && !is_news(has(Slip::compares_old_cost) ? cheaper : beam)) return unchecked;
    Beam stored = has(Slip::stores_old_cost) ? cheaper : beam;
    if (has(Slip::stores_old_way)) stored.way = before;
    if (is_careless(choices_, before, beam.way)) {
      if (choices_.mark == Mark::nothing) return true;
      const std::array instead = {turned(beam.way, 2), before, turned(before, 2)};
      stored.way = instead.at(std::size_t(choices_.mark));
    }
    slot(stored) = stored.cost;
    return true;
  }

 private:
  static constexpr int unseen = INT_MAX;

  bool has(Slip slip) const { return choices_.slip == slip; }
  int& slot(Beam beam) {
    const int ways = choices_.key == Key::cell ? 1 : 4;
    const int way = int(beam.way) % (choices_.key == Key::axis ? 2 : ways);
    return costs_[4 * std::size_t(beam.cell) + std::size_t(way)];
  }

  const Choices& choices_;
  std::vector<int> costs_;
};

// The three ways on from a site, in the order in which they are tried.
std::array<Way, 3> branches(Way way, const Choices& choices) {
  std::array<Way, 3> found{};
  if (choices.order == Order::listed) {
    std::remove_copy(choices.ways.begin(), choices.ways.end(), found.begin(), turned(way, 2));
    return found;
  }
  Way first = turned(way, choices.order == Order::left_first ? 3 : 1);
  if (choices.order == Order::slash_first) first = support::bounce(way, '/');
  if (choices.order >= Order::careless_first &&
      is_careless(choices, way, first) != (choices.order == Order::careless_first)) {
    first = turned(first, 2);
  }
  if (choices.straight_first) return {way, first, turned(first, 2)};
  return {first, turned(first, 2), way};
}

class Member {
 public:
  Member(const House& house, const Choices& choices, int budget, std::vector<Pop>* log)
      : house_(house), choices_(choices), log_(log), budget_(budget) {
    for (const Way way : support::ways) branches_[std::size_t(way)] = branches(way, choices);
  }

  Attempt run() {
    for (const Way way : choices_.ways) {
      const Beam beam = {start_, way, 0};
      if (choices_.when != When::taken) table_.admit(beam, way);
      waiting_.add(beam, false);
    }
    while (!waiting_.empty() && !stopped_ && queued_ <= budget_) take();
    return {answer_, queued_, !stopped_ && queued_ > budget_};
  }

 private:
  char at(int cell) const { return house_.cells[std::size_t(cell)]; }
  Beam stepped(Beam beam) const {
    return {beam.cell + house_.strides[std::size_t(beam.way)], beam.way, beam.cost};
  }
  bool turns_first() const {
    return choices_.move == Move::turn_then_step || choices_.move == Move::turn_in_place ||
           choices_.move == Move::turn_then_ray;
  }

  void take() {
    Beam beam = waiting_.take();
    if (log_ != nullptr) {
      const int width = house_.strides[std::size_t(Way::south)];
      log_->push_back({{beam.cell / width - 1, beam.cell % width - 1}, beam.way, beam.cost});
    }
    if (choices_.when == When::taken && !table_.admit(beam, beam.way)) return;
    if (choices_.slip == Slip::reads_stored_cost || choices_.slip == Slip::turns_overwrite)
      beam.cost = table_.cost_of(beam);
    if (beam.cell == goal_) {
      arrive(beam);
    } else if (turns_first()) {
      branch(beam);
    } else {
      travel(beam, beam.way);
    }
  }

  // Moves a beam that was going `before`: by a step, a hop or a ray.
  void travel(Beam beam, Way before) {
    const bool is_ray = choices_.move >= Move::ray_then_turn;
    const bool slides = is_ray || choices_.move == Move::hop;
    const bool needs_gain =
        choices_.ray == Ray::stops_at_site || choices_.ray == Ray::stops_at_cell;
    for (beam = stepped(beam); at(beam.cell) != '*' && !stopped_; beam = stepped(beam)) {
      if (slides && at(beam.cell) != '!' && beam.cell != goal_) {
        if (is_ray && choices_.ray >= Ray::stops_at_cell && !table_.admit(beam, before)) return;
        continue;
      }
      if (choices_.ray == Ray::marks_sites && beam.cell != goal_) table_.admit(beam, beam.way);
      const bool gained = land(beam, before);
      if (!is_ray || beam.cell == goal_ || (!gained && needs_gain)) return;
    }
  }

  // Says whether anything was queued.
  bool land(Beam beam, Way before) {
    if (choices_.when == When::arrived && !table_.admit(beam, before)) return false;
    return turns_first() || beam.cell == goal_ ? offer(beam, before) : branch(beam);
  }

  bool branch(Beam beam) {
    const bool at_site = at(beam.cell) == '!';
    const bool ray_goes_on = at_site && choices_.move >= Move::ray_then_turn;
    const bool shielded =
        choices_.slip == Slip::straight_shields_turns || choices_.slip == Slip::turns_overwrite;
    if (at_site && shielded && !table_.is_news(turns_first() ? stepped(beam) : beam)) {
      return false;
    }
    bool gained = false;
    for (const Way way : branches_[std::size_t(beam.way)]) {
      const bool turns = way != beam.way;
      if (turns ? !at_site : ray_goes_on) continue;
      const Beam next = {beam.cell, way, beam.cost + int(turns)};
      if (!turns_first() || (turns && choices_.move == Move::turn_in_place)) {
        gained |= offer(next, beam.way);
      } else {
        travel(next, beam.way);
      }
    }
    return gained;
  }

  bool offer(Beam beam, Way before) {
    if (stopped_ || (choices_.when == When::queued && !table_.admit(beam, before))) return false;
    if (beam.cell == goal_ && choices_.stop == Stop::first_queued) arrive(beam);
    ++queued_;
    waiting_.add(beam, beam.way == before);
    return true;
  }

  void arrive(Beam beam) {
    if (!answer_ || choices_.stop == Stop::last || beam.cost < *answer_) answer_ = beam.cost;
    stopped_ = choices_.stop == Stop::first_queued || choices_.stop == Stop::first_taken;
  }

  const House& house_;
  const Choices& choices_;
  std::vector<Pop>* log_;
  int budget_, queued_ = 0;
  int start_ = house_.doors[choices_.from_last_door ? 1 : 0];
  int goal_ = house_.doors[choices_.from_last_door ? 0 : 1];
  std::array<std::array<Way, 3>, 4> branches_{};
  Waiting waiting_{choices_};
  Table table_{house_, choices_};
  Answer answer_;
  bool stopped_ = false;
};

template <class Choice>
Choice any_up_to(Choice last, support::Random& random) {
  return Choice(random.below(int(last) + 1));
}

}  // namespace

Choices random_choices(support::Random& random) {
  Choices choices;
  choices.queue = any_up_to(Queue::appended_heap, random);
  choices.move = any_up_to(Move::turn_then_ray, random);
  choices.ray = any_up_to(Ray::stops_at_cell, random);
  choices.key = any_up_to(Key::state_and_cost, random);
  choices.memory = any_up_to(Memory::lower_or_equal_cost, random);
  choices.when = any_up_to(When::arrived, random);
  if (random.below(3) != 0) choices.slip = any_up_to(Slip::uses_old_cost, random);
  choices.stop = any_up_to(Stop::last, random);
  choices.order = any_up_to(Order::listed, random);
  choices.straight_first = random.below(2) == 0;
  choices.ways = support::shuffled_ways(random);
  choices.from_last_door = random.below(2) == 0;
  return choices;
}

House::House(const Grid& grid) : strides{-(grid.size() + 2), 1, grid.size() + 2, -1}, doors{} {
  std::size_t found = 0;
  for (int row = -1; row <= grid.size(); ++row) {
    for (int column = -1; column <= grid.size(); ++column) {
      const char cell = grid[{row, column}];
      if (cell == '#') doors.at(found++) = int(cells.size());
      cells.push_back(cell);
    }
  }
}

Attempt search(const House& house, const Choices& choices, int budget, std::vector<Pop>* log) {
  return Member(house, choices, budget, log).run();
}

bool Case::passes(const Choices& choices, int budget) const {
  const Attempt attempt = search(house, choices, budget);
  return !attempt.overran && attempt.answer == answer;
}

bool Case::defeats(const Choices& choices, int budget) const {
  const Attempt attempt = search(house, choices, budget);
  return !attempt.overran && attempt.answer != answer;
}

}  // namespace models
