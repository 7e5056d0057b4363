#include "judge/cli/usage_errors.hpp"

#include <unistd.h>

#include <filesystem>
#include <system_error>

#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/solution/languages.hpp"

namespace judge {

std::string why_not_judged(const std::string& path) {
  const std::string cause = "it is not a source file";
  if (is_folder(path)) return "it is a link to a folder; name it, to judge the sources under it";
  if (extension_of(path) == ".in") return cause + "; if it is a board, put --input before it";
  const bool may_run = access(path.c_str(), X_OK) == 0;
  return may_run ? cause + "; if it is a command, put -- before it" : cause;
}

std::string why_no_source(const std::string& word) {
  const std::filesystem::path path = word;
  if (!path.has_extension()) return "put -- before the command '" + word + "'";
  std::string cause = "'" + word + "' ends in none of";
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
