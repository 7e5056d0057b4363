#include "judge/cli/usage_errors.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/languages.hpp"

namespace judge {

static bool may_run(const std::filesystem::path& file) {
  std::error_code absent;
  return is_regular_file(file, absent) && access(file.c_str(), X_OK) == 0;
}

static bool is_on_path(const std::string& name) {
  const char* const path = std::getenv("PATH");
  if (path == nullptr || contains(name, "/")) return false;
  const Lines folders = lines_of(replaced(path, ":", "\n"));
  return std::any_of(folders.begin(), folders.end(), [&name](const std::filesystem::path& folder) {
    return may_run(folder / name);
  });
}

// The shell passes on a pattern that matches nothing.
std::string why_not_found(const std::string& word) {
  if (contains(word, "*"))
    return "no file matches '" + word + "'; in bash, ** needs shopt -s globstar";
  const std::string cause = "there is no such file or folder as '" + word + "'";
  return is_on_path(word) ? cause + "; if it is a command, put -- before it" : cause;
}

std::string why_no_source(const std::string& file) {
  if (extension_of(file) == ".in")
    return "'" + file + "' is not a source file; if it is a board, put --input before it";
  if (may_run(file))
    return "put -- before the command '" + (contains(file, "/") ? file : "./" + file) + "'";
  std::string cause = "'" + file + "' ends in none of";
  for (const Language& language : languages()) {
    if (!language.extensions.empty()) cause += ' ' + language.extensions;
  }
  return cause + "; put -- before the command that runs it";
}

std::string advice_for(const std::string& program) {
  std::error_code missing;
  const bool has_folder = program.find('/') != std::string::npos;
  if (!std::filesystem::is_regular_file(program, missing)) {
    const bool several_words = !has_folder && program.find(' ') != std::string::npos;
    return several_words ? "type it without quotes: -- " + program : "";
  }
  if (language_of_file(program) != nullptr)
    return "leave out the --: mirror-judge " + for_shell(program);
  const std::filesystem::path path = program;
  if (extension_of(path) == ".jar") return "type: -- java -jar " + for_shell(program);
  if (extension_of(path) == ".class") {
    return "type: -- java " + (has_folder ? "-cp " + for_shell(path.parent_path()) + ' ' : "") +
           for_shell(path.stem());
  }
  const std::string run = "type: -- " + for_shell(has_folder ? program : "./" + program);
  if (access(program.c_str(), X_OK) != 0) {
    return "if it is a program, run chmod +x " + for_shell(program) + ", then " + run +
           "; if not, type what runs it first";
  }
  return has_folder ? "if it is a script, type its interpreter before it, or check its #! line"
                    : run;
}

}  // namespace judge
