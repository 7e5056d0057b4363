#include "judge/cli/group_files.hpp"

#include <algorithm>
#include <filesystem>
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

class Finder {
 public:
  // A file that is named gets a line, whatever a folder that holds it would do with it.
  explicit Finder(const std::vector<std::string>& paths) {
    for (const std::string& path : paths) named_.insert(real_path(path));
    for (const std::string& path : paths) is_folder(path) ? add_folder(path) : add_file(path);
  }

  GroupFiles found;

 private:
  void add_file(const std::string& path) {
    const fs::path real = real_path(path);
    const std::string kind = named_.count(real) == 1 ? "" : kind_left_out(path);
    if (!kind.empty()) {
      ++found.other_files[kind];
    } else if (taken_.insert(is_source(path) ? real : fs::path(path)).second) {
      found.entries.push_back({path});
    }
  }

  // A link to a folder is followed only if it is named, since it may lead anywhere.
  void add_folder(const std::string& folder) try {
    const fs::path real = real_path(folder);
    if (!taken_.insert(real).second) return;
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
  } catch (const std::system_error& error) {
    found.entries.push_back({folder, error.what()});
  }

  std::set<fs::path> named_, taken_;
};

}  // namespace

std::string GroupFiles::left_out() const {
  std::vector<std::string> parts;
  for (const std::string& folder : skipped_folders) parts.push_back("the tool's folder " + folder);
  for (const auto& [kind, count] : other_files) parts.push_back(counted(count, kind));
  return parts.empty() ? "" : "left out: " + joined(parts, ", ");
}

GroupFiles find_sources(const std::vector<std::string>& paths) {
  GroupFiles found = Finder(paths).found;
  const auto may_be_judged = [](const GroupEntry& one) {
    return is_source(one.path) || !one.trouble.empty();
  };
  if (std::any_of(found.entries.begin(), found.entries.end(), may_be_judged)) return found;
  std::string cause = paths.size() == 1
                          ? "'" + paths[0] + "' holds no source file to judge"
                          : "there is no source file to judge in these files and folders";
  if (!found.left_out().empty()) cause += "; " + found.left_out();
  const bool has_boards = found.other_files.count(".in file") == 1;
  throw std::invalid_argument(has_boards ? cause + "; give boards with --input" : cause);
}

}  // namespace judge
