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
using Lines = std::vector<std::string>;
Lines lines_of(const std::string& text);
std::vector<std::string> words_of(const std::string& text);
std::string replaced(std::string text, const std::string& part, const std::string& with);  // each

// Lets tabs and printable UTF-8 through, and shows any other byte as \n, \r or \xHH.
std::string escaped(std::string_view text);

// Escaped, and cut between characters to about `most` bytes, with "..." for what is left out.
std::string start_of(std::string_view text, std::size_t most);
std::string both_ends_of(std::string_view text, std::size_t most);

std::string rounded(double number, int decimals);
std::string counted(std::size_t number, const std::string& noun);  // as "1 line" or "2 lines"

struct Room {
  std::size_t first, last, width;  // lines from each end, and bytes of each line
};
inline constexpr Room short_start = {20, 0, 200};

// A heading and the output in one piece, escaped, with a count of the lines that are left out, and
// of those that were `lost` before. Empty if there is no output.
std::string excerpt(const std::string& heading, const std::string& output, Room room = short_start,
                    std::size_t lost = 0);

// For escaped text, on a terminal, where a Korean syllable takes two columns.
std::size_t columns_of(const std::string& text);
std::string padded(const std::string& text, std::size_t columns);

// Sets a UTF-8 locale for the commands that follow. Java needs one for a Korean class name.
void use_utf8();

}  // namespace judge
