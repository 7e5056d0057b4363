#include "judge/languages.hpp"

#include <unistd.h>

#include <filesystem>

namespace judge {
namespace {

namespace fs = std::filesystem;

// As one word for a shell.
std::string quoted(const std::string& word) {
  if (word.find_first_of(" \t\n!\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos) return word;
  std::string inside;
  for (const char c : word) inside += c == '\'' ? "'\\''" : std::string(1, c);
  return '\'' + inside + '\'';
}

std::string advice_for_source(const fs::path& path) {
  const std::string file = quoted(path.string());
  const std::string folder = path.has_parent_path() ? quoted(path.parent_path().string()) : ".";
  const std::string java = "-- java -cp " + folder + ' ' + quoted(path.stem().string());
  const auto compile = [](const std::string& how, const std::string& run) {
    return "compile it first (" + how + "), then type: " + run;
  };
  const fs::path kind = path.extension();
  if (kind == ".py") return "type: -- python3 " + file;
  if (kind == ".js") return "type: -- node " + file;
  if (kind == ".jar") return "type: -- java -jar " + file;
  if (kind == ".class") return "type: " + java;
  if (kind == ".java") return compile("javac " + file, java);
  if (kind == ".kt") {
    return compile("kotlinc " + file + " -include-runtime -d mine.jar", "-- java -jar mine.jar");
  }
  if (kind == ".c") return compile("cc -O2 " + file + " -o mine", "-- ./mine");
  if (kind == ".cpp" || kind == ".cc" || kind == ".cxx") {
    return compile("c++ -O2 " + file + " -o mine", "-- ./mine");
  }
  return "";
}

}  // namespace

process::Limits limits_for(const std::string& program) {
  std::string name = fs::path(program).filename().string();
  if (fs::path(name).extension() == ".py") name = "python";
  name.erase(name.find_last_not_of("0123456789.-") + 1);  // a version, as in python3.11
  if (name == "java" || name == "kotlin") return {5, 272};
  if (name == "python") return {8, 288};
  if (name == "pypy") return {8, 384};
  return {2, 128};
}

std::string advice_for(const std::string& program) {
  std::error_code missing;
  const bool has_folder = program.find('/') != std::string::npos;
  if (!fs::is_regular_file(program, missing)) {
    const bool several_words = !has_folder && program.find(' ') != std::string::npos;
    return several_words ? "type it without quotes: -- " + program : "";
  }
  if (std::string advice = advice_for_source(program); !advice.empty()) return advice;
  const std::string run = "type: -- " + quoted(has_folder ? program : "./" + program);
  if (access(program.c_str(), X_OK) != 0) {
    return "if it is a program, run chmod +x " + quoted(program) + ", then " + run;
  }
  return has_folder ? "if it is a script, type its interpreter before it, or check its #! line"
                    : run;
}

}  // namespace judge
