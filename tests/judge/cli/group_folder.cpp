#include "judge/cli/group_folder.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <stdexcept>
#include <system_error>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/languages.hpp"

namespace judge {
namespace {

// Such a folder holds other people's code, which nobody meant to run.
bool is_made_by_a_tool(const std::filesystem::path& folder) {
  constexpr std::array marks = {"pyvenv.cfg", "conda-meta", "CMakeCache.txt"};
  std::error_code absent;
  const auto has = [&](const char* mark) { return exists(folder / mark, absent); };
  return canonical(folder, absent).filename() == "node_modules" ||
         std::any_of(marks.begin(), marks.end(), has);
}

std::string kind_of_file(const std::string& path) {
  if (is_special(path)) return "special file";
  return extension_of(path).empty() ? "extensionless file" : extension_of(path) + " file";
}

// A link to a folder isn't followed, since it may lead in a circle. It gets a line that says so.
void add_all_under(const std::string& folder, GroupFolder& found) try {
  if (is_made_by_a_tool(folder)) return found.skipped_folders.push_back(folder);
  for (const std::string& path : visible_paths_in(folder)) {
    if (is_folder(path) && !std::filesystem::is_symlink(path)) {
      add_all_under(path, found);
    } else if (is_folder(path) || (is_source(path) && !is_special(path))) {
      found.members.push_back({path});
    } else {
      ++found.other_files[kind_of_file(path)];
    }
  }
} catch (const std::system_error& error) {
  found.members.push_back({folder, error.what()});
}

}  // namespace

std::string GroupFolder::left_out() const {
  std::vector<std::string> parts;
  for (const std::string& folder : skipped_folders) parts.push_back("the tool's folder " + folder);
  for (const auto& [kind, count] : other_files) parts.push_back(counted(count, kind));
  return parts.empty() ? "" : "left out: " + joined(parts, ", ");
}

GroupFolder read_group_folder(const std::string& folder) {
  GroupFolder found;
  add_all_under(folder, found);
  if (!found.members.empty()) return found;
  std::string cause = "'" + folder + "' holds no source file to judge";
  if (!found.left_out().empty()) cause += "; " + found.left_out();
  const bool has_boards = found.other_files.count(".in file") == 1;
  throw std::invalid_argument(has_boards ? cause + "; give boards with --input" : cause);
}

}  // namespace judge
