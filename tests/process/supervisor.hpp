// The process that stands between the caller and one run of a command.
#pragma once

#include "process/descriptor.hpp"
#include "process/messages.hpp"
#include "process/process.hpp"

namespace process {

// Runs the command until it ends, breaks a limit, or `lifeline` ends, which happens however the
// caller dies. Then it kills all that the command started.
// Call it only in a fresh child: it changes signals and limits, and kills every descendant.
Result supervise(const Request& request, const Descriptor& input, const Descriptor* output,
                 const Descriptor& lifeline);

}  // namespace process
