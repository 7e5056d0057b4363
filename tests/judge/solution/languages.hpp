// All that the judge knows of each language.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "process/process.hpp"

namespace judge {

struct Standard {
  std::string name, flag;
};

// What an exception looks like when it is printed.
struct Traces {
  struct Lead {  // words before an exception, with anything between the two parts
    std::string start, end;
  };
  std::vector<Lead> leads = {};
  std::string frame = {};       // how the line of a frame starts
  bool innermost_last = false;  // and then the exception follows the frames
  std::string pointer = {};     // stands under FILE:LINE and that line's code, above the exception
};

// Lists and commands are words with blanks between them.
struct Language {
  std::string name;
  process::Limits limits;  // Baekjoon's, for this problem
  std::string extensions;  // a source is built as Main, with the first of these
  std::string programs;    // the names of a COMMAND that runs it
  Traces traces;
  std::string log_statement;  // prints a pop to stderr

  std::string tool, tool_variable, install;  // what builds it, and how to get that
  std::string locate;  // for an interpreter, the arguments that make it print its real path
  std::string build;   // the tool's arguments
  std::vector<Standard> standards = {Standard()};  // tried in turn
  std::string run;
  std::string control;  // a source that reads N and prints N - 3, which passes the first sample
  std::map<std::string, std::string> files;               // written beside the source
  std::string (*prepare)(std::string& source) = nullptr;  // gives one more argument for `run`
  bool has_checks = false;      // its tool takes GCC's flags, so it can be rebuilt with sanitizers
  std::string unoptimised;      // flags that let it link at -O0 what links at -O2
  bool checks_returns = false;  // its sanitizer stops at a missing return

  // Flags for a runtime, which go right after its name, in a COMMAND too.
  std::string (*runtime_flags)(process::Limits limits) = nullptr;
  std::string usual_heap;  // for a FILE alone, since they may clash with a COMMAND's own
  // A runtime may fill its whole heap before it collects. These make it collect below a limit.
  std::string (*capped_heap)(double megabytes) = nullptr;
  std::string flag_prefix;  // by which a COMMAND's program passes a flag on to the runtime
};

// The exit status of a JVM that outgrows the cap. Node aborts instead.
inline constexpr int heap_is_full = 3;

inline constexpr const char* error_mark = " error: ";  // in a line of a compiler's message
bool is_error(const std::string& line);

const std::vector<Language>& languages();

const Language* language_of_file(const std::string& path);  // by its extension, or nullptr
bool is_source(const std::string& path);  // has such an extension, and is no folder

struct Recognised {
  const Language* language = nullptr;       // if anything in the command names one
  std::optional<std::size_t> runtime = {};  // the place of the word that starts its runtime
};
Recognised recognise(const process::Command& command);

}  // namespace judge
