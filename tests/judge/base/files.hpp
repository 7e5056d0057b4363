// Whole files and folders, with errors that name the path.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace judge {

std::string extension_of(const std::filesystem::path& path);  // in lower case, with its dot
bool is_folder(const std::string& path);

// Each throws std::system_error. The mode is fopen's: "wx" never overwrites.
std::string read_file(const std::string& path);
void write_file(const std::string& path, const std::string& text, const char* mode);
std::set<std::string> visible_paths_in(const std::string& folder);
void make_empty_folder(const std::string& folder);  // throws, too, if it is there and not empty

}  // namespace judge
