#include "judge/diagnose/pops.hpp"

#include <strings.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "judge/base/text.hpp"

namespace judge {
namespace {

std::optional<int> whole_number(const std::string& word) {
  constexpr int beyond_any_cost = 1'000'000'000;  // so that a user's infinity can't overflow
  long long number = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return int(std::clamp<long long>(number, -beyond_any_cost, beyond_any_cost));
}

bool is_meant_as_a_pop(const std::string& line) {
  return strncasecmp(trimmed(line).c_str(), "pop", 3) == 0;
}

Lines words_without_punctuation(std::string line) {
  const auto is_punctuation = [](char c) { return contains("()[]{},:;=|", {&c, 1}); };
  std::replace_if(line.begin(), line.end(), is_punctuation, ' ');
  return words_of(line);
}

}  // namespace

Pops pops_in(const std::string& log, int first_index, bool is_swapped) {
  Pops pops;
  for (const std::string& line : lines_of(log)) {
    if (!is_meant_as_a_pop(line)) continue;
    const Lines words = words_without_punctuation(trimmed(line).substr(3));
    if (words.size() < 3) continue;
    const std::optional<int> row = whole_number(words[is_swapped ? 1 : 0]);
    const std::optional<int> column = whole_number(words[is_swapped ? 0 : 1]);
    const std::optional<int> cost = whole_number(words.back());
    if (row && column && cost)
      pops.push_back({{*row - first_index, *column - first_index}, *cost, trimmed(line)});
  }
  return pops;
}

std::string first_meant_as_a_pop(const std::string& log) {
  const Lines lines = lines_of(log);
  const auto found = std::find_if(lines.begin(), lines.end(), is_meant_as_a_pop);
  return found == lines.end() ? "" : trimmed(*found);
}

bool ends_within_a_pop(const std::string& log) {
  const std::string last = trimmed(log.substr(log.rfind('\n') + 1));
  return is_meant_as_a_pop(last) && !is_in_name(last[3]);  // and not a count of "pops"
}

}  // namespace judge
