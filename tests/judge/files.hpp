// Whole files, with errors that name the path.
#pragma once

#include <filesystem>
#include <string>

namespace judge {

std::string extension_of(const std::filesystem::path& path);  // in lower case, with its dot

// Each throws std::system_error. The mode is fopen's: "wx" never overwrites.
std::string read_file(const std::string& path);
void write_file(const std::string& path, const std::string& text, const char* mode);

}  // namespace judge
