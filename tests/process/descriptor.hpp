// Files, pipes and folders that clean up after themselves, and that no command inherits by
// accident.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace process {

// Gives back a system call's result, or throws std::system_error if it is -1.
int checked(int result, const char* what);

class Descriptor {
 public:
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor() { close(); }

  int number() const { return number_; }  // -1 once closed
  void close();
  void rewind() const;
  void write(std::string_view bytes, const char* failure = "can't write") const;
  std::string read_some() const;  // empty at the end of the input
  std::string read_all() const;

 private:
  int number_;
};

struct Pipe {
  Descriptor reader, writer;
};
Pipe make_pipe();

// Both are in TMPDIR, or else /tmp, and leave no trace.
Descriptor temporary_file(std::string_view content);  // has no name, and is ready to be read

struct TemporaryFolder {
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::filesystem::path path;  // absolute, and through no link
};

}  // namespace process
