// Tells which hints a report holds, so that a test pins those that must and must not appear.
#pragma once

#include "suites/judging.hpp"

namespace running {

// Their names, in a fixed order, with blanks between them.
inline std::string hints_in(const std::string& report) {
  const std::vector<std::pair<std::string, std::string>> marks = {
      {"stdout", "stdout must hold the answer alone"},
      {"states", "count your pops"},
      {"waiting", "it was waiting"},
      {"digits", "the value is correct"},
      {"file", "the answer belongs on stdout"},
      {"unchecked", "the checks did"},
      {"warning", "the compiler warns"},
      {"aside", "found this, which may not be the cause"},
      {"print", "to find the step"},
      {"log", "your log"},
      {"answer", "how the answer is taken"},
      {"order", "not in order of cost"},
      {"stopped", "The search stopped there"},
      {"reading", "the board is read"},
      {"turns", "where a turn is allowed"},
      {"edges", "the tests for the edges"},
      {"arrays", "the sizes of your arrays"},
      {"doors", "tell the two doors apart"},
      {"goal", "the test for the goal"},
      {"pushes", "the first pushes"},
      {"step", "between them"},
      {"marks", "at what wrote it"},
      {"infinity", "your infinity, the"},
      {"stdin", "reads stdin"},
      {"unread", "had read nothing"},
      {"unset", "gives another answer"},
      {"line", "look here first"},
      {"exception", "an exception stopped it"},
      {"caught", "it printed this exception"},
      {"size", "above Baekjoon's N=50"}};
  std::string names;
  for (const auto& [name, mark] : marks) {
    if (::judge::contains(report, mark)) names += ' ' + name;
  }
  return ::judge::trimmed(names);
}

inline std::string last_lines(const std::string& text, std::size_t count) {
  const std::vector<std::string> lines = ::judge::lines_of(text);
  std::string end;
  for (std::size_t i = lines.size() - std::min(count, lines.size()); i < lines.size(); ++i)
    end += lines[i] + '\n';
  return end;
}

// The statement's sample, in the corner of a board of this size.
inline std::string sample_grown_to(int size) {
  return support::samples().front().grid().among_walls(size).text();
}

// tests/solutions/student.EXT, with one piece of it replaced.
inline std::string student(const std::string& extension, const std::string& part,
                           const std::string& with) {
  return edited(solution_text("student" + extension), part, with);
}

}  // namespace running
