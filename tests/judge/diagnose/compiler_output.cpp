#include "judge/diagnose/compiler_output.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace judge {
namespace {

// From the first place such as Main.cpp:12.
std::size_t line_named(const std::string& text, const std::string& name) {
  for (const std::string& line : lines_of(text)) {
    if (const auto number = std::strtoul(after(line, name + ':').c_str(), nullptr, 10))
      return number;
  }
  return 0;
}

// UBSan says "index 49 out of bounds for type 'int [49][4]'".
std::string with_valid_indices(const std::string& message) {
  const std::string type = replaced(after(message, " out of bounds for type '", "'"), " [", "[");
  const long size = std::atol(after(type, "[").c_str());
  if (size == 0) return message;
  return "index " + after(message, "index ", " ") + " is out of bounds for " + type +
         ", whose indices are 0 to " + std::to_string(size - 1);
}

// GCC fills an unset variable with bytes of FE, and clang with AA. The low half tells them in an
// int or a long long, signed or not, even after a step to a neighbour.
bool is_filler(const std::string& word) {
  const auto low = std::uint32_t(std::strtoull(word.c_str(), nullptr, 10));
  return low - 0xFEFEFEFEU + 64 < 128 || low - 0xAAAAAAAAU + 64 < 128;
}

// `message` is the library's failed assertion, if any, and the first line of a sanitizer's report.
std::string cause_of(const std::string& message, bool deep) {
  const auto says = [&](auto... marks) { return contains_any(message, {marks...}); };
  const Lines words = words_of(message);
  if (std::any_of(words.begin(), words.end(), is_filler) || says("value 254,", "value 170,"))
    return "a variable is used before it is set";
  if (says("without returning")) return "this function ends without returning a value";
  if (says("runtime error: ")) return with_valid_indices(after(message, "runtime error: "));
  if (says("empty")) return "front, back, top or pop is called on an empty container";
  if (says("size()", "out of bounds")) return "an index is out of bounds for its container";
  if (says("stack-overflow") && deep) return "the recursion is too deep for the stack";
  if (says("stack-overflow")) return "a local array in this function is too large for the stack";
  if (says("flow on")) return "this reads or writes outside an array";
  if (says("use-after")) return "this uses what is gone, such as an element that was popped";
  if (says("ABRT")) return "it aborts here, as for a failed assert or an uncaught exception";
  return "this uses a bad pointer or size, or an index that is far out of bounds";
}

// The place of a whole name, outside a // comment.
std::size_t find_name(const std::string& line, const std::string& name, std::size_t from = 0) {
  const std::string code = ' ' + line.substr(0, line.find("//")) + ' ';
  for (std::size_t at = from; (at = code.find(name, at + 1)) != std::string::npos;) {
    if (!is_in_name(code[at - 1]) && !is_in_name(code[at + name.size()])) return at - 1;
  }
  return std::string::npos;
}

// The next line that mentions a variable, unless that may be to set it. Compilers doubt the row of
// a door, which a loop sets, as much as a minimum that starts from nothing. This tells them apart.
std::size_t first_read(const Lines& source, std::size_t declared, const std::string& variable) {
  for (std::size_t number = declared; number > 0 && number <= source.size(); ++number) {
    const std::string& line = source[number - 1];
    const std::size_t at =
        find_name(line, variable, number == declared ? find_name(line, variable) + 1 : 0);
    if (at == std::string::npos) continue;
    const std::string rest = trimmed(after(line.substr(at), variable, ";")) + ' ';
    const bool is_set =
        rest[0] == '=' && rest[1] != '=' && find_name(rest, variable) == std::string::npos;
    return is_set || rest[0] == '.' || rest[0] == '[' ? 0 : number;
  }
  return 0;
}

// `warning` is at the variable's declaration, or else a note after it says where that is.
Blames declared_and_read(const std::string& warning, const Solution& solution, bool certain) {
  std::string variable = after(warning, "'", "'");
  variable.erase(std::find_if_not(variable.begin(), variable.end(), is_in_name), variable.end());
  std::size_t declared = 0;
  for (const std::string& line : lines_of(warning)) {
    if (contains(line, '\'' + variable)) declared = line_named(line, solution.source_name());
  }
  const std::size_t read = first_read(lines_of(solution.source().text), declared, variable);
  if (variable.empty() || declared == 0 || (read == 0 && !certain)) return {};
  return {{declared, variable + " is read before it is set: give it a first value"},
          {read == declared ? 0 : read, "it is read here"}};
}

// As in fill(&a[0][0], &a[50][0], 0), which only names the array's end.
bool marks_an_end(const std::string& cause, const std::string& code) {
  return contains(code, "fill") && contains(after(after(code, ","), "&", ","), "][0]") &&
         after(cause, "index ", " ") == after(cause, "[", "]");
}

}  // namespace

