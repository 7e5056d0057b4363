#include "judge/checks/sanitizer_reports.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>

#include "judge/base/text.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/headers.hpp"
#include "judge/solution/traceback.hpp"

namespace judge {
namespace {

const std::string ubsan_mark = ": runtime error: ", no_space_mark = " with insufficient space ";

// As "reference binding to address 0x1 with insufficient space for...", which touches nothing.
bool is_of_an_address(const std::string& text) {
  const std::string message = after(text, ubsan_mark);
  return contains(message, no_space_mark) && !starts_with(message, "load of ") &&
         !starts_with(message, "store to ");
}

// Each with its stack, if it has one.
Lines texts_in(const std::string& printed) {
  Lines texts;
  bool in_text = false;
  for (const std::string& line : lines_of(printed)) {
    if (contains(line, ubsan_mark) || contains(line, "==ERROR: ")) {
      texts.emplace_back();
      in_text = true;
    }
    in_text = in_text && !line.empty();
    if (in_text) texts.back() += line + '\n';
  }
  return texts;
}

// GCC fills an unset variable with bytes of FE, and clang with AA. The low half tells them in an
// int or a long long, signed or not, even after a step to a neighbour.
bool is_filler(const std::string& word) {
  const auto low = std::uint32_t(std::strtoull(word.c_str(), nullptr, 10));
  return low - 0xFEFEFEFEU + 64 < 128 || low - 0xAAAAAAAAU + 64 < 128;
}

// The sizes of a type such as int[49][4], from the first dimension. One that varies is 0.
std::vector<long> sizes_of(const std::string& type) {
  std::vector<long> sizes;
  for (std::size_t at = 0; (at = type.find('[', at + 1)) != std::string::npos;) {
    char* end = nullptr;
    const long size = std::strtol(&type[at + 1], &end, 10);
    sizes.push_back(*end == ']' ? size : 0);
  }
  return sizes;
}

// Numbers and characters have no parts. A struct or a std::array has, so &a[n].d[0] is an address.
bool is_of_plain_values(const std::string& type) {
  static const std::set<std::string> plain = {"bool", "_Bool", "char",  "short",
                                              "int",  "long",  "float", "double"};
  const Lines words = words_of(type.substr(0, type.find_first_of("<[")));
  return std::any_of(words.begin(), words.end(),
                     [](const std::string& word) { return plain.count(word) == 1; });
}

// Compilers allow the address just past an array, so if they fault that index of the last
// dimension, the element was used, or a part of it. A size that varies may be any index.
CheckedFault fault_of_index(const std::string& index, const std::vector<long>& sizes,
                            const std::string& type) {
  if (starts_with(index, "-")) return CheckedFault::negative_index;
  const bool is_the_size = !sizes.empty() && index == std::to_string(sizes.front());
  if (sizes.size() > 1 && (is_the_size || sizes.front() == 0)) return CheckedFault::end_of_rows;
  if (!is_the_size || sizes.front() == 0) return CheckedFault::high_index;
  return is_of_plain_values(type) ? CheckedFault::bad_index : CheckedFault::end_of_elements;
}

// Reads one report, which has a line of the user's.
struct Reading {
  const std::string& text;
  const std::string& printed;  // all that the run printed
  const Solution& solution;
  std::size_t line;

  SanitizerReport report(const std::string& cause, CheckedFault fault = CheckedFault::other) const {
    return {{line, cause}, fault};
  }

  // As "index 49 out of bounds for type 'int [49][4]'", or "... 'Row[49]' (aka 'int[49][4]')".
  SanitizerReport of_an_index(const std::string& message) const {
    const std::string index = after(message, "index ", " ");
    const std::string type =
        replaced(after(message, contains(message, "(aka '") ? "(aka '" : "type '", "'"), " [", "[");
    const std::vector<long> sizes = sizes_of(type);
    const long size = sizes.empty() ? 0 : sizes.front();
    std::string cause = "index " + index + " is out of bounds for " + type;
    if (size > 0) cause += ", whose indices are 0 to " + std::to_string(size - 1);
    return {{line, cause}, fault_of_index(index, sizes, type), true};
  }

