#include "judge/solution/verdict.hpp"

#include <cstring>
#include <sstream>

#include "judge/solution/languages.hpp"

namespace judge {
namespace {

using process::Ending;

std::string describe_output(const std::string& out) {
  const std::string output = trimmed(out);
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
      for (const std::string& line : lines_of(err.substr(at + mark.size()))) {
        if (line[0] != ' ') return line.substr(0, line.find(": "));
      }
    }
  }
  return "";
}

}  // namespace

// One word, such as 1e9, inf or None, stands for a number. One such as ans=2 is more than that.
Kind kind_of(const process::Result& run) {
  if (run.ending == Ending::out_of_time) return Kind::time_limit;
  if (run.ending == Ending::out_of_memory) return Kind::memory_limit;
  if (run.ending == Ending::flooded) return Kind::extra_output;
  if (!run.succeeded()) return Kind::crash;
  const std::string output = trimmed(run.out);
  if (output.empty()) return Kind::no_output;
  const bool is_value = output.find_first_not_of("0123456789+-.e") == std::string::npos ||
                        output.find_first_of("0123456789 \t\r\n") == std::string::npos;
  return is_value ? Kind::wrong_number : Kind::extra_output;
}

std::string verdict_of(Kind kind) {
  if (kind == Kind::time_limit) return "time limit";
  if (kind == Kind::memory_limit) return "memory limit";
  return kind == Kind::crash ? "crash" : "wrong answer";
}

std::string ending_of(const process::Result& run, process::Limits limits) {
  std::ostringstream text;
  if (run.ending == Ending::out_of_time) text << "ran for more than " << limits.seconds << " s";
  if (run.ending == Ending::out_of_memory) text << "used more than " << limits.megabytes << " MB";
  if (run.ending == Ending::flooded) text << "more than 1 MiB of output";
  if (run.ending == Ending::exited) text << "exit status " << run.code;
  if (run.ending == Ending::signalled)
    text << "killed by signal " << run.code << ", " << strsignal(run.code);
  return text.str();
}

bool Failure::same_kind(const Failure& other) const {
  if (kind() != other.kind() || run.ending != other.run.ending) return false;
  if (run.ending != Ending::exited && run.ending != Ending::signalled) return true;
  return run.code == other.run.code && exception_in(run.err) == exception_in(other.run.err);
}

std::string Failure::headline(process::Limits limits) const {
  const std::string seen = run.succeeded() ? describe_output(run.out) : ending_of(run, limits);
  if (crashed() || over_a_limit()) return verdict_of(kind()) + ": " + seen;
  return verdict_of(kind()) + ": expected " + std::to_string(expected) + ", got " + seen;
}

std::optional<Failure> failure_of(const process::Result& run, const support::Grid& grid) {
  const int expected = grid.solve().value();
  if (run.succeeded() && trimmed(run.out) == std::to_string(expected)) return std::nullopt;
  return Failure{expected, run};
}

}  // namespace judge
