// All that the judge knows of each language.
#pragma once

#include <map>
#include <optional>

#include "judge/base/text.hpp"
#include "process/process.hpp"

namespace judge {

struct Standard {
  std::string name, flag;
};

// Lists and commands are words with blanks between them.
struct Language {
  std::string name;
  process::Limits limits;                    // Baekjoon's, for this problem
  std::string extensions;                    // a source is built as Main, with the first of these
  std::string programs;                      // the names of a COMMAND that runs it
  std::vector<std::string> exception_marks;  // on stderr, what an exception's name follows

  std::string tool, tool_variable, install;  // what builds it, and how to get that
  std::string locate;  // for an interpreter, the arguments that make it print its real path
  std::string build;   // the tool's arguments
  std::vector<Standard> standards = {Standard()};  // tried in turn
  std::string run;
  std::string control;  // a source that reads N and prints N - 3, which passes the first sample
  std::map<std::string, std::string> files;               // written beside the source
  std::string (*prepare)(std::string& source) = nullptr;  // gives one more argument for `run`
  bool has_checks = false;  // its tool takes GCC's flags, so explain() can rebuild it
  // A runtime may fill its whole heap before it collects. These flags, before the last word of
  // `run`, make it collect below a memory limit.
  std::string (*cap_heap)(double megabytes) = nullptr;
};

// These change a runtime's flags or output, or send a symbolizer to the network. A FILE gets none.
inline constexpr const char* runtime_variables =
    "ASAN_OPTIONS UBSAN_OPTIONS DEBUGINFOD_URLS FORCE_COLOR MALLOC_PERTURB_ NODE_DEBUG "
    "NODE_OPTIONS NODE_V8_COVERAGE _JAVA_LAUNCHER_DEBUG _JAVA_OPTIONS JAVA_TOOL_OPTIONS "
    "JDK_JAVA_OPTIONS JDK_JAVAC_OPTIONS PYTHON_COLORS PYTHONDEVMODE PYTHONFAULTHANDLER "
    "PYTHONHASHSEED PYTHONINSPECT PYTHONIOENCODING PYTHONINTMAXSTRDIGITS PYTHONMALLOC "
    "PYTHONOPTIMIZE PYTHONPROFILEIMPORTTIME PYTHONTRACEMALLOC PYTHONUNBUFFERED PYTHONUTF8 "
    "PYTHONVERBOSE PYTHONWARNINGS";

// The exit status of a JVM that outgrows the cap. Node aborts instead.
inline constexpr int heap_is_full = 3;

inline constexpr const char* error_mark = " error: ";  // in a line of a compiler's message
inline bool is_error(const std::string& line) { return contains(line, error_mark); }

const std::vector<Language>& languages();

const Language* language_of_file(const std::string& path);  // by its extension, or nullptr
bool is_source(const std::string& path);  // has such an extension, and is no folder
const Language& language_of(const process::Command& command);  // C++, if nothing says otherwise

}  // namespace judge
