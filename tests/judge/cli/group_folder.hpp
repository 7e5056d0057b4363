// Finds the sources in a study group's folder.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace judge {

struct Member {
  std::string path;
  std::string trouble = {};  // for a folder that can't be read
};

struct GroupFolder {
  std::vector<Member> members;  // by name
  std::vector<std::string> skipped_folders;
  std::map<std::string, std::size_t> other_files;  // by kind, such as ".rs file"

  std::string left_out() const;  // in a line, or empty
};

// Hidden files and folders go unmentioned. Throws std::invalid_argument if there is no source.
GroupFolder read_group_folder(const std::string& folder);

}  // namespace judge
