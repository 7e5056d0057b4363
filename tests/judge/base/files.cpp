#include "judge/base/files.hpp"

#include <cerrno>
#include <fstream>
#include <iterator>
#include <system_error>

namespace judge {

std::string extension_of(const std::filesystem::path& path) {
  std::string extension = path.extension();
  for (char& c : extension) c = c >= 'A' && c <= 'Z' ? char(c - 'A' + 'a') : c;
  return extension;
}

bool is_folder(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_directory(path, absent);
}

bool is_special(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_other(path, absent);
}

std::string read_file(const std::string& path) {
  const bool folder = is_folder(path);
  std::ifstream file(path, std::ios::binary);
  if (file && !folder) return {std::istreambuf_iterator<char>(file), {}};
  const int error = folder ? EISDIR : errno;
  throw std::system_error(error, std::generic_category(), "can't read '" + path + "'");
}

std::set<std::string> visible_paths_in(const std::string& folder) {
  std::error_code error;
  std::set<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().filename().string()[0] != '.') paths.insert(entry.path());  // not ._NAME.in
  }
  if (error) throw std::system_error(error, "can't read '" + folder + "'");
  return paths;
}

}  // namespace judge
