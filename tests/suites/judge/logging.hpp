// Members of the family, as users' programs with a print after each pop.
#pragma once

#include <string>
#include <vector>

#include "judge/diagnose/log_finding.hpp"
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

  std::vector<models::Pop> pops_on(const support::Grid& grid) const {
    std::vector<models::Pop> pops;
    search(models::House(grid), choices, 50'000, &pops);
    return pops;
  }
  judge::Printed run(const support::Grid& grid) const {
    const support::Answer answer = search(models::House(grid), choices, 50'000).answer;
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

}  // namespace logging
