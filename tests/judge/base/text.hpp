// The few operations on strings that the standard library lacks.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Lines = std::vector<std::string>;

bool is_wide(char c);     // beyond ASCII
bool is_in_name(char c);  // of a variable or a class
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts);
bool starts_with(std::string_view text, std::string_view part);
// What follows the first `mark`, up to `end`. Empty if there is no mark.
std::string after(const std::string& text, const std::string& mark, const char* end = "\n");
std::string trimmed(const std::string& text);
Lines lines_of(const std::string& text);
std::vector<std::string> words_of(const std::string& text);
std::string replaced(std::string text, const std::string& part, const std::string& with);  // each
std::string counted(std::size_t number, const std::string& noun);  // as "1 line" or "2 lines"
std::string joined(const std::vector<std::string>& parts, const std::string& between);

}  // namespace judge
