// What the suites that run real programs share.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>
#include <tuple>

#include "process/process.hpp"

namespace running {

// Exit status (or minus one, for any other end), stdout and stderr.
using Seen = std::tuple<int, std::string, std::string>;

inline Seen seen(const process::Result& result) {
  return {result.ending == process::Ending::exited ? result.code : -1, result.out, result.err};
}

// A path that is free for one test, and removed after it.
struct ScratchFile {
  std::string path;

  explicit ScratchFile(const std::string& ending = "")
      : path(testing::TempDir() + "mirror-test-" + std::to_string(getpid()) + ending) {}
  ~ScratchFile() { unlink(path.c_str()); }
  std::string text() const {
    std::string all;
    std::getline(std::ifstream(path), all, '\0');
    return all;
  }
};

}  // namespace running
