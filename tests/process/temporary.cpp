#include "process/temporary.hpp"

#include <unistd.h>

#include <cstdlib>
#include <string>
#include <system_error>

namespace process {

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
