#include "process/descriptor.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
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
    const int count = checked(int(::write(number_, bytes.data(), bytes.size())), failure);
    bytes.remove_prefix(std::size_t(count));
  }
}

std::string Descriptor::read_some() const {
  std::array<char, 65536> block;
  const int count =
      checked(int(read(number_, block.data(), block.size())), "can't read a command's output");
  return {block.data(), std::size_t(count)};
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

static std::string tmpdir() {
  const char* const chosen = std::getenv("TMPDIR");
  return chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
}

Descriptor temporary_file(std::string_view content) {
  const std::string what = " a temporary file in '" + tmpdir() + "'";
  const std::string failure = "can't make" + what;
  std::string path = tmpdir() + "/mirror-XXXXXX";
  const int number = checked(mkstemp(path.data()), failure.c_str());
  unlink(path.c_str());
  Descriptor file(number);
  file.write(content, ("can't write" + what).c_str());
  file.rewind();
  return file;
}

TemporaryFolder::TemporaryFolder() {
  const std::string failure = "can't make a temporary folder in '" + tmpdir() + "'";
  std::string name = std::filesystem::absolute(tmpdir()) / "mirror-XXXXXX";
  checked(mkdtemp(name.data()) == nullptr ? -1 : 0, failure.c_str());
  path = std::filesystem::canonical(name);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

}  // namespace process
