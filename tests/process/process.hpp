// Runs a command under limits, without a shell, and leaves nothing of it behind. Needs POSIX.
#pragma once

#include <cstddef>
#include <string>
#include <system_error>
#include <vector>

#include "process/descriptor.hpp"

namespace process {

using Command = std::vector<std::string>;

inline constexpr std::size_t max_output = 1
                                          << 20;  // bytes kept of stdout, and of each end of stderr

struct Limits {
  double seconds = 30;      // of wall-clock time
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
  int code = 0;  // the exit status or the signal
  double seconds = 0;
  double megabytes = 0;  // never below the caller's own size, which a new process inherits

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

// Stdout is captured unless `output` is given. Throws NotStarted if the command can't start.
Result run(const Command& command, const Descriptor& input, Limits limits = {},
           const Descriptor* output = nullptr);
Result run(const Command& command, const std::string& input, Limits limits = {});

}  // namespace process
