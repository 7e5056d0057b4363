// Finds all that this process started, even what has left its group. Linux alone can tell.
#pragma once

#include <sys/types.h>

#include <vector>

namespace process {

struct Descendant {
  pid_t pid;
  double megabytes;    // resident now
  double cpu_seconds;  // with those of the children that it has waited for
};

bool can_watch_descendants();           // which takes Linux's /proc
std::vector<Descendant> descendants();  // empty where they can't be watched

}  // namespace process
