// Judges one run of a solution, and puts the verdict into words.
#pragma once

#include <optional>
#include <string>

#include "process/process.hpp"
#include "support/grid.hpp"

namespace judge {

struct Failure {
  int expected;
  process::Result run;

  bool crashed() const;
  bool too_slow() const { return run.ending == process::Ending::out_of_time; }
  bool same_kind(const Failure& other) const;  // the same verdict, and the same signal or status
  std::string headline(process::Limits limits) const;
};

// Runs the command on a solvable board. nullopt means that it passed.
std::optional<Failure> try_board(const process::Command& command, const support::Grid& grid,
                                 process::Limits limits);

}  // namespace judge
