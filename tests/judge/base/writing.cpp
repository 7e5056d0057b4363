#include "judge/base/writing.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

void require(bool done, const std::string& path) {
  const int error = errno;
  if (!done) throw std::system_error(error, std::generic_category(), "can't write '" + path + "'");
}

bool names_an_open_file(const std::string& path) {
  return path == "/dev/stdout" || path == "/dev/stderr" || starts_with(path, "/dev/fd/") ||
         starts_with(path, "/proc/self/fd/");
}

// Where its links lead, even if no file is there yet.
fs::path place_of(fs::path path) {
  constexpr int most_links = 40;
  std::error_code absent;
  for (int links = 0; links < most_links && fs::is_symlink(path, absent); ++links) {
    if (names_an_open_file(path)) break;
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

bool write_and_close(std::FILE* file, const std::string& text) {
  if (file == nullptr) return false;
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  return std::fclose(file) == 0 && written;
}

mode_t permissions_for(const fs::path& place) {
  struct stat old = {};
  if (stat(place.c_str(), &old) == 0) return old.st_mode & 0777;
  const mode_t mask = umask(0);
  umask(mask);
  return mode_t(0666 & ~mask);
}

// A hidden file beside the place of `path`, which goes unless it is put there.
class Draft {
 public:
  explicit Draft(const std::string& path) : path_(path) {
    require(access(path.c_str(), W_OK) == 0 || (errno == ENOENT && place_.has_filename()), path);
    const int number = mkstemp(name_.data());
    require(number != -1, path);
    fchmod(number, permissions_for(place_));  // which some file systems refuse, harmlessly
    close(number);
  }
  Draft(const Draft&) = delete;
  ~Draft() { std::remove(name_.c_str()); }

  void put_in_place(const std::string& text) const {
    require(write_and_close(std::fopen(name_.c_str(), "w"), text), path_);
    require(std::rename(name_.c_str(), place_.c_str()) == 0, path_);
  }

 private:
  std::string path_;
  fs::path place_ = place_of(path_);
  std::string name_ = place_.parent_path() / ".mirror-XXXXXX";
};

}  // namespace

bool is_stream(const std::string& path) {
  return is_special(path) || names_an_open_file(place_of(path));
}

void write_file(const std::string& path, const std::string& text) {
  if (!is_stream(path)) return Draft(path).put_in_place(text);
  require(write_and_close(std::fopen(path.c_str(), "a"), text), path);
}

void check_writable(const std::string& path) {
  if (is_stream(path)) return require(access(path.c_str(), W_OK) == 0, path);
  const Draft trial(path);
}

void make_empty_folder(const std::string& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  const bool empty = !error && fs::is_empty(folder, error);
  if (error) throw std::system_error(error, "can't make the folder '" + folder + "'");
  if (!empty) throw std::runtime_error("'" + folder + "' isn't empty; name a new folder");
  require(access(folder.c_str(), W_OK | X_OK) == 0, folder);
}

}  // namespace judge
