#include "judge/cli/one_solution.hpp"

#include "judge/base/console.hpp"
#include "judge/base/text.hpp"
#include "judge/base/writing.hpp"
#include "judge/boards/saving.hpp"
#include "judge/series/investigate.hpp"

namespace judge {

bool report_failure(const Judgement& judged, const Solution& solution, const Options& options,
                    const std::optional<std::string>& save_as, const Writer& write) {
  if (judged.failed_build) {
    write(compile_error(*judged.failed_build, solution));
    return false;
  }
  const Outcome& outcome = judged.outcome;
  const process::Limits limits = options.terms(solution).limits;
  const ShrunkFailure shrunk = investigate(outcome, solution, limits);
  const bool saved = save_as && save(*save_as, shrunk.grid.text());

  std::string board_file;
  if (shrunk.grid.rows == outcome.board.grid.rows) board_file = outcome.board.path;
  if (saved && !is_stream(*save_as)) board_file = *save_as;
  write_report({outcome, shrunk, solution, limits, saved ? *save_as : "",
                options.command_to_judge(solution, board_file)},
               write);
  return saved;
}

int judge_one(Solution& solution, const Boards& boards, const Options& options) {
  print(options.seed_line());
  const Terms terms = options.terms(solution);
  const Judgement judged = judge_solution(solution, boards, terms);
  for (const Note& note : judged.notes) tell(note.text);
  if (judged.outcome.failure && is_worth_shrinking(judged.outcome)) {
    tell("found a failure on " + judged.outcome.board.name +
         "; shrinking it (Ctrl-C reports it now)");
  }
  if (!judged.passed()) {
    report_failure(judged, solution, options, options.save, print);
    return 1;
  }
  if (!print(pass_report(judged.outcome))) return 2;
  tell(closeness(judged.outcome, solution.language(), terms.limits));
  if (judged.outcome.boards == 1) {
    Options usual = options;
    usual.board_words.clear();
    tell("one board is no proof, and the others weren't tried. To try them: " +
         usual.command_to_judge(solution, ""));
  }
  if (judged.warning) {
    for (const std::string& line : lines_of(luck_warning(*judged.warning, solution.source())))
      tell(line);
  }
  return 0;
}

}  // namespace judge