Blames hidden_error(const std::string& message, const std::string& name, std::size_t lines_shown) {
  const Lines lines = lines_of(message);
  const auto error = std::find_if(lines.begin(), lines.end(), is_error);
  if (error == lines.end()) return {};
  std::size_t number = line_named(*error, name);
  if (number != 0 && std::size_t(error - lines.begin()) < lines_shown) return {};
  for (const std::string& line : lines) {  // as "required from here", and not "included from"
    if (number == 0 && line.rfind(name, 0) == 0) number = line_named(line, name);
  }
  return {{number != 0 ? number : line_named(message, name), after(*error, error_mark)}};
}

// Sanitizers make frames larger, so a full stack explains only a crash. Any endless loop may make
// a counter overflow.
Blames sanitizer_stop(const std::string& err, const Solution& solution, Kind plain) {
  const Lines code = lines_of(solution.source().text);
  const bool endless = plain == Kind::time_limit || plain == Kind::memory_limit;
  for (std::size_t at = 0;; ++at) {
    at = std::min(err.find(": runtime error: ", at), err.find("==ERROR: ", at));
    if (at == std::string::npos) return {};
    const std::size_t start = err.rfind('\n', at) + 1;
    const std::string stack = err.substr(start, err.find("\n\n", at) - start);
    const std::string report = lines_of(stack).front();
    const std::size_t line = line_named(stack, solution.source_name());
    if (line == 0 || line > code.size() || (endless && contains(report, "integer overflow")))
      return {};
    if (plain != Kind::crash && contains(report, "stack-overflow")) return {};
    const std::string assertion = after(err, "Assertion '") + after(err, " assertion ");
    const std::string cause = cause_of(assertion + report, contains(stack, " #20 "));
    if (!marks_an_end(cause, code[line - 1])) return {{line, cause}};
  }
}

Blames unset_variable(const std::string& message, const Solution& solution, bool doubts) {
  Lines warnings;  // each with its notes
  for (const std::string& line : lines_of(replaced(replaced(message, "‘", "'"), "’", "'"))) {
    if (contains(line, ": warning: ")) warnings.emplace_back(line);
    if (contains(line, ": note: ") && !warnings.empty()) warnings.back() += '\n' + line;
  }
  for (const std::string& warning : warnings) {
    const std::string what = after(warning, ": warning: ");
    const bool certain = !contains_any(what, {" may ", " whenever "});
    if (!contains(what, "uninitialized") || !(certain || doubts)) continue;
    if (Blames found = declared_and_read(warning, solution, certain); !found.empty()) return found;
  }
  return {};
}

void add_missing_returns(const std::string& message, const Solution& solution, Blames& found) {
  for (const std::string& line : lines_of(message)) {
    if (found.size() < 3 && contains(after(line, ": warning: "), "non-void"))
      found.push_back({line_named(line, solution.source_name()), "a return may be missing here"});
  }
}

}  // namespace judge
