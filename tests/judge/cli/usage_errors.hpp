// What to type in place of a word that mirror-judge can't use.
#pragma once

#include <string>

namespace judge {

std::string why_not_judged(const std::string& path);  // for one file of several
std::string why_no_source(const std::string& word);   // for one that was given as a FILE
std::string advice_for(const std::string& program);  // for a COMMAND that can't start; may be empty

}  // namespace judge
