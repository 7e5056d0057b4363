// Reads whole files and folders, with errors that name the path.
#pragma once

#include <filesystem>
#include <set>
#include <string>

namespace judge {

std::string extension_of(const std::filesystem::path& path);  // in lower case, with its dot
bool is_folder(const std::string& path);
bool is_special(const std::string& path);  // such as a FIFO, which may never end, or a device

// Each throws std::system_error.
std::string read_file(const std::string& path);
std::set<std::string> visible_paths_in(const std::string& folder);

}  // namespace judge
