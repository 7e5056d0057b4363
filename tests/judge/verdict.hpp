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
  bool spun() const { return too_slow() && run.cpu_seconds > 0.8 * run.own_seconds(); }
  bool same_kind(const Failure& other) const;  // in its verdict, signal or status, and exception
  std::string headline(process::Limits limits) const;
};

bool answered(const process::Result& run, int answer);  // printed just that, and ended well

// The board is solvable. nullopt means that the run passed.
std::optional<Failure> failure_of(const process::Result& run, const support::Grid& grid);

}  // namespace judge
