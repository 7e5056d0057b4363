// Ctrl-C and its like, put off until the caller has cleaned up.
#pragma once

#include <array>
#include <csignal>
#include <stdexcept>

namespace process {

inline constexpr std::array<int, 4> stop_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

struct Stopped : std::runtime_error {
  explicit Stopped(int by) : std::runtime_error("interrupted"), signal(by) {}
  int signal;
};

// From now on they don't end this process. They interrupt a call that waits, and starting or
// waiting for a Job throws Stopped, then and ever after.
void defer_stop_signals();
void throw_if_stopped();
int stop_alarm();  // a descriptor to poll, which can be read once a signal has come; or -1

}  // namespace process
