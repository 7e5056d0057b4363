// A student's search with a print after each pop, and one mistake in a known part of it.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

#include "suites/judge/logging.hpp"

namespace logging {

enum class Mistake {
  none,
  loses_the_last_column,
  reads_one_row_late,
  one_door_a_row,
  goal_as_x_and_y,
  three_ways_out,
  first_open_side_only,
  cannot_move_north,
  right_turns_only,
  first_open_turn_only,
  a_turn_keeps_its_way,  // in the style turn_then_step
  passing_west_costs_1,  // the same
  a_turn_may_cost_3,
  a_turn_may_be_free,
  one_mark_a_cell,
  marks_when_queued,
  infinity_is_4,
  answer_starts_at_3,
  plain_queue,
  loses_row_0,
  loses_the_last_row,
  no_walls,
  door_is_a_wall,
  goal_is_the_corner,
  goal_is_any_door,
  answer_plus_1,
  minus_1_for_0
};

enum class Style { step_then_turn, turn_then_step, rays };

struct Student {
  Mistake mistake = Mistake::none;
  Style style = Style::step_then_turn;
  bool from_last_door = false;
  bool stops_at_the_goal = true;
  int for_no_route = -1;

  judge::Printed run(const support::Grid& grid) const;
  judge::LogFinding finding_on(const support::Grid& grid) const {
    return judge::read_log(grid, run(grid), [this](const auto& other) { return run(other); });
  }
};

class StudentsRun {
 public:
  StudentsRun(const Student& student, const support::Grid& grid)
      : student_(student), grid_(read(grid)) {
    std::vector<Position> doors = find_doors();
    if (student.from_last_door) std::swap(doors[0], doors[1]);
    start_ = doors[0];
    goal_ = doors[1];
    if (has(Mistake::goal_as_x_and_y)) goal_ = swapped(goal_);
    if (has(Mistake::goal_is_the_corner)) goal_ = {grid.size() - 1, grid.size() - 1};
  }

  judge::Printed finish() {
    leave_the_door();
    judge::Printed printed;
    std::optional<int> best;
    while (!queue_.empty() &&
           !(best && (student_.stops_at_the_goal || has(Mistake::plain_queue)))) {
      const models::Pop now = queue_.front();
      queue_.pop_front();
      printed.log += as_asked(now) + '\n';
      if (is_goal(now.cell)) {
        best = std::min(best.value_or(now.cost), now.cost);
      } else {
        go_on(now);
      }
    }
    printed.answer = best ? as_printed(*best) : student_.for_no_route;
    return printed;
  }

 private:
  using Position = support::Position;
  using Way = support::Way;

  bool has(Mistake mistake) const { return student_.mistake == mistake; }

  support::Grid read(support::Grid grid) const {
    if (has(Mistake::loses_the_last_column)) {
      for (std::string& row : grid.rows) row.back() = '*';
    }
    if (has(Mistake::reads_one_row_late)) {
      std::rotate(grid.rows.begin(), grid.rows.end() - 1, grid.rows.end());
      grid.rows.front().assign(grid.rows.size(), '*');
    }
    return grid;
  }

  // One that isn't found stays at row 0, column 0.
  std::vector<Position> find_doors() const {
    std::vector<Position> doors = grid_.find('#');
    if (has(Mistake::one_door_a_row) && doors[0].row == doors[1].row) doors.pop_back();
    doors.resize(2, {0, 0});
    return doors;
  }

  bool is_goal(Position cell) const {
    return has(Mistake::goal_is_any_door) ? grid_[cell] == '#' : support::same(cell, goal_);
  }

  bool is_open(Position cell) const {
    if (has(Mistake::loses_row_0) && cell.row == 0) return false;
    if (has(Mistake::loses_the_last_row) && cell.row == grid_.size() - 1) return false;
    if (has(Mistake::door_is_a_wall) && grid_[cell] == '#') return false;
    return has(Mistake::no_walls) ? grid_.contains(cell) : grid_[cell] != '*';
  }

  void leave_the_door() {
    for (const Way way : support::ways) {
      if (has(Mistake::three_ways_out) && way == Way::west) continue;
      if (has(Mistake::first_open_side_only) && (!queue_.empty() || !is_open(ahead(start_, way))))
        continue;
      queue_.push_back({start_, way, 0});
    }
  }

  void go_on(const models::Pop& now) {
    if (student_.style == Style::turn_then_step) {
      for (const models::Pop& turn : turns_of(now)) {
        std::optional<models::Pop> next = stepped(turn);
        if (next && has(Mistake::a_turn_keeps_its_way)) next->way = now.way;
        if (next) push(*next, false);
      }
      std::optional<models::Pop> next = stepped(now);
      const bool pays =
          has(Mistake::passing_west_costs_1) && now.way == Way::west && grid_[now.cell] == '!';
      if (next) push({next->cell, next->way, next->cost + int(pays)}, !pays);
      return;
    }
    const bool by_rays = student_.style == Style::rays;
    for (auto next = stepped(now); next; next = by_rays ? stepped(*next) : std::nullopt) {
      if (!by_rays || is_goal(next->cell)) push(*next, true);
      for (const models::Pop& turn : turns_of(*next)) push(turn, false);
    }
  }

  std::optional<models::Pop> stepped(models::Pop state) const {
    if (has(Mistake::cannot_move_north) && state.way == Way::north) return std::nullopt;
    state.cell = ahead(state.cell, state.way);
    return is_open(state.cell) ? std::optional(state) : std::nullopt;
  }

  std::vector<models::Pop> turns_of(const models::Pop& state) const {
    std::vector<models::Pop> turns;
    if (grid_[state.cell] != '!') return turns;
    for (const int side : {1, 3}) {
      const Way way = turned(state.way, side);
      if (has(Mistake::right_turns_only) && side == 3) continue;
      if (has(Mistake::first_open_turn_only) &&
          (!turns.empty() || !is_open(ahead(state.cell, way))))
        continue;
      int price = has(Mistake::a_turn_may_cost_3) ? std::abs(int(way) - int(state.way)) : 1;
      if (has(Mistake::a_turn_may_be_free) && way == Way::north) price = 0;
      turns.push_back({state.cell, way, state.cost + price});
    }
    return turns;
  }

  void push(const models::Pop& state, bool is_free) {
    const bool by_cell =
        has(Mistake::one_mark_a_cell) && (is_free || student_.style != Style::step_then_turn);
    const auto key = std::tuple(state.cell.row, state.cell.column, by_cell ? -1 : int(state.way));
    int& known = costs_.try_emplace(key, has(Mistake::infinity_is_4) ? 4 : 9999).first->second;
    if (state.cost >= known) return;
    known = has(Mistake::marks_when_queued) ? 0 : state.cost;
    is_free && !has(Mistake::plain_queue) ? queue_.push_front(state) : queue_.push_back(state);
  }

  int as_printed(int best) const {
    if (has(Mistake::answer_starts_at_3)) return std::min(best, 3);
    if (has(Mistake::minus_1_for_0) && best == 0) return -1;
    return best + int(has(Mistake::answer_plus_1));
  }

  const Student& student_;
  const support::Grid grid_;
  Position start_ = {}, goal_ = {};
  std::deque<models::Pop> queue_;
  std::map<std::tuple<int, int, int>, int> costs_;
};

inline judge::Printed Student::run(const support::Grid& grid) const {
  return StudentsRun(*this, grid).finish();
}

}  // namespace logging
