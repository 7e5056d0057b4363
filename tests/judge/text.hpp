// Makes text from a user's program safe to print.
#pragma once

#include <string>
#include <string_view>

namespace judge {

// Lets tabs and printable UTF-8 through, and shows any other byte as \n, \r or \xHH.
std::string escaped(std::string_view text);

// Escaped, and cut between characters to about `most` bytes, with "..." for what is left out.
std::string start_of(std::string_view text, std::size_t most);
std::string both_ends_of(std::string_view text, std::size_t most);

// For escaped text, on a terminal, where a Korean syllable takes two columns.
std::size_t columns_of(const std::string& text);
std::string padded(const std::string& text, std::size_t columns);

// Sets a UTF-8 locale for this process and its commands. Java needs one for a Korean class name.
void use_utf8();

}  // namespace judge
