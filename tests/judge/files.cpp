#include "judge/files.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iterator>

namespace judge {

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension();
  for (char& c : extension) c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
  return extension;
}

std::string read_file(const std::string& path) {
  std::error_code shown_below;
  const bool is_folder = std::filesystem::is_directory(path, shown_below);
  std::ifstream file(path, std::ios::binary);
  if (file && !is_folder) return {std::istreambuf_iterator<char>(file), {}};
  const int error = is_folder ? EISDIR : errno;
  throw std::system_error(error, std::generic_category(), "can't read '" + path + "'");
}

void write_file(const std::string& path, const std::string& text, const char* mode) {
  if (std::FILE* const file = std::fopen(path.c_str(), mode)) {
    const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
    if (std::fclose(file) == 0 && written) return;
  }
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "can't write '" + path + "'");
}

}  // namespace judge
