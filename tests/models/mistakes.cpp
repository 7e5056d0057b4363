#include "models/mistakes.hpp"

#include <algorithm>

#include "models/revisiting.hpp"
#include "models/wrong_rules.hpp"

namespace models {
namespace {

using support::Position;

constexpr int a_million = 1'000'000;  // a hundred times the states of Baekjoon's largest board

Solution with(const Choices& choices) {
  return [choices](const Grid& grid) { return search(House(grid), choices, a_million).answer; };
}

Solution with(WrongRule wrong_rule) {
  return [wrong_rule](const Grid& grid) { return search_with(wrong_rule, grid).answer; };
}

Solution misreading(char cell, char as) {
  return [=](const Grid& grid) { return grid.replaced(cell, as).solve(); };
}

Solution with_infinity(int infinity) {
  return [=](const Grid& grid) { return std::min(grid.solve().value_or(infinity), infinity); };
}

// A right search that can enter only rows and columns `first` to `last`.
Answer within(Grid grid, int first, int last) {
  for (int row = 0; row < grid.size(); ++row) {
    for (int column = 0; column < grid.size(); ++column) {
      if (std::min(row, column) < first || std::max(row, column) > last)
        grid.set({row, column}, '*');
    }
  }
  return grid.find('#').size() == 2 ? grid.solve() : std::nullopt;
}

Answer without_first_line(const Grid& grid) { return within(grid, 1, grid.size()); }
Answer without_last_line(const Grid& grid) { return within(grid, 0, grid.size() - 2); }
Answer array_of_50_from_1(const Grid& grid) { return within(grid, 0, 48); }

Answer doors_on_border(const Grid& grid) {
  for (const auto [row, column] : grid.find('#')) {
    if (std::min(row, column) > 0 && std::max(row, column) < grid.size() - 1) return std::nullopt;
  }
  return grid.solve();
}

Answer one_door_per_row(const Grid& grid) {
  const std::vector<Position> doors = grid.find('#');
  return doors[0].row == doors[1].row ? std::nullopt : grid.solve();
}

Answer doors_transposed(const Grid& grid) {
  Grid misread = grid.replaced('#', '.');
  for (const auto [row, column] : grid.find('#')) misread.set({column, row}, '#');
  return misread.solve();
}

Answer zero_means_unreached(const Grid& grid) {
  const Answer answer = grid.solve();
  return answer == 0 ? std::nullopt : answer;
}

Answer cost_in_a_byte(const Grid& grid) {
  const Answer answer = grid.solve();
  return answer ? Answer(*answer % 256) : std::nullopt;
}

// Follows every path that repeats no state, while the budget lasts.
void backtrack(const Grid& grid, Position at, Way way, std::vector<bool>& on_path, int& budget) {
  at = ahead(at, way);
  if (grid[at] == '*' || grid[at] == '#' || --budget <= 0) return;
  const int state = (at.row * grid.size() + at.column) * 4 + int(way);
  if (on_path[std::size_t(state)]) return;
  on_path[std::size_t(state)] = true;
  for (const char choice : std::string_view(grid[at] == '!' ? "./\\" : ".")) {
    backtrack(grid, at, bounce(way, choice), on_path, budget);
  }
  on_path[std::size_t(state)] = false;
}

bool backtracking_overruns(const Grid& grid) {
  std::vector<bool> on_path(4 * grid.rows.size() * grid.rows.size());
  int budget = a_million;
  for (const Way way : support::ways) backtrack(grid, grid.find('#')[0], way, on_path, budget);
  return budget <= 0;
}

std::function<bool(const Grid&)> queues_more_than(int budget, const Choices& choices) {
  return [=](const Grid& grid) { return search(House(grid), choices, budget).overran; };
}

Choices careless(Turn turn, Mark mark = Mark::nothing, Ray ray = Ray::stops_at_empty,
                 Order order = Order::careless_last) {
  return member(Queue::fifo, Move::ray_then_turn, Memory::visited, Stop::first_queued, turn, mark,
                ray, order);
}

bool deeper_than_1000_calls(const Grid& grid) {
  return search_with(WrongRule::none, grid).steps > 1000;
}

}  // namespace

const std::vector<Mistake>& mistakes() {
  static const std::vector<Mistake> all = {
      {"skips_first_cell", "adjacent-doors", with(WrongRule::skips_first_cell)},
      {"without_first_line", "smallest-board-uses-its-edges", without_first_line},
      {"without_last_line", "smallest-board-uses-its-edges", without_last_line},
      {"zero_means_unreached", "doors-in-one-row-need-no-mirror", zero_means_unreached},
      {"one_door_per_row", "doors-in-one-row-need-no-mirror", one_door_per_row},
      {"always_turns", "a-site-may-stay-empty", with(WrongRule::always_turns)},
      {"turns_anywhere", "mirrors-stand-only-on-sites", misreading('.', '!')},
      {"through_walls", "walls-stop-light", misreading('*', '.')},
      {"wraps_round", "edges-do-not-wrap", with(WrongRule::wraps_round)},
      {"doors_transposed", "rows-are-not-columns", doors_transposed},
      {"first_arrival", "first-arrival-is-not-cheapest",
       with(member(Queue::fifo, Stop::first_queued))},
      {"last_arrival", "cheapest-of-all-arrivals", with(member(Stop::last))},
      {"cost_per_cell", "cost-per-direction", with(member(Key::cell, When::arrived))},
      {"visited_per_cell", "visited-per-direction",
       with(from_last_door(
           member(Queue::fifo, Key::cell, Memory::visited, When::arrived, support::ways)))},
      {"stale_cost", "stored-cost-is-queued-cost", with(member(Slip::stores_old_cost))},
      {"overwrites_from_last_door", "overwritten-cost-a",
       with(from_last_door(member(Slip::turns_overwrite, Stop::first_taken, support::ways)))},
      {"overwrites_trying_up_and_down_first", "overwritten-cost-b",
       with(member(Slip::turns_overwrite, Stop::first_taken,
                   std::array{Way::north, Way::south, Way::west, Way::east}))},
      {"overwrites_from_first_door", "overwritten-cost-c",
       with(member(Slip::turns_overwrite, Stop::first_taken))},
      {"visited_when_queued", "passing-beats-turning", with(member(Memory::visited))},
      {"ray_stops_at_seen_site", "passing-beats-turning",
       with(member(Queue::fifo, Move::turn_then_ray, Ray::stops_at_site, Key::cell, Memory::visited,
                   Stop::first_taken))},
      {"appended_heap", "fewest-mirrors-not-fewest-steps",
       with(member(Queue::appended_heap, Memory::visited, Stop::first_taken))},
      {"turn_in_place_fifo", "fewest-mirrors-not-fewest-steps",
       with(member(Queue::fifo, Move::turn_in_place, Stop::first_taken))},
      {"bounces_back", "no-return-to-first-door", with(WrongRule::bounces_back)},
      {"either_door", "no-loop-to-first-door", with(WrongRule::either_door)},
      {"fewest_steps", "fewest-mirrors-not-fewest-steps", with(WrongRule::fewest_steps)},
      {"avoids_own_trail", "beam-crosses-itself", with(WrongRule::avoids_own_trail)},
      {"doors_on_border", "doors-inside-the-house", doors_on_border},
      {"first_open_way_only", "every-way-out-of-the-door", with(WrongRule::first_open_way_only)},
      {"slash_only", "both-tilts-and-both-turns", with(WrongRule::slash_only)},
      {"right_turns_only", "both-tilts-and-both-turns", with(WrongRule::right_turns_only)},
      {"infinity_500", "answer-above-500", with_infinity(500), true},
      {"cost_in_a_byte", "answer-above-500", cost_in_a_byte, true},
      {"infinity_1000", "answer-above-1500", with_infinity(1000), true},
      {"array_of_50_from_1", "row-and-column-50", array_of_50_from_1, true},
  };
  return all;
}

std::vector<Choices> careless_searches() {
  std::vector<Choices> all;
  for (int turn = int(Turn::left); turn <= int(Turn::west_north); ++turn) {
    for (const Mark mark : {Mark::other_turn, Mark::straight_on, Mark::way_back, Mark::nothing}) {
      for (const Ray ray : {Ray::passes, Ray::stops_at_empty, Ray::marks_sites}) {
        for (const Order order : {Order::careless_first, Order::careless_last}) {
          const Choices choices = careless(Turn(turn), mark, ray, order);
          all.insert(all.end(), {choices, from_last_door(choices)});
        }
      }
    }
  }
  return all;
}

const std::vector<Waste>& wastes() {
  static const std::vector<Waste> all = {
      {"ring-of-sites", queues_more_than(100'000, member(Key::state_and_cost))},
      {"too-many-placements", backtracking_overruns},
      {"queue-of-20000-overflows", queues_more_than(20'000, requeues_ties())},
      {"ties-are-not-requeued", queues_more_than(a_million, requeues_ties())},
      {"ties-explode", queues_more_than(a_million, requeues_ties())},
      {"route-of-over-1000-steps", deeper_than_1000_calls},
      {"sites-everywhere", backtracking_overruns},
      {"no-visited-marks", queues_more_than(a_million, member(Memory::nothing, Stop::first_taken))},
      {"tiles-multiply-ties", queues_more_than(a_million, cheap_turn_ties())},
      {"tiles-multiply-turns", queues_more_than(a_million, turn_under_old_axis())},
      {"one-handed-marks", queues_more_than(a_million, one_handed(Slip::left_marks_right))},
      {"spiral-of-sites-a", queues_more_than(a_million, careless(Turn::left))},
      {"spiral-of-sites-b", queues_more_than(a_million, careless(Turn::right))},
      {"tiles-multiply-headings",
       queues_more_than(a_million, careless(Turn::south_west, Mark::way_back))},
      {"tiles-multiply-tilts", queues_more_than(a_million, careless(Turn::slash))},
  };
  return all;
}

}  // namespace models
