// Open files and pipes that close themselves, and that no command inherits by accident.
#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <utility>

namespace process {

// Gives back a system call's result, or throws std::system_error if it is -1.
int checked(int result, const char* what);

// Makes a system call again for as long as a signal interrupts it.
template <class Call>
int retried(Call call) {
  for (;;) {
    const auto result = call();
    if (result != -1 || errno != EINTR) return int(result);
  }
}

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

}  // namespace process
