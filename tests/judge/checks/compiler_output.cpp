#include "judge/checks/compiler_output.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/base/text.hpp"

namespace judge {
namespace {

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
LinesAtFault declared_and_read(const std::string& warning, const Solution& solution, bool certain) {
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

// Quoted code may hold any words. It is indented, or has a pointer under it, or follows a bare
// FILE:LINE, as with Node. Its place is left empty.
Lines without_quoted_code(const std::string& message, const std::string& name) {
  const Lines lines = lines_of(message);
  Lines own(lines.size());
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const bool follows_its_place =
        i > 0 && lines[i - 1] == name + ':' + std::to_string(line_named(lines[i - 1], name));
    const bool is_pointed_at = i + 1 < lines.size() && contains(lines[i + 1], "^") &&
                               lines[i + 1].find_first_not_of(" \t^~") == std::string::npos;
    if (!starts_with(lines[i], " ") && !follows_its_place && !is_pointed_at) own[i] = lines[i];
  }
  return own;
}

// In the words of a compiler, Python or Node.
bool states_an_error(const std::string& line) {
  return is_error(line) || contains(line.substr(0, line.find(' ')), "Error:") ||
         starts_with(line, "Sorry: ");
}

bool says_that_linking_failed(const std::string& line) {
  return contains_any(line, {" error: ld returned ", " error: linker command failed"});
}

// Without the linker's name and the place in the object file. Empty for a line that is none.
std::string as_a_linkers_complaint(const std::string& line) {
  if (contains_any(line, {": warning: ", ": note: ", ": in function ", ": In function "}))
    return "";
  if (contains(line, "(.")) return after(line.substr(line.find("(.")), "): ");
  return contains(line, "ld: ") ? after(line, "ld: ") : line;
}

}  // namespace

std::size_t line_named(const std::string& text, const std::string& name) {
  for (const std::string& line : lines_of(text)) {
    if (const auto number = std::strtoul(after(line, name + ':').c_str(), nullptr, 10))
      return number;
  }
  return 0;
}

LineAtFault first_error(const std::string& message, const std::string& name) {
  const Lines lines = without_quoted_code(message, name);
  const auto error = std::find_if(lines.begin(), lines.end(), states_an_error);
  if (error == lines.end()) return {0, message.substr(0, message.find('\n'))};
  for (auto line = lines.begin(); line != error && says_that_linking_failed(*error); ++line) {
    const std::string complaint = as_a_linkers_complaint(*line);
    if (!complaint.empty()) return {line_named(*line, name), complaint};
  }
  std::size_t number = line_named(*error, name);
  for (const std::string& line : lines) {  // as "required from here", and not "included from"
    if (number == 0 && starts_with(line, name)) number = line_named(line, name);
  }
  const std::string as_by_gcc = replaced(replaced(message, "\", line ", ":"), ", line ", ":");
  if (number == 0) number = line_named(as_by_gcc, name);
  return {number, is_error(*error) ? after(*error, error_mark) : *error};
}

LinesAtFault hidden_error(const std::string& message, const std::string& name,
                          std::size_t lines_shown) {
  const Lines lines = without_quoted_code(message, name);
  const auto error = std::find_if(lines.begin(), lines.end(), is_error);
  if (error == lines.end()) return {};
  const bool is_shown = std::size_t(error - lines.begin()) < lines_shown;
  if (is_shown && line_named(*error, name) != 0) return {};
  return {first_error(message, name)};
}

LinesAtFault unset_variable(const std::string& message, const Solution& solution, bool doubts) {
  Lines warnings;  // each with its notes
  for (const std::string& line : lines_of(replaced(replaced(message, "‘", "'"), "’", "'"))) {
    if (contains(line, ": warning: ")) warnings.emplace_back(line);
    if (contains(line, ": note: ") && !warnings.empty()) warnings.back() += '\n' + line;
  }
  for (const std::string& warning : warnings) {
    const std::string what = after(warning, ": warning: ");
    const bool certain = !contains(what, " may ") && !contains(what, " whenever ");
    if (!contains(what, "uninitialized") || !(certain || doubts)) continue;
    if (LinesAtFault found = declared_and_read(warning, solution, certain); !found.empty())
      return found;
  }
  return {};
}

void add_missing_returns(const std::string& message, const Solution& solution,
                         LinesAtFault& found) {
  for (const std::string& line : lines_of(message)) {
    if (found.size() < 3 && contains(after(line, ": warning: "), "non-void"))
      found.push_back({line_named(line, solution.source_name()), "a return may be missing here"});
  }
}

}  // namespace judge
