// The headers that a build with checks finds ahead of the library's own.
#pragma once

#include <map>
#include <string>

namespace judge {

// The function that ends a checked run which takes an element from an empty container.
inline constexpr const char* empty_container_frame = "__judge_empty_container";

std::map<std::string, std::string> checking_headers();  // by name

}  // namespace judge
