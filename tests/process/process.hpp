// Runs a command under limits, without a shell, and leaves nothing of it behind. Needs POSIX.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <system_error>
#include <vector>

#include "process/descriptor.hpp"

namespace process {

using Command = std::vector<std::string>;
using Variables = std::map<std::string, std::string>;

// Bytes kept of stdout, and of each end of stderr.
inline constexpr std::size_t max_output = 1 << 20;

struct Limits {
  double seconds = 30;                     // of CPU time, with that of its threads and children
  double megabytes = 8192;                 // resident in any one process, in units of 2^20 bytes
  double clock_seconds = 5 * seconds + 2;  // which end a run that only waits
};

std::size_t stack_bytes(Limits limits);  // that a command gets

enum class Ending {
  exited,
  signalled,
  out_of_time,
  waited_too_long,
  out_of_memory,
  flooded,     // more than max_output on stdout
  not_started  // `code` is then an errno
};

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;  // the exit status or the signal
  double clock_seconds = 0;
  double cpu_seconds = 0;
  double megabytes = 0;
  bool read_input = false;     // from stdin itself: opening /dev/stdin may go unseen
  std::size_t lost_lines = 0;  // from the middle of stderr

  bool succeeded() const { return ending == Ending::exited && code == 0; }
};

struct Result : Usage {
  std::string out, err;
};

struct NotStarted : std::system_error {
  NotStarted(int error, const std::string& name)
      : std::system_error(error, std::generic_category(), "can't start '" + name + "'"),
        program(name) {}
  std::string program;
};

// Where a command differs from its caller.
struct Setting {
  std::string folder = {};             // absolute: its working folder, and its TMPDIR
  Variables variables = {};            // beside the caller's
  const Descriptor* output = nullptr;  // its stdout, which is otherwise captured
};

Variables own_variables();

// A command that is under way. Destroying it ends the command.
class Job {
 public:
  Job(const Command& command, const Descriptor& input, Limits limits, const Setting& setting = {});
  ~Job();

  Result wait();  // once; throws NotStarted if the command couldn't start
  static std::size_t first_to_end(const std::vector<const Job*>& jobs);  // waits for that

 private:
  std::string program_;
  Pipe request_ = make_pipe(), result_ = make_pipe();
};

int usable_cores();

}  // namespace process
