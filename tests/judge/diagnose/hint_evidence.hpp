// Gathers the evidence on which hints rest. It has no part in the verdict.
#pragma once

#include <optional>
#include <string>

#include "judge/checks/check_results.hpp"
#include "judge/diagnose/log_finding.hpp"
#include "judge/series/investigate.hpp"
#include "judge/solution/line_at_fault.hpp"
#include "judge/solution/solution.hpp"

namespace judge {

struct HintEvidence {
  Source source;                      // for a COMMAND, the one that its words name, if any
  std::optional<LineAtFault> thrown;  // an exception that it printed
  bool unread = false;                // it read nothing from stdin
  std::string answer_file;            // where it wrote a number, in place of stdout
  CheckResults checks;
  bool fails_only_at_full_size = false;
  std::optional<LogFinding> log;  // if nothing above explains a wrong answer
};

bool has_the_right_value(const FailedRun& failure);  // in a wrong form, such as 2.0

// It may run the solution once more.
bool leaves_stdin_unread(const ShrunkFailure& shrunk, const Solution& solution,
                         process::Limits limits);

// It may run and build the solution again, which takes seconds.
HintEvidence gather_evidence(const ShrunkFailure& shrunk, const Solution& solution,
                             process::Limits limits);

}  // namespace judge
