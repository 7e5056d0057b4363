// What leads from a verdict to its cause. Each hint is empty unless its evidence is there.
#pragma once

#include <string>

#include "judge/checks/luck.hpp"
#include "judge/diagnose/diagnosis.hpp"

namespace judge {

std::string count_of_states(const Finding& finding);
std::string about_simplifying(const NamedBoard& first, const support::Grid& shown);
std::string about_size(const support::Grid& grid);
std::string about_doubts(const Outcome& outcome, const Finding& finding);
std::string about_limit(const Failure& failure, const Diagnosis& found, const Language& language,
                        process::Limits limits);
std::string about_output(const Failure& failure, const Diagnosis& found);
std::string about_log(const Diagnosis& found, const Solution& solution, const std::string& again);
std::string about_full_size(const Diagnosis& found);
std::string about_input(const Failure& failure, const Diagnosis& found, const Solution& solution);
std::string about_checks_that_prove_nothing(const Explanation& checks, const Source& source);
std::string about_checks(const Explanation& checks, const Source& source);
std::string about_bad_index(const Failure& failure, const Source& source);
std::string about_exception(const Failure& failure, const Diagnosis& found);

// With no line end.
std::string in_brief(const Blame& blame, std::size_t width);
std::string in_brief(const Doubt& doubt);

std::string lines_at_fault(const std::string& heading, const Blames& blames, const Source& source);

}  // namespace judge
