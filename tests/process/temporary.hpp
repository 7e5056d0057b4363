// Files and folders that leave no trace, in TMPDIR or else /tmp.
#pragma once

#include <filesystem>

#include "process/descriptor.hpp"

namespace process {

Descriptor temporary_file(std::string_view content);  // has no name, and is ready to be read

struct TemporaryFolder {
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  std::filesystem::path path;  // absolute, and through no link
};

}  // namespace process
