#include "judge/solution/verdict.hpp"

#include <csignal>
#include <cstring>
#include <sstream>

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/traceback.hpp"

namespace judge {
namespace {

using process::Ending;

std::string describe_output(const std::string& out) {
  const std::string output = trimmed(out);
  if (output.empty()) return "no output";
  const bool numeric = output.find_first_not_of("-0123456789") == std::string::npos;
  return numeric ? start_of(output, 60) : '"' + start_of(output, 60) + '"';
}

// In the words of the C library, C++, Python, the JVM and Node.
bool tells_of_a_shortage(const std::string& printed) {
  return contains_any(printed, {"annot allocate", "temporarily unavailable", "Too many open files",
                                "No space left", "bad_alloc", "MemoryError", "new thread",
                                "uv_thread_create", "allocation failed", "EAGAIN", "ENOMEM"});
}

}  // namespace

// One word, such as 1e9, inf or None, stands for a number. One such as ans=2 is more than that.
FailureKind kind_of(const process::Result& run) {
  if (run.ending == Ending::out_of_time || run.ending == Ending::waited_too_long)
    return FailureKind::time_limit;
  if (run.ending == Ending::out_of_memory) return FailureKind::memory_limit;
  if (run.ending == Ending::flooded) return FailureKind::extra_output;
  if (!run.succeeded()) return FailureKind::crash;
  const std::string output = trimmed(run.out);
  if (output.empty()) return FailureKind::no_output;
  const bool is_value = output.find_first_not_of("0123456789+-.e") == std::string::npos ||
                        output.find_first_of("0123456789 \t\r\n") == std::string::npos;
  return is_value ? FailureKind::wrong_number : FailureKind::extra_output;
}

std::string verdict_of(FailureKind kind) {
  switch (kind) {
    case FailureKind::crash:
      return "crash";
    case FailureKind::time_limit:
      return "time limit";
    case FailureKind::memory_limit:
      return "memory limit";
    case FailureKind::bad_index:
      return "bad index";
    case FailureKind::wrong_number:
    case FailureKind::no_output:
    case FailureKind::extra_output:
      break;
  }
  return "wrong answer";
}

std::string ending_of(const process::Result& run, process::Limits limits) {
  std::ostringstream text;
  switch (run.ending) {
    case Ending::out_of_time:
      text << "ran for more than " << limits.seconds << " s";
      break;
    case Ending::waited_too_long:
      text << "ran for more than " << limits.clock_seconds << " s";
      break;
    case Ending::out_of_memory:
      text << "used more than " << limits.megabytes << " MB";
      break;
    case Ending::flooded:
      text << "more than 1 MiB of output";
      break;
    case Ending::signalled:
      text << "killed by signal " << run.code << ", " << strsignal(run.code);
      break;
    case Ending::exited:
    case Ending::not_started:
      text << "exit status " << run.code;
  }
  return text.str();
}

bool FailedRun::same_kind(const FailedRun& other) const {
  if (kind() != other.kind() || run.ending != other.run.ending) return false;
  if (run.ending != Ending::exited && run.ending != Ending::signalled) return true;
  return run.code == other.run.code &&
         exception_name(run.diagnostics()) == exception_name(other.run.diagnostics());
}

// A crash that gives no reason may be the system's doing, as a SIGKILL for memory is.
bool FailedRun::may_come_of_load() const {
  const bool is_a_fault = run.ending == Ending::signalled &&
                          (run.code == SIGSEGV || run.code == SIGBUS || run.code == SIGFPE);
  if (bad_index || is_a_fault) return false;
  if (over_a_limit() || tells_of_a_shortage(run.out + run.diagnostics())) return true;
  return crashed() && exception_name(run.diagnostics()).empty();
}

std::string FailedRun::what_was_seen(process::Limits limits) const {
  if (bad_index) return "line " + std::to_string(bad_index->line) + " goes out of bounds";
  std::string seen = run.succeeded() ? describe_output(run.out) : ending_of(run, limits);
  if (crashed() || over_a_limit()) return seen;
  return "expected " + std::to_string(expected) + ", got " + seen;
}

std::string FailedRun::headline(process::Limits limits) const {
  return verdict_of(kind()) + ": " + what_was_seen(limits);
}

std::optional<FailedRun> failure_of(const RunResult& run, const support::Grid& grid) {
  const int expected = grid.solve().value();
  if (run.succeeded() && trimmed(run.out) == std::to_string(expected)) return std::nullopt;
  return FailedRun{expected, run};
}

}  // namespace judge
