// The process that stands between the caller and one run of a command.
#pragma once

#include <array>
#include <csignal>

#include "process/process.hpp"

namespace process {

inline constexpr std::array<int, 4> stop_signals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
inline constexpr int cancel_signal = SIGUSR1;

// Runs the command until it ends, breaks a limit, cancel_signal comes, or `lifeline` can be read,
// which happens however the caller dies. Then it kills all that the command started.
// Call it only in a fresh child: it changes signals and groups, and kills every descendant.
Result supervise(const Command& command, const Descriptor& input, const Descriptor* output,
                 Limits limits, const Descriptor& lifeline);

}  // namespace process
