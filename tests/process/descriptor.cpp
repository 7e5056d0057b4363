#include "process/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace process {

int checked(int result, const char* what) {
  if (result == -1) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

// The copy is numbered from 3, so that it is never mistaken for a closed stdin, stdout or stderr.
Descriptor::Descriptor(int number)
    : number_(checked(number == -1 ? -1 : fcntl(number, F_DUPFD_CLOEXEC, 3), "can't open a file")) {
  ::close(number);
}

void Descriptor::close() {
  if (number_ != -1) ::close(std::exchange(number_, -1));
}

void Descriptor::rewind() const {
  checked(int(lseek(number_, 0, SEEK_SET)), "can't rewind a file");
}

void Descriptor::write(std::string_view bytes, const char* failure) const {
  while (!bytes.empty()) {
    const int count = retried([&] { return ::write(number_, bytes.data(), bytes.size()); });
    bytes.remove_prefix(std::size_t(checked(count, failure)));
  }
}

std::string Descriptor::read_some() const {
  std::array<char, 65536> block;
  const int count = retried([&] { return read(number_, block.data(), block.size()); });
  return {block.data(), std::size_t(checked(count, "can't read a command's output"))};
}

std::string Descriptor::read_all() const {
  std::string all;
  for (std::string block = read_some(); !block.empty(); block = read_some()) all += block;
  return all;
}

Pipe make_pipe() {
  std::array<int, 2> ends{};
  checked(pipe(ends.data()), "can't make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace process
