// What the suites that run real programs share.
#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <fstream>

#include "paths.hpp"
#include "process/process.hpp"
#include "process/temporary.hpp"

namespace process {

inline Result run(const Command& command, const Descriptor& input, Limits limits = {},
                  const Descriptor* output = nullptr, const std::string& folder = "") {
  return Job(command, input, limits, {folder, {}, output}).wait();
}

inline Result run(const Command& command, const std::string& input, Limits limits = {}) {
  return run(command, temporary_file(input), limits);
}

}  // namespace process

namespace running {

using process::Command;

inline Command operator+(Command start, const Command& rest) {
  start.insert(start.end(), rest.begin(), rest.end());
  return start;
}

// What follows runs with these, each as NAME=VALUE. env alone would take a program whose path holds
// a = for one more.
inline Command with_variables(const Command& variables) {
  return Command{"env"} + variables + Command{"/bin/sh", "-c", R"(exec "$@")", "sh"};
}

struct Seen {
  Seen(int exit_status, std::string on_stdout, std::string on_stderr)
      : status(exit_status), out(std::move(on_stdout)), err(std::move(on_stderr)) {}

  bool operator==(const Seen& other) const {
    return status == other.status && out == other.out && err == other.err;
  }

  int status;  // -1 if it didn't exit
  std::string out, err;
};

inline std::ostream& operator<<(std::ostream& stream, const Seen& result) {
  return stream << "status " << result.status << "\nstdout:\n"
                << result.out << "\nstderr:\n"
                << result.err;
}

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
