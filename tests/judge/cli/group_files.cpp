#include "judge/cli/group_files.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <system_error>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/languages.hpp"

namespace judge {
namespace {

namespace fs = std::filesystem;

// The same for each way to one file or folder.
fs::path real_path(const std::string& path) {
  std::error_code absent;
  const fs::path real = fs::canonical(path, absent);
  return absent ? fs::path(path) : real;
}

// Such a folder holds other people's code, which nobody meant to run. If CMake was run among the
// sources, it made only CMakeFiles and _deps.
bool is_made_by_a_tool(const fs::path& folder) {
  const auto has = [](const fs::path& place, const char* mark) {
    std::error_code absent;
    return exists(place / mark, absent);
  };
  const fs::path name = folder.filename();
  return name == "node_modules" || name == "CMakeFiles" ||
         (name == "_deps" && has(folder.parent_path(), "CMakeCache.txt")) ||
         has(folder, "pyvenv.cfg") || has(folder, "conda-meta") ||
         (has(folder, "CMakeCache.txt") && !has(folder, "CMakeLists.txt"));
}

// Empty for a solution.
std::string kind_left_out(const std::string& path) {
  const std::string name = fs::path(path).filename();
  if (is_special(path)) return "special file";
  if (name == "__init__.py" || name == "module-info.java" || name == "package-info.java")
    return name + " file";
  if (is_source(path)) return "";
  return extension_of(path).empty() ? "extensionless file" : extension_of(path) + " file";
}

// The same for each way to a file, but a link is not what it leads to.
fs::path own_path(const fs::path& path) {
  return real_path(fs::absolute(path).parent_path()) / path.filename();
}

const std::string board_kind = ".in file", about_boards = "give boards with --input";

class Finder {
 public:
  // A source that is named gets a line, whatever a folder that holds it would do with it.
  explicit Finder(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) named_.insert(real_path(path));
    for (const std::string& path : paths) is_folder(path) ? add_named_folder(path) : add_file(path);
  }

  GroupFiles found;
  std::size_t sources = 0;  // and folders that can't be read, as often as they are reached

 private:
  // Its user meant those boards to be run.
  void add_named_folder(const std::string& folder) {
    const std::size_t sources_before = sources;
    const std::size_t boards_before = boards_;
    add_folder(folder);
    if (sources == sources_before && boards_ > boards_before)
      found.entries.push_back({folder, "it holds no source file to judge; " + about_boards});
  }

  void add_file(const std::string& path) {
    const fs::path real = real_path(path);
    const std::string kind = is_source(path) && named_.count(real) == 1 ? "" : kind_left_out(path);
    if (kind.empty()) {
      ++sources;
      if (taken_.insert(real).second) found.entries.push_back({path});
      return;
    }
    boards_ += std::size_t(kind == board_kind);
    if (counted_.insert(own_path(path)).second) ++found.other_files[kind];
  }

  // A link to a folder is followed only if it is named, since it may lead anywhere.
  void add_folder(const std::string& folder) try {
    const fs::path real = real_path(folder);
    const auto [seen, is_new] = sources_in_.try_emplace(real, 0);
    const std::size_t sources_before = sources;
    sources += seen->second;
    if (!is_new) return;
    if (is_made_by_a_tool(real)) return found.skipped_folders.push_back(folder);
    for (const std::string& path : visible_paths_in(folder)) {
      if (!is_folder(path)) {
        add_file(path);
      } else if (!fs::is_symlink(path)) {
        add_folder(path);
      } else if (named_.count(real_path(path)) == 0) {
        found.entries.push_back({path});
      }
    }
    seen->second = sources - sources_before;
  } catch (const std::system_error& error) {
    ++sources;
    found.entries.push_back({folder, error.what()});
  }

  std::set<fs::path> named_, taken_, counted_;
  std::map<fs::path, std::size_t> sources_in_;  // each folder that was reached
  std::size_t boards_ = 0;
};

}  // namespace

std::string GroupFiles::left_out() const {
  std::vector<std::string> parts;
  for (const std::string& folder : skipped_folders) parts.push_back("the tool's folder " + folder);
  for (const auto& [kind, count] : other_files) parts.push_back(counted(count, kind));
  if (parts.empty()) return "";
  return "left out: " + joined(parts, ", ") + (may_have_meant_boards ? "; " + about_boards : "");
}

GroupFiles find_sources(const std::vector<std::string>& paths) {
  const Finder finder(paths);
  GroupFiles found = finder.found;
  const auto is_a_board = [](const std::string& path) {
    return !is_folder(path) && kind_left_out(path) == board_kind;
  };
  found.may_have_meant_boards = finder.sources == 0
                                    ? found.other_files.count(board_kind) == 1
                                    : std::any_of(paths.begin(), paths.end(), is_a_board);
  if (finder.sources > 0) return found;
  const std::string cause = paths.size() == 1
                                ? "'" + paths[0] + "' holds no source file to judge"
                                : "there is no source file to judge in these files and folders";
  throw std::invalid_argument(found.left_out().empty() ? cause : cause + "; " + found.left_out());
}

}  // namespace judge
