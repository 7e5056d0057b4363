// Judges one run of a solution, and puts the verdict into words.
#pragma once

#include <optional>
#include <string>

#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/run.hpp"
#include "process/process.hpp"
#include "support/grid.hpp"

namespace judge {

// The first three are all reported as a wrong answer, but they have different causes.
enum class FailureKind {
  wrong_number,
  no_output,
  extra_output,
  crash,
  time_limit,
  memory_limit,
  bad_index
};

FailureKind kind_of(const process::Result& run);  // that failed
std::string verdict_of(FailureKind kind);
// For a run that didn't exit with 0: the limit, signal or status.
std::string ending_of(const process::Result& run, process::Limits limits);

struct FailedRun {
  int expected;
  RunResult run;
  std::optional<LineAtFault> bad_index = {};  // that a run with checks confirmed

  FailureKind kind() const { return bad_index ? FailureKind::bad_index : kind_of(run); }
  bool crashed() const { return kind() == FailureKind::crash; }
  bool too_slow() const { return kind() == FailureKind::time_limit; }
  bool over_a_limit() const { return too_slow() || kind() == FailureKind::memory_limit; }
  // If not, a smaller board or a right route would tell nothing of the cause.
  bool lies_in_the_route() const { return !over_a_limit() && !bad_index; }
  bool same_kind(const FailedRun& other) const;  // and the same signal or status, and exception
  // A busy machine can break a limit, or deny a run memory or threads. It can't change a number.
  bool may_come_of_load() const;
  std::string what_was_seen(process::Limits limits) const;
  std::string headline(process::Limits limits) const;  // the verdict, and that
};

// The board is solvable. nullopt means that the run passed.
std::optional<FailedRun> failure_of(const RunResult& run, const support::Grid& grid);

}  // namespace judge
