// What leads from a verdict to its cause. Each hint is empty unless its evidence is there.
#pragma once

#include <string>

#include "judge/checks/luck.hpp"
#include "judge/diagnose/hint_evidence.hpp"

namespace judge {

std::string count_of_states(const ShrunkFailure& shrunk);
std::string about_simplifying(const NamedBoard& first, const support::Grid& shown);
std::string about_size(const support::Grid& grid);
std::string about_doubts(const Outcome& outcome, const ShrunkFailure& shrunk);
std::string about_limit(const FailedRun& failure, const HintEvidence& found,
                        const Language& language, process::Limits limits);
std::string about_output(const FailedRun& failure, const HintEvidence& found);
std::string about_log(const HintEvidence& found, const Solution& solution,
                      const std::string& again);
std::string about_the_code(const HintEvidence& found);  // its arrays' sizes, or what checks found
std::string about_input(const FailedRun& failure, const HintEvidence& found,
                        const Solution& solution);
std::string about_checks_that_prove_nothing(const CheckResults& checks, const Source& source);
std::string about_checks(const CheckResults& checks, const Source& source);
std::string about_bad_index(const FailedRun& failure, const Source& source);
std::string about_exception(const FailedRun& failure, const HintEvidence& found);

bool never_read_the_board(const FailedRun& failure, const HintEvidence& found);

// With no line end.
std::string in_brief(const LineAtFault& at_fault, std::size_t width);
std::string in_brief(const LuckWarning& warning);

std::string lines_at_fault(const std::string& heading, const LinesAtFault& causes,
                           const Source& source);

}  // namespace judge
