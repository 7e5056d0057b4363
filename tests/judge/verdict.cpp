#include "judge/verdict.hpp"

#include <cstring>
#include <sstream>

namespace judge {
namespace {

using process::Ending;

bool crashed(const process::Result& run) {
  return run.ending == Ending::signalled || (run.ending == Ending::exited && run.code != 0);
}

std::string trimmed(const std::string& text) {
  constexpr const char* whitespace = " \t\n\v\f\r";
  const std::size_t first = text.find_first_not_of(whitespace);
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(whitespace) + 1 - first);
}

std::string shortened(std::string_view text, std::size_t most) {
  return escaped(text.substr(0, most)) + (text.size() > most ? "..." : "");
}

std::string describe_output(const process::Result& run) {
  if (run.ending == Ending::flooded) return "more than 1 MiB of output";
  const std::string output = trimmed(run.out);
  if (output.empty()) return "no output";
  const bool numeric = output.find_first_not_of("-0123456789") == std::string::npos;
  return numeric ? shortened(output, 60) : '"' + shortened(output, 60) + '"';
}

}  // namespace

bool Failure::same_kind(const Failure& other) const {
  return run.ending == other.run.ending &&
         (!(crashed(run) || crashed(other.run)) || run.code == other.run.code);
}

std::string Failure::headline(process::Limits limits) const {
  std::ostringstream text;
  if (run.ending == Ending::out_of_time) {
    text << "time limit: ran for more than " << limits.seconds << " s";
  } else if (run.ending == Ending::out_of_memory) {
    text << "memory limit: used more than " << limits.megabytes << " MB";
  } else if (run.ending == Ending::signalled) {
    text << "crash: killed by signal " << run.code << ", " << strsignal(run.code);
  } else if (crashed(run)) {
    text << "crash: exit status " << run.code;
  } else {
    text << "wrong answer: expected " << expected << ", got " << describe_output(run);
  }
  return text.str();
}

std::string Failure::stderr_excerpt() const {
  if (!crashed(run) || run.err.empty()) return "";
  std::istringstream in(run.err);
  std::string text = "its stderr starts:\n";
  std::string line;
  for (int lines = 0; std::getline(in, line); ++lines) {
    if (lines == 20) return text + "  ...\n";
    text += "  " + shortened(line, 200) + '\n';
  }
  return text;
}

std::optional<Failure> try_board(const process::Command& command, const support::Grid& grid,
                                 process::Limits limits) {
  const int expected = grid.solve().value();
  const process::Result run = process::run(command, grid.text(), limits);
  if (run.succeeded() && trimmed(run.out) == std::to_string(expected)) return std::nullopt;
  return Failure{expected, run};
}

std::string escaped(std::string_view text) {
  constexpr std::string_view named = "\n\r\t";
  constexpr std::string_view digits = "0123456789ABCDEF";
  std::string shown;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= ' ' && byte <= '~') {
      shown += c;
    } else if (named.find(c) != std::string_view::npos) {
      shown += {'\\', "nrt"[named.find(c)]};
    } else {
      shown += {'\\', 'x', digits[byte / 16], digits[byte % 16]};
    }
  }
  return shown;
}

}  // namespace judge
