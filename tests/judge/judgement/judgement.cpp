#include "judge/judgement/judgement.hpp"

#include <utility>

#include "judge/base/console.hpp"
#include "judge/base/printable.hpp"
#include "judge/solution/toolchain_check.hpp"
#include "process/stopping.hpp"

namespace judge {

Judgement judge_solution(Solution& solution, const Boards& boards, Terms terms) {
  Judgement judged;
  if (!solution.runs_here()) {
    show_progress("building " + escaped(solution.source().path));
    judged.failed_build = solution.build();
  }
  if (judged.failed_build) {
    check_tools(solution.language());
    return judged;
  }
  if (const std::optional<Note> note = solution.note()) judged.notes.push_back(*note);

  std::optional<LuckCheck> luck_check;
  if (solution.has_checks()) luck_check.emplace(solution);
  Outcome& outcome = judged.outcome = run_series(solution, boards, terms);
  if (!outcome.disturbed.empty()) {
    terms.jobs = 1;
    judged.notes.push_back({"a run on " + outcome.disturbed +
                            " failed beside others, but not alone, so the boards were judged "
                            "again one at a time"});
  }
  if (outcome.failure) {
    if (outcome.place == 0 && !solution.runs_here()) check_tools(solution.language());
    return judged;
  }

  if (luck_check) {
    show_progress("checking that the pass was no luck");
    Luck luck = luck_check->run(boards.unseeded(), terms);
    if (luck.bad_index) outcome = std::move(*luck.bad_index);
    judged.warning = std::move(luck.warning);
    if (!luck.trouble.empty())
      judged.notes.push_back({"the checks " + luck.trouble + "; the pass stands"});
  }
  process::throw_if_stopped();
  return judged;
}

}  // namespace judge
