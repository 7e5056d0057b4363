// Takes apart text from a user's program, and makes it safe to print.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

bool is_wide(char c);     // beyond ASCII
bool is_in_name(char c);  // of a variable or a class
bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, std::initializer_list<const char*> parts);
// What follows the first `mark`, up to `end`. Empty if there is no mark.
std::string after(const std::string& text, const std::string& mark, const char* end = "\n");
std::string trimmed(const std::string& text);
std::vector<std::string> lines_of(const std::string& text);
std::string replaced(std::string text, const std::string& part, const std::string& with);  // each

// Lets tabs and printable UTF-8 through, and shows any other byte as \n, \r or \xHH.
std::string escaped(std::string_view text);

// Escaped, and cut between characters to about `most` bytes, with "..." for what is left out.
std::string start_of(std::string_view text, std::size_t most);
std::string both_ends_of(std::string_view text, std::size_t most);

// "STREAM starts:" and the first lines of its output, escaped. Empty if there are none.
inline constexpr std::size_t first_lines = 20, longest_line = 200;
std::string opening(const std::string& stream, const std::string& output);

// For escaped text, on a terminal, where a Korean syllable takes two columns.
std::size_t columns_of(const std::string& text);
std::string padded(const std::string& text, std::size_t columns);

// Sets a UTF-8 locale for this process and its commands. Java needs one for a Korean class name.
void use_utf8();

}  // namespace judge
