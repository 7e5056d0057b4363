// What the name of a command tells about its language.
#pragma once

#include <string>

#include "process/process.hpp"

namespace judge {

// Baekjoon's limits for this problem, in the language of a program such as python3 or ./mine.py.
process::Limits limits_for(const std::string& program);

// What to type in place of a program that can't be started. Empty if nothing is known.
std::string advice_for(const std::string& program);

}  // namespace judge
