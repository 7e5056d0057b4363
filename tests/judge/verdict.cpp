#include "judge/verdict.hpp"

#include <cstring>
#include <sstream>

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

}  // namespace

bool Failure::crashed() const {
  return run.ending == Ending::signalled || (run.ending == Ending::exited && run.code != 0);
}

bool Failure::same_kind(const Failure& other) const {
  return run.ending == other.run.ending &&
         (!(crashed() || other.crashed()) || run.code == other.run.code);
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

std::optional<Failure> try_board(const process::Command& command, const support::Grid& grid,
                                 process::Limits limits) {
  const int expected = grid.solve().value();
  const process::Descriptor input = process::temporary_file(grid.text());
  const process::Result run = process::run(command, input, limits);
  if (run.succeeded() && trimmed(run.out) == std::to_string(expected)) return std::nullopt;
  return Failure{expected, run};
}

}  // namespace judge
