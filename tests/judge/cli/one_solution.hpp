// Judges a single FILE or a COMMAND, and prints the whole report.
#pragma once

#include <optional>
#include <string>

#include "judge/boards/boards.hpp"
#include "judge/cli/options.hpp"
#include "judge/judgement/judgement.hpp"
#include "judge/report/report.hpp"

namespace judge {

int judge_one(Solution& solution, const Boards& boards, const Options& options);  // the exit status

// Shrinks a failure, saves its board if `save_as` is given, and gives `write` the report. Says
// whether a board was saved.
bool report_failure(const Judgement& judged, const Solution& solution, const Options& options,
                    const std::optional<std::string>& save_as, const Writer& write);

}  // namespace judge
