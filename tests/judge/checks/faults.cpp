#include "judge/checks/faults.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "judge/base/text.hpp"
#include "judge/checks/compiler_output.hpp"
#include "judge/checks/subscripts.hpp"
#include "judge/solution/traceback.hpp"

namespace judge {
namespace {

const std::string ubsan_mark = ": runtime error: ";

// Each with its stack, if it has one.
Lines reports_in(const std::string& printed) {
  Lines reports;
  bool in_report = false;
  for (const std::string& line : lines_of(printed)) {
    if (contains(line, ubsan_mark) || contains(line, "==ERROR: ")) {
      reports.emplace_back();
      in_report = true;
    }
    in_report = in_report && !line.empty();
    if (in_report) reports.back() += line + '\n';
  }
  return reports;
}

// GCC fills an unset variable with bytes of FE, and clang with AA. The low half tells them in an
// int or a long long, signed or not, even after a step to a neighbour.
bool is_filler(const std::string& word) {
  const auto low = std::uint32_t(std::strtoull(word.c_str(), nullptr, 10));
  return low - 0xFEFEFEFEU + 64 < 128 || low - 0xAAAAAAAAU + 64 < 128;
}

// Reads one report, which has a line of the user's.
struct Reading {
  const std::string& report;
  const std::string& printed;  // all that the run printed
  const Solution& solution;
  const Lines& source;
  std::size_t line;

  Fault fault(const std::string& cause, Sort sort = Sort::other) const {
    return {{line, cause}, sort};
  }

  std::optional<Fault> of_an_index(const std::string& cause, BadIndex index) const {
    switch (use_of(index, source)) {
      case Use::access:
        return fault(cause, Sort::bad_index);
      case Use::doubtful:
        return fault(cause, Sort::doubtful_index);
      case Use::range:
        return fault(cause, Sort::range);
      case Use::end:
        break;
    }
    return std::nullopt;
  }

  // UBSan says "Main.c:7:12: runtime error: index 49 out of bounds for type 'int [49][4]'".
  std::optional<Fault> from_ubsan() const {
    const std::string message = after(report, ubsan_mark);
    const Lines words = words_of(message);
    if (std::any_of(words.begin(), words.end(), is_filler) || contains(message, "value 254,") ||
        contains(message, "value 170,"))
      return fault("a variable is used before it is set");
    if (contains(message, "without returning"))
      return fault("this function ends without returning a value");
    if (contains(message, "integer overflow")) return fault(message, Sort::overflow);
    const std::string type = replaced(after(message, " out of bounds for type '", "'"), " [", "[");
    const long size = std::atol(after(type, "[").c_str());
    if (size == 0) return fault(message);
    const std::string index = after(message, "index ", " ");
    const std::string place = report.substr(0, report.find(ubsan_mark));
    const std::string column =
        after(place, solution.source_name() + ':' + std::to_string(line) + ':');
    return of_an_index(
        "index " + index + " is out of bounds for " + type + ", whose indices are 0 to " +
            std::to_string(size - 1),
        {line, std::strtoul(column.c_str(), nullptr, 10), index == std::to_string(size),
         std::size_t(std::count(type.begin(), type.end(), '['))});
  }

  // libstdc++ says "FUNCTION: Assertion 'TEST' failed", and libc++ "assertion TEST failed: REASON".
  // Where stderr went elsewhere, the stack still has the function.
  std::optional<Fault> from_abort() const {
    std::string assertion;
    for (const std::string& text : lines_of(printed)) {
      if (contains(text, ": Assertion '") || contains(after(text, " assertion "), " failed: "))
        assertion = text;
    }
    const std::string frames = report.substr(0, report.find(solution.source_name() + ':'));
    const bool by_library =
        contains(frames, "cxx_assert_fail") || contains(frames, "verbose_abort");
    const std::string evidence = assertion.empty() && by_library ? frames : assertion;
    const auto says = [&evidence](const char* words) { return contains(evidence, words); };
    if (says("operator[]") || says("out of bounds"))
      return of_an_index("an index is out of bounds for its container", {line});
    if (says("empty") || says("::front(") || says("::back(") || says("::top(") || says("::pop"))
      return fault("front, back, top or pop is called on an empty container");
    if (says(" failed: "))
      return fault("the library's check failed: " + after(evidence, " failed: "));
    if (says("Assertion '"))
      return fault("the library's check failed: " + after(evidence, "Assertion '", "' failed"));
    if (const std::optional<Blame> thrown = last_exception(printed, solution.language().traces))
      return fault("it aborts here, with " + thrown->cause);
    return fault("it aborts here, as for a failed assert or an uncaught exception", Sort::signal);
  }

  std::optional<Fault> read() const {
    const std::string heading = report.substr(0, report.find('\n'));
    const auto says = [&heading](const char* words) { return contains(heading, words); };
    if (contains(heading, ubsan_mark)) return from_ubsan();
    if (says("ABRT")) return from_abort();
    if (says("stack-overflow")) {
      return fault(contains(report, " #20 ")
                       ? "the recursion is too deep for the stack"
                       : "a local array in this function is too large for the stack",
                   Sort::full_stack);
    }
    if (says("flow on")) return fault("this reads or writes outside an array", Sort::bad_index);
    if (says("use-after"))
      return fault("this uses what is gone, such as an element that was popped");
    return fault("this uses a bad pointer or size, or an index that is far out of bounds",
                 Sort::signal);
  }
};

}  // namespace

std::vector<Fault> faults_in(const RunResult& run, const Solution& solution) {
  const std::string printed = run.err + '\n' + run.in_files();
  const Lines source = lines_of(solution.source().text);
  std::vector<Fault> faults;
  for (const std::string& report : reports_in(printed)) {
    const std::size_t line = line_named(report, solution.source_name());
    if (line == 0 || line > source.size()) continue;
    if (const std::optional<Fault> fault = Reading{report, printed, solution, source, line}.read())
      faults.push_back(*fault);
  }
  return faults;
}

}  // namespace judge