  SanitizerReport from_ubsan() const {
    const std::string message = after(text, ubsan_mark);
    if (contains(message, no_space_mark)) return report(message, CheckedFault::stray_access);
    const Lines words = words_of(message);
    if (std::any_of(words.begin(), words.end(), is_filler) || contains(message, "value 254,") ||
        contains(message, "value 170,"))
      return report("a variable is used before it is set");
    if (contains(message, "without returning"))
      return report("this function ends without returning a value");
    if (contains(message, "integer overflow")) return report(message, CheckedFault::overflow);
    return contains(message, " out of bounds for type '") ? of_an_index(message) : report(message);
  }

  // libc++ says "assertion TEST failed: REASON".
  SanitizerReport from_abort() const {
    if (contains(text, empty_container_frame))
      return report("front, back, top or pop is called on an empty container");
    if (const std::string why = after(after(printed, " assertion "), " failed: "); !why.empty())
      return report("the library's check failed: " + why);
    if (const std::optional<LineAtFault> thrown =
            last_exception(printed, solution.language().traces))
      return report("it aborts here, with " + thrown->cause);
    return report(
        "it aborts here, as for a failed assert, a library's own check or an uncaught exception",
        CheckedFault::aborted);
  }

  SanitizerReport read() const {
    const std::string heading = text.substr(0, text.find('\n'));
    const auto says = [&heading](const char* words) { return contains(heading, words); };
    if (contains(heading, ubsan_mark)) return from_ubsan();
    if (says("ABRT")) return from_abort();
    if (says("stack-overflow")) {
      return report(contains(text, " #20 ")
                        ? "the recursion is too deep for the stack"
                        : "a local array in this function is too large for the stack",
                    CheckedFault::full_stack);
    }
    if (says("container-overflow")) {
      return report("this reads or writes past a vector's size, or an element that was popped",
                    CheckedFault::bad_index);
    }
    if (says("flow on") || says("unknown-crash"))  // the second lies partly outside
      return report("this reads or writes outside an array", CheckedFault::bad_index);
    if (says("use-after"))
      return report("this uses what is gone, such as an element that was popped");
    if (says("SEGV") || says("BUS")) {
      return report("this uses a bad pointer, or an index that is far out of bounds",
                    CheckedFault::bad_pointer);
    }
    if (says("free")) return report("this frees what it doesn't own", CheckedFault::bad_free);
    return report("this uses a bad pointer or size", CheckedFault::aborted);
  }
};

}  // namespace

LineAtFault SanitizerReport::with_its_caveat() const {
  return {at_fault.line,
          at_fault.cause +
              (may_be_an_address() ? ". That is harmless if only its address is used" : "")};
}

SanitizerReports sanitizer_reports_in(const RunResult& run, const Solution& solution) {
  const std::string printed = run.err + '\n' + run.in_files();
  const std::size_t lines = lines_of(solution.source().text).size();
  SanitizerReports reports;
  for (const std::string& text : texts_in(printed)) {
    const std::size_t line = line_named(text, solution.source_name());
    if (line != 0 && line <= lines && !is_of_an_address(text))
      reports.push_back(Reading{text, printed, solution, line}.read());
  }
  return reports;
}

SanitizerReports settled(const SanitizerReports& reports) {
  SanitizerReports kept;
  for (SanitizerReport report : reports) {
    const auto confirms = [&report](const SanitizerReport& other) {
      return other.at_fault.line == report.at_fault.line &&
             (other.fault == CheckedFault::bad_index || other.fault == CheckedFault::bad_pointer ||
              other.fault == CheckedFault::stray_access);
    };
    if (report.is_in_doubt() && std::any_of(reports.begin(), reports.end(), confirms))
      report.fault = CheckedFault::bad_index;
    if (report.fault != CheckedFault::stray_access) kept.push_back(report);
  }
  return kept;
}

}  // namespace judge
