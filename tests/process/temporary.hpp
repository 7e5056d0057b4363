// Files and folders in TMPDIR, or else /tmp, that leave no trace.
#pragma once

#include <filesystem>
#include <string_view>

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
