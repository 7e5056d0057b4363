#include "judge/blame.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/text.hpp"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

constexpr const char* error_mark = " error: ";
constexpr const char* no_return = "this function ends without returning a value";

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

// `message` is the library's failed assertion, if any, and the first line of a sanitizer's report.
std::string cause_of(const std::string& message) {
  const auto says = [&](auto... marks) { return contains_any(message, {marks...}); };
  if (says("-16843010", "-1431655766", "value 254,", "value 170,"))  // GCC's and clang's fillers
    return "a variable is used before it is set";
  if (says("without returning")) return no_return;
  if (says("runtime error: ")) return with_valid_indices(after(message, "runtime error: "));
  if (says("empty")) return "front, back, top or pop is called on an empty container";
  if (says("size()", "out of bounds")) return "an index is out of bounds for its container";
  if (says("stack-overflow")) return "the recursion is too deep, or a local array is too large";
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
Blames unset_variable(const std::string& warning, const std::string& name, const Lines& source,
                      bool certain) {
  std::string variable = after(warning, "'", "'");
  variable.erase(std::find_if_not(variable.begin(), variable.end(), is_in_name), variable.end());
  std::size_t declared = 0;
  for (const std::string& line : lines_of(warning)) {
    if (contains(line, '\'' + variable)) declared = line_named(line, name);
  }
  const std::size_t read = first_read(source, declared, variable);
  if (variable.empty() || declared == 0 || (read == 0 && !certain)) return {};
  return {{declared, variable + " is read before it is set: give it a first value"},
          {read == declared ? 0 : read, "it is read here"}};
}

}  // namespace

bool is_error(const std::string& line) { return contains(line, error_mark); }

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

Blames sanitizer_stop(const std::string& err, const std::string& name, bool crashed) {
  const std::size_t at = std::min(err.rfind(": runtime error: "), err.rfind("==ERROR: "));
  if (at == std::string::npos) return {};
  const std::size_t start = err.rfind('\n', at) + 1;
  const std::string stack = err.substr(start, err.find("\n\n", at) - start);
  const std::string message =
      after(err, "Assertion '") + after(err, " assertion ") + lines_of(stack).front();
  const std::size_t line = line_named(stack, name);
  if (line == 0 || (!crashed && contains(message, "stack-overflow"))) return {};
  return {{line, cause_of(message)}};
}

Blames likely_bugs(const std::string& message, const std::string& name, const std::string& source,
                   bool undefined) {
  Lines warnings;  // each with its notes
  for (const std::string& line : lines_of(replaced(replaced(message, "‘", "'"), "’", "'"))) {
    if (contains(line, ": warning: ")) warnings.emplace_back(line);
    if (contains(line, ": note: ") && !warnings.empty()) warnings.back() += '\n' + line;
  }
  for (const std::string& warning : warnings) {
    const std::string what = after(warning, ": warning: ");
    const bool certain = !contains_any(what, {" may ", "control", " whenever "});
    Blames found;
    if (contains(what, "uninitialized"))
      found = unset_variable(warning, name, lines_of(source), certain);
    if (contains(what, "non-void")) found = {{line_named(warning, name), no_return}};
    if (!found.empty() && (certain || undefined)) return found;
  }
  return {};
}

}  // namespace judge
