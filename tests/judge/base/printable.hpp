// Makes a user's text safe to print, and fits it to a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace judge {

#ifdef __APPLE__
inline constexpr const char* utf8_locale = "en_US.UTF-8";
#else
inline constexpr const char* utf8_locale = "C.UTF-8";
#endif

// Lets tabs and printable UTF-8 through, and shows any other byte as \n, \r or \xHH.
std::string escaped(std::string_view text);

// Escaped, and cut between characters to about `most` bytes, with "..." for what is left out.
std::string start_of(std::string_view text, std::size_t most);
std::string both_ends_of(std::string_view text, std::size_t most);

std::string for_shell(const std::string& word);  // quoted if need be, for the user to type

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

}  // namespace judge
