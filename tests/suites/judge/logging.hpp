// Members of the family, as users' programs with a print after each pop.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "judge/base/text.hpp"
#include "judge/diagnose/read_log.hpp"
#include "judge/report/log_hints.hpp"
#include "models/family.hpp"

namespace logging {

using Format = std::string (*)(const models::Pop&);

inline std::string pop_line(int row, int column, int cost) {
  return "pop " + std::to_string(row) + ' ' + std::to_string(column) + ' ' + std::to_string(cost);
}
inline std::string as_asked(const models::Pop& pop) {
  return pop_line(pop.cell.row + 1, pop.cell.column + 1, pop.cost);
}

struct Program {
  models::Choices choices;
  Format format = as_asked;
  int slip = 0;                // what it adds to its answer
  bool starts_beside = false;  // it doesn't log the first pops of its door
  int base = 0;                // the cost that it logs for no mirrors
  support::Grid (*read)(const support::Grid&) = nullptr;   // the board as it takes it
  support::Position (*goal)(support::Position) = nullptr;  // the cell that it takes for that door

  models::House house_of(const support::Grid& grid) const {
    const support::Grid taken = read != nullptr ? read(grid) : grid;
    models::House house(taken);
    if (goal == nullptr) return house;
    const std::size_t other = choices.from_last_door ? 0 : 1;
    const auto [row, column] = goal(taken.find('#')[other]);
    house.doors[other] = (row + 1) * (taken.size() + 2) + column + 1;
    return house;
  }
  std::vector<models::Pop> pops_on(const support::Grid& grid) const {
    std::vector<models::Pop> pops;
    search(house_of(grid), choices, 50'000, &pops);
    return pops;
  }
  judge::Printed run(const support::Grid& grid) const {
    const support::Answer answer = search(house_of(grid), choices, 50'000).answer;
    judge::Printed printed = {answer.value_or(-1) + slip, ""};
    for (const models::Pop& pop : pops_on(grid)) {
      if (!starts_beside || pop.cost > 0 || !support::same(pop.cell, start_on(grid)))
        printed.log += format({pop.cell, pop.way, base + pop.cost}) + '\n';
    }
    return printed;
  }
  support::Position start_on(const support::Grid& grid) const {
    return grid.find('#')[choices.from_last_door ? 1 : 0];
  }
  judge::LogFinding finding_on(const support::Grid& grid) const {
    return judge::read_log(grid, run(grid), [this](const auto& simple) { return run(simple); });
  }
};

// Mistakes that leave every step right.
inline support::Grid without_walls(const support::Grid& grid) { return grid.replaced('*', '.'); }
inline support::Position swapped(support::Position cell) { return {cell.column, cell.row}; }
inline support::Position from_1(support::Position cell) { return {cell.row + 1, cell.column + 1}; }

inline Program reading(support::Grid (*read)(const support::Grid&), Program program) {
  program.read = read;
  return program;
}
inline Program aiming_at(support::Position (*goal)(support::Position), Program program) {
  program.goal = goal;
  return program;
}

// "1 1 0/1 2 0/" stands for two pops.
inline std::string log_from(const std::string& pops) {
  std::string log;
  for (const std::string& line : judge::lines_of(judge::replaced(pops, "/", "\n")))
    log += "pop " + line + '\n';
  return log;
}

inline std::string in_one_line(const judge::LogFinding& found) {
  return judge::replaced(in_words(found), "\n", " ");
}

inline testing::AssertionResult has(const std::string& text, const std::string& part) {
  return testing::AssertionResult(judge::contains(text, part)) << text;
}

}  // namespace logging
