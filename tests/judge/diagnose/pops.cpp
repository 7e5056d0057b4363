#include "judge/diagnose/pops.hpp"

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

}  // namespace

Pops pops_in(const std::string& log) {
  Pops pops;
  std::size_t number = 0;
  for (const std::string& line : lines_of(log)) {
    ++number;
    const Lines words = words_of(line);
    if (words.size() < 4 || words[0] != "pop") continue;
    const std::optional<int> row = whole_number(words[1]);
    const std::optional<int> column = whole_number(words[2]);
    const std::optional<int> cost = whole_number(words.back());
    if (row && column && cost) pops.push_back({{*row - 1, *column - 1}, *cost, number});
  }
  return pops;
}

bool ends_within_a_pop(const std::string& log) {
  return starts_with(log.substr(log.rfind('\n') + 1), "pop ");
}

}  // namespace judge
