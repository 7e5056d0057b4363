#include "judge/base/files.hpp"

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

bool is_folder(const std::string& path) {
  std::error_code absent;
  return std::filesystem::is_directory(path, absent);
}

std::string read_file(const std::string& path) {
  const bool folder = is_folder(path);
  std::ifstream file(path, std::ios::binary);
  if (file && !folder) return {std::istreambuf_iterator<char>(file), {}};
  const int error = folder ? EISDIR : errno;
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

std::set<std::string> visible_paths_in(const std::string& folder) {
  std::error_code error;
  std::set<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().filename().string()[0] != '.') paths.insert(entry.path());  // not ._NAME.in
  }
  if (error) throw std::system_error(error, "can't read '" + folder + "'");
  return paths;
}

void make_empty_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  const bool empty = !error && std::filesystem::is_empty(folder, error);
  if (error) throw std::system_error(error, "can't make the folder '" + folder + "'");
  if (!empty) throw std::runtime_error("'" + folder + "' isn't empty; name a new folder");
}

}  // namespace judge
