// A small process that starts every supervisor. A command's peak memory begins at the size of the
// process that starts it, so the caller, which may hold large boards and sources, must not.
#pragma once

#include "process/descriptor.hpp"

namespace process {

// Call it while the program is still small. The first launch does so otherwise.
void start_launcher();

// Starts a supervisor, which reads its Request from one pipe and writes its Result to the other.
void launch(const Descriptor& request, const Descriptor& result, const Descriptor& input,
            const Descriptor* output);

}  // namespace process
