// What leads from a verdict to its cause. Each hint is empty unless its evidence is there.
#pragma once

#include "judge/diagnose/diagnosis.hpp"

namespace judge {

std::string tables_of_costs(const Finding& finding, const Diagnosis& found);
std::string about_doubts(const Finding& finding);
std::string about_limit(const Finding& finding, const Diagnosis& found, const Language& language);
std::string about_answer(const Finding& finding, const Diagnosis& found);
std::string about_input(const Failure& failure, const Diagnosis& found, const Solution& solution);
std::string about_checks(const Explanation& checks, const Source& source);
std::string lines_at_fault(const std::string& heading, const Blames& blames, const Source& source);

}  // namespace judge
