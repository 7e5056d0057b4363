#include "judge/verdict.hpp"

#include <cstring>
#include <sstream>

#include "judge/languages.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

using process::Ending;

std::string trimmed(const std::string& text) {
  constexpr const char* whitespace = " \t\n\v\f\r";
  const std::size_t first = text.find_first_not_of(whitespace);
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(whitespace) + 1 - first);
}

std::string describe_output(const process::Result& run) {
  if (run.ending == Ending::flooded) return "more than 1 MiB of output";
  const std::string output = trimmed(run.out);
  if (output.empty()) return "no output";
  const bool numeric = output.find_first_not_of("-0123456789") == std::string::npos;
  return numeric ? start_of(output, 60) : '"' + start_of(output, 60) + '"';
}

// The name of the last uncaught exception, without its message. A script may start any language,
// so every mark is tried. Indented lines, as of a traceback, may stand between mark and name.
std::string exception_in(const std::string& err) {
  for (const Language& language : languages()) {
    for (const std::string& mark : language.exception_marks) {
      const std::size_t at = err.rfind(mark);
      if (at == std::string::npos) continue;
      std::istringstream rest(err.substr(at + mark.size()));
      for (std::string line; std::getline(rest, line);) {
        if (line[0] != ' ') return line.substr(0, line.find(": "));
      }
    }
  }
  return "";
}

}  // namespace

bool Failure::crashed() const {
  return run.ending == Ending::signalled || (run.ending == Ending::exited && run.code != 0);
}

bool Failure::same_kind(const Failure& other) const {
  if (run.ending != other.run.ending) return false;
  if (run.ending != Ending::exited && run.ending != Ending::signalled) return true;
  return run.code == other.run.code && exception_in(run.err) == exception_in(other.run.err);
}

std::string Failure::headline(process::Limits limits) const {
  std::ostringstream text;
  if (run.ending == Ending::out_of_time) {
    text << "time limit: ran for more than " << limits.seconds << " s";
  } else if (run.ending == Ending::out_of_memory) {
    text << "memory limit: used more than " << limits.megabytes << " MB";
  } else if (run.ending == Ending::signalled) {
    text << "crash: killed by signal " << run.code << ", " << strsignal(run.code);
  } else if (crashed()) {
    text << "crash: exit status " << run.code;
  } else {
    text << "wrong answer: expected " << expected << ", got " << describe_output(run);
  }
  return text.str();
}

bool answered(const process::Result& run, int answer) {
  return run.succeeded() && trimmed(run.out) == std::to_string(answer);
}

std::optional<Failure> failure_of(const process::Result& run, const support::Grid& grid) {
  const int expected = grid.solve().value();
  if (answered(run, expected)) return std::nullopt;
  return Failure{expected, run};
}

}  // namespace judge
