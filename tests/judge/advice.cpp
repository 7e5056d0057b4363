#include "judge/advice.hpp"

#include <unistd.h>

#include "judge/files.hpp"
#include "judge/languages.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

std::string for_shell(const std::string& word) {
  if (word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  return '\'' + replaced(word, "'", "'\\''") + '\'';
}

}  // namespace

std::string why_no_source(const std::string& word) {
  const std::filesystem::path path = word;
  if (std::error_code absent; is_directory(path, absent)) {
    return "'" + word + "' is a folder; give its sources as " + for_shell(path / "") +
           "*, or its boards with --input";
  }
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
