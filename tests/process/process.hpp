// Runs a command under limits, without a shell, and leaves nothing of it behind. Needs POSIX.
#pragma once

#include <sys/types.h>

#include <system_error>
#include <vector>

#include "process/descriptor.hpp"

namespace process {

using Command = std::vector<std::string>;

// Bytes kept of stdout, and of each end of stderr.
inline constexpr std::size_t max_output = 1 << 20;

struct Limits {
  double seconds = 30;      // of Usage::own_seconds()
  double megabytes = 8192;  // resident in any one process, in units of 2^20 bytes
};

enum class Ending {
  exited,
  signalled,
  out_of_time,
  out_of_memory,
  flooded,     // more than max_output on stdout
  not_started  // `code` is then an errno
};

struct Usage {
  Ending ending = Ending::exited;
  int code = 0;          // the exit status or the signal
  double seconds = 0;    // of wall-clock time
  double megabytes = 0;  // never below the caller's own size, which a new process inherits
  double cpu_seconds = 0;
  double held_up = 0;          // seconds in which it was ready to run, but the machine was busy
  bool read_input = false;     // from stdin itself: opening /dev/stdin may go unseen
  std::size_t lost_lines = 0;  // from the middle of stderr

  double own_seconds() const { return seconds - held_up; }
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

struct Stopped : std::runtime_error {
  explicit Stopped(int by) : std::runtime_error("interrupted"), signal(by) {}
  int signal;
};

// From now on, Ctrl-C and its like don't end this process. They end the commands that are running,
// and waiting throws Stopped, then and ever after.
void defer_stop_signals();

// A command that is under way. Destroying it ends the command.
class Job {
 public:
  // Stdout is captured unless `output` is given. An absolute `folder` becomes the command's working
  // folder and its TMPDIR.
  Job(const Command& command, const Descriptor& input, Limits limits,
      const Descriptor* output = nullptr, const std::string& folder = "");
  ~Job();

  Result wait();  // once; throws NotStarted if the command couldn't start
  static std::size_t first_to_end(const std::vector<const Job*>& jobs);  // waits for that

 private:
  std::string program_;
  Pipe report_ = make_pipe();
  pid_t supervisor_ = 0;
};

int usable_cores();

}  // namespace process
