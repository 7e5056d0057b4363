// What to type in place of a word that mirror-judge can't use.
#pragma once

#include <string>

namespace judge {

std::string why_not_found(const std::string& word);  // for one that names no file or folder
std::string why_no_source(const std::string& file);  // for one of no known language
std::string advice_for(const std::string& program);  // for a COMMAND that can't start; may be empty

}  // namespace judge
