// A C or C++ source, built again with a sanitizer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/solution/run.hpp"
#include "judge/solution/solution.hpp"
#include "process/process.hpp"
#include "support/grid.hpp"

namespace judge {

// After a pass, one build has both sanitizers, since two would take half as long again. After a
// failure, each has its own, so that where ASan doesn't work, UBSan still does.
enum class Checks {
  both,       // ASan and UBSan, which prints no stacks, since they are slow
  light,      // that UBSan alone
  undefined,  // UBSan with stacks, and unset variables are filled with a pattern
  address,    // ASan
  warnings    // no program, but the compiler's warnings
};

inline constexpr process::Limits checked_limits = {4, 1024};  // for one board

// Starts to build at once, in a folder of its own, so that the judged program stays as it is.
class CheckedBuild {
 public:
  CheckedBuild(const Solution& judged, Checks checks);

  const std::string& trouble();  // waits for the build. Empty if it built, and else why not
  const std::string& message() const { return message_; }  // of the compiler, once built
  double cpu_seconds() const { return cpu_seconds_; }      // the same
  const Solution& solution() const { return copy_; }
  RunResult run(const support::Grid& grid, process::Limits limits) const {
    return Run(copy_, grid.text(), limits).finish();
  }

 private:
  void start_next();

  const Solution& judged_;
  Solution copy_;
  process::Limits limits_;
  std::vector<std::string> untried_;  // sets of flags
  std::optional<process::Job> job_;
  std::string trouble_, message_;
  double cpu_seconds_ = 0;
};

// For a checked run that didn't exit with 0.
bool asan_was_refused(const RunResult& run);  // the terabytes of addresses with which it starts
std::string why_unfinished(const RunResult& run, process::Limits limits);

}  // namespace judge
