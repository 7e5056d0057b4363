#include "judge/text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <sstream>
#include <utility>

namespace judge {
namespace {

bool is_tail(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// Controls, and what is invisible or reorders text: a stray byte-order mark in an answer must show.
bool is_printable(char32_t c) {
  constexpr std::array<std::pair<char32_t, char32_t>, 12> hidden = {{{0x00, 0x08},
                                                                     {0x0A, 0x1F},
                                                                     {0x7F, 0x9F},
                                                                     {0xAD, 0xAD},
                                                                     {0x61C, 0x61C},
                                                                     {0x200B, 0x200F},
                                                                     {0x2028, 0x202E},
                                                                     {0x2060, 0x206F},
                                                                     {0xD800, 0xDFFF},
                                                                     {0xFEFF, 0xFEFF},
                                                                     {0xFFFE, 0xFFFF},
                                                                     {0xE0000, 0xE007F}}};
  const auto holds = [c](auto range) { return c >= range.first && c <= range.second; };
  return c <= 0x10FFFF && std::none_of(hidden.begin(), hidden.end(), holds);
}

// The length of the printable character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
  constexpr std::array<char32_t, 4> least = {0, 0x80, 0x800, 0x10000};  // or it is overlong
  char32_t c = static_cast<unsigned char>(text[0]);
  if (is_tail(text[0]) || c > 0xF4) return 0;
  const auto tails = std::size_t(c >= 0xC0) + std::size_t(c >= 0xE0) + std::size_t(c >= 0xF0);
  if (tails >= text.size()) return 0;
  if (tails > 0) c &= 0x3FU >> tails;
  for (const char byte : text.substr(1, tails)) {
    if (!is_tail(byte)) return 0;
    c = c << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  return c >= least[tails] && is_printable(c) ? tails + 1 : 0;
}

std::string escaped_byte(unsigned char byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  return {'\\', 'x', digits[byte / 16], digits[byte % 16]};
}

// The start of the character that holds this byte.
std::size_t boundary(std::string_view text, std::size_t at) {
  for (int back = 0; back < 3 && at > 0 && is_tail(text[at]); ++back) --at;
  return at;
}

}  // namespace

bool is_wide(char c) { return static_cast<unsigned char>(c) > 0x7F; }
bool is_in_name(char c) { return is_wide(c) || std::isalnum(c) != 0 || c == '_' || c == '$'; }

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

std::string after(const std::string& text, const std::string& mark, const char* end) {
  if (!contains(text, mark)) return "";
  const std::size_t start = text.find(mark) + mark.size();
  return text.substr(start, text.find(end, start) - start);
}

std::string trimmed(const std::string& text) {
  constexpr const char* whitespace = " \t\n\v\f\r";
  const std::size_t first = text.find_first_not_of(whitespace);
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(whitespace) + 1 - first);
}

std::vector<std::string> lines_of(const std::string& text) {
  std::istringstream in(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

std::string replaced(std::string text, const std::string& part, const std::string& with) {
  for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos; at += with.size())
    text.replace(at, part.size(), with);
  return text;
}

std::string escaped(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    shown += length > 0 ? std::string(text.substr(0, length))
                        : escaped_byte(static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown;
}

std::string start_of(std::string_view text, std::size_t most) {
  if (text.size() <= most) return escaped(text);
  return escaped(text.substr(0, boundary(text, most))) + "...";
}

std::string both_ends_of(std::string_view text, std::size_t most) {
  if (text.size() <= most) return escaped(text);
  return start_of(text, most / 2) + escaped(text.substr(boundary(text, text.size() - most / 2)));
}

std::string opening(const std::string& stream, const std::string& output) {
  const std::vector<std::string> lines = lines_of(output);
  std::string text = lines.empty() ? "" : stream + " starts:\n";
  for (std::size_t i = 0; i < std::min(lines.size(), first_lines); ++i) {
    text += "  " + start_of(lines[i], longest_line) + '\n';
  }
  return text + (lines.size() > first_lines ? "  ...\n" : "");
}

std::size_t columns_of(const std::string& text) {
  std::wstring wide(text.size() + 1, L'\0');
  std::mbstowcs(wide.data(), text.c_str(), text.size());
  std::size_t columns = 0;
  for (const wchar_t c : wide) columns += std::size_t(std::abs(wcwidth(c)));  // -1 if unknown
  return columns;
}

std::string padded(const std::string& text, std::size_t columns) {
  return text + std::string(columns - std::min(columns, columns_of(text)), ' ');
}

void use_utf8() {
#ifdef __APPLE__
  setenv("LC_ALL", "en_US.UTF-8", 1);
#else
  setenv("LC_ALL", "C.UTF-8", 1);
#endif
  std::setlocale(LC_CTYPE, "");
}

}  // namespace judge
