// A search's pops, laid on its board beside the light that they should follow.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "judge/diagnose/pops.hpp"
#include "support/grid.hpp"

namespace judge {

// From the next cell on, to the wall.
std::vector<support::Position> beam(const support::Grid& grid, support::Position from,
                                    support::Way way);

// Some programs count from 1, or from -1. That base is taken off here, so every cost counts from 0.
class Log {
 public:
  using Key = std::tuple<int, int, int>;  // a pop's row, column and cost

  Log(const support::Grid& board, Pops all, support::Position door, int cost_at_door);

  Log with(Pops others) const;  // those of another run, from the same door

  const support::Grid& grid;
  const Pops pops;
  const support::Position start, goal;
  const int base;

  support::Answer least_cost(support::Position cell) const { return at(cell, from_start_); }
  support::Answer mirrors_to_goal(support::Position cell) const { return at(cell, from_goal_); }
  int right_cost() const { return least_cost(goal).value(); }
  bool is_a_right_turn(support::Position cell, int cost) const;  // for light of that cost
  bool starts_from_last_door() const { return support::same(start, grid.find('#')[1]); }

  const std::vector<std::size_t>& places_of(support::Position cell, int cost) const;  // in pops
  bool has(support::Position cell, int cost) const { return !places_of(cell, cost).empty(); }
  bool has(const Pop& pop) const { return has(pop.cell, pop.cost); }
  bool has(support::Position cell) const { return cheapest(cell).has_value(); }
  std::optional<Pop> cheapest(support::Position cell, std::optional<int> above = {}) const;
  std::vector<Key> on_the_way() const;  // the pops, but for those of walls and of the goal

 private:
  using Light = std::vector<std::vector<support::Answer>>;  // the fewest mirrors to each cell
  support::Answer at(support::Position cell, const Light& light) const;

  Light from_start_, from_goal_;
  std::map<Key, std::vector<std::size_t>> places_;
};

}  // namespace judge
