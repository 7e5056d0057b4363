// Finds the sources among a study group's files and folders.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace judge {

struct GroupEntry {
  std::string path;          // of a source or a folder
  std::string trouble = {};  // for a folder that can't be read, or that holds only boards
};

struct GroupFiles {
  std::vector<GroupEntry> entries;  // in the order given, and a folder's by name
  std::vector<std::string> skipped_folders;
  std::map<std::string, std::size_t> other_files;  // by kind, such as ".rs file"
  bool may_have_meant_boards = false;

  std::string left_out() const;  // in a line, or empty
};

// What is reached twice is taken once. What is hidden in a folder goes unmentioned. Throws
// std::invalid_argument if there is no source.
GroupFiles find_sources(const std::vector<std::string>& paths);

}  // namespace judge
