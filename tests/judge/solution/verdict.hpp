// Judges one run of a solution, and puts the verdict into words.
#pragma once

#include "process/process.hpp"
#include "support/grid.hpp"

namespace judge {

// The first three are all reported as a wrong answer, but they have different causes.
enum class Kind { wrong_number, no_output, extra_output, crash, time_limit, memory_limit };

Kind kind_of(const process::Result& run);  // that failed
std::string verdict_of(Kind kind);
// For a run that didn't exit with 0: the limit, signal or status.
std::string ending_of(const process::Result& run, process::Limits limits);

struct Failure {
  int expected;
  process::Result run;

  Kind kind() const { return kind_of(run); }
  bool crashed() const { return kind() == Kind::crash; }
  bool too_slow() const { return kind() == Kind::time_limit; }
  bool over_a_limit() const { return too_slow() || kind() == Kind::memory_limit; }
  bool spun() const { return too_slow() && run.cpu_seconds > 0.8 * run.own_seconds(); }
  bool same_kind(const Failure& other) const;  // and the same signal or status, and exception
  std::string headline(process::Limits limits) const;
};

// The board is solvable. nullopt means that the run passed.
std::optional<Failure> failure_of(const process::Result& run, const support::Grid& grid);

}  // namespace judge
