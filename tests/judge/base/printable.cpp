#include "judge/base/printable.hpp"

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>
#include <vector>

#include "judge/base/text.hpp"

namespace judge {
namespace {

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

std::string for_shell(const std::string& word) {
  const bool plain = word.find_first_of(" \t\n!\"#$&'()*;<=>?[\\]^`{|}~") == std::string::npos;
  return plain && !word.empty() ? word : '\'' + replaced(word, "'", "'\\''") + '\'';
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

}  // namespace judge
