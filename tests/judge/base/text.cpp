#include "judge/base/text.hpp"

#include <algorithm>
#include <cctype>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <iomanip>
#include <iterator>
#include <sstream>

namespace judge {
namespace {

#ifdef __APPLE__
constexpr const char* utf8_locale = "en_US.UTF-8";
#else
constexpr const char* utf8_locale = "C.UTF-8";
#endif
[[maybe_unused]] const char* const own_locale = std::setlocale(LC_CTYPE, utf8_locale);

bool is_tail(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

// Controls, and what is invisible or reorders text: a stray byte-order mark in an answer must show.
bool is_hidden(wchar_t c) {
  const auto in = [c](wchar_t first, wchar_t last) { return c >= first && c <= last; };
  return in(0x00, 0x08) || in(0x0A, 0x1F) || in(0x7F, 0x9F) || c == 0xAD || c == 0x61C ||
         in(0x200B, 0x200F) || in(0x2028, 0x202E) || in(0x2060, 0x206F) || c == 0xFEFF ||
         in(0xFFFE, 0xFFFF) || in(0xE0000, 0xE007F) || c > 0x10FFFF;
}

// The length of the printable character that starts the text, or 0.
std::size_t printable_length(std::string_view text) {
  wchar_t c = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&c, text.data(), text.size(), &state);
  return length <= text.size() && !is_hidden(c) ? length : 0;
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

Lines lines_of(const std::string& text) {
  std::istringstream in(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(in, line);) lines.push_back(line);
  return lines;
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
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

std::string rounded(double number, int decimals) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(decimals) << number;
  return out.str();
}

std::string counted(std::size_t number, const std::string& noun) {
  return std::to_string(number) + ' ' + noun + (number == 1 ? "" : "s");
}

std::string excerpt(const std::string& heading, const std::string& output, Room room,
                    std::size_t lost) {
  const std::vector<std::string> lines = lines_of(output);
  const std::size_t gap = std::min(room.first, lines.size());
  const std::size_t end = lines.size() - std::min(room.last, lines.size() - gap);
  const auto cut = room.last == 0 ? start_of : both_ends_of;
  std::string text = lines.empty() ? "" : heading + ":\n";
  for (std::size_t i = 0; i < gap; ++i) text += "  " + cut(lines[i], room.width) + '\n';
  if (end + lost > gap) text += "  ... " + counted(end + lost - gap, "line") + " left out ...\n";
  for (std::size_t i = end; i < lines.size(); ++i) text += "  " + cut(lines[i], room.width) + '\n';
  return text;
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

void use_utf8() { setenv("LC_ALL", utf8_locale, 1); }

}  // namespace judge
