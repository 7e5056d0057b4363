#include "judge/checks/subscripts.hpp"

#include <algorithm>
#include <vector>

namespace judge {
namespace {

// Such as &a[n][0].
struct Subscripted {
  bool has_address_taken = false;
  std::vector<std::string> indices = {};
};

std::size_t closing_bracket(const std::string& code, std::size_t at) {
  for (int depth = 0; at < code.size(); ++at) {
    depth += int(code[at] == '[') - int(code[at] == ']');
    if (depth == 0) break;
  }
  return at;
}

// A binary & counts too, which errs on the side of the solution.
bool follows_an_ampersand(const std::string& code, std::size_t at) {
  while (at > 0 && (is_in_name(code[at - 1]) || contains(".:", {&code[at - 1], 1}))) --at;
  while (at > 0 && code[at - 1] == '(') --at;
  return at > 0 && code[at - 1] == '&' && (at == 1 || code[at - 2] != '&');
}

// `code` has no blanks.
std::vector<Subscripted> subscripted_in(const std::string& code) {
  std::vector<Subscripted> found;
  for (std::size_t start = 1; start < code.size(); ++start) {
    if (code[start] != '[' || code[start - 1] == ']') continue;
    Subscripted& one = found.emplace_back(Subscripted{follows_an_ampersand(code, start)});
    for (std::size_t at = start; at < code.size() && code[at] == '[';) {
      const std::size_t end = closing_bracket(code, at);
      one.indices.push_back(code.substr(at + 1, end - at - 1));
      at = end + 1;
    }
  }
  return found;
}

// As in `int& best = cost[r][c]`.
bool binds_a_reference(const std::string& code) {
  for (std::size_t at = 0; (at = code.find('&', at + 1)) != std::string::npos;) {
    const auto name = code.begin() + std::ptrdiff_t(at) + 1;
    const std::string rest(std::find_if_not(name, code.end(), is_in_name), code.end());
    const bool is_named = name != code.end() && is_in_name(*name);
    if (is_named && starts_with(rest, "=") && !starts_with(rest, "==")) return true;
  }
  return false;
}

// A macro with a subscript of its own hides how that is used.
bool uses_a_macro(const std::string& code, const Lines& source) {
  return std::any_of(source.begin(), source.end(), [&code](const std::string& line) {
    const std::string definition = trimmed(after(after(line, "#"), "define"));
    const std::string name(definition.begin(),
                           std::find_if_not(definition.begin(), definition.end(), is_in_name));
    const bool may_subscript = definition.find_first_of("[&\\") != std::string::npos;
    return !name.empty() && may_subscript && contains(code, name);
  });
}

}  // namespace

Use use_of(BadIndex index, const Lines& source) {
  const std::string& line = source.at(index.line - 1);
  // Clang flags sums too, as in fill(a[0], a[0] + n * n, x), and then points at the sign.
  const char pointed_at = index.column - 1 < line.size() ? line[index.column - 1] : ' ';
  if (pointed_at == '+' || pointed_at == '-') return Use::range;

  const std::string code = joined(words_of(line.substr(0, line.find("//"))), "");
  const std::vector<Subscripted> all = subscripted_in(code);
  const auto marks_the_end = [&index](const Subscripted& one) {
    const bool is_pointer = one.has_address_taken || one.indices.size() < index.dimensions;
    return is_pointer && one.indices.size() > 1 && one.indices.front() != "0" &&
           one.indices.back() == "0";
  };
  if (index.is_size && std::any_of(all.begin(), all.end(), marks_the_end)) return Use::end;

  const auto addresses =
      std::count_if(all.begin(), all.end(), [](auto& one) { return one.has_address_taken; });
  if (addresses > 1 && !contains(code, "scanf")) return Use::range;
  const bool is_plain = addresses == 0 && !all.empty() && !binds_a_reference(code);
  return is_plain && !uses_a_macro(code, source) ? Use::access : Use::doubtful;
}

}  // namespace judge
