#include "judge/solution/solution.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <map>
#include <utility>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/base/writing.hpp"

namespace judge {
namespace {

// A variable such as CXX may hold a path with blanks, or several words, as in "ccache g++".
process::Command tool_for(const Language& language) {
  const char* const chosen = std::getenv(language.tool_variable.c_str());
  process::Command tool = words_of(chosen != nullptr ? chosen : "");
  if (tool.empty()) return {language.tool};
  if (std::error_code absent; std::filesystem::exists(chosen, absent)) tool = {chosen};
  if (tool[0].find('/') != std::string::npos) tool[0] = std::filesystem::absolute(tool[0]);
  return tool;
}

std::ptrdiff_t errors_in(const process::Result& build) {
  const std::vector<std::string> lines = lines_of(build.err);
  return std::count_if(lines.begin(), lines.end(), is_error);
}

// A copy that was installed by hand, as on macOS, may include what the library doesn't have.
bool lacks_a_header(const process::Result& build) {
  const std::size_t fatal = build.err.find(": fatal error: ");
  const std::size_t start = build.err.rfind('\n', fatal) + 1;
  return fatal != std::string::npos && build.err.find("/stdc++.h:", start) < fatal;
}

}  // namespace

Source read_source(const std::string& path) {
  if (is_special(path)) throw std::runtime_error("'" + path + "' is not a regular file");
  std::string text = read_file(path);
  if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
    throw std::runtime_error("'" + path + "' is UTF-16, which compilers refuse; save it as UTF-8");
  if (starts_with(text, "\xEF\xBB\xBF")) text.erase(0, 3);  // javac refuses this mark
  return {path, text};
}

std::string tools_at_fault(const Language& language) {
  return "the tools for " + language.name + " are at fault";
}

Solution::Solution(process::Command command)
    : known_(recognise(command)), command_(std::move(command)) {}

// Under its own name, a file such as queue.py would hide a module that it imports.
Solution::Solution(Source source, const Language& language, process::Variables variables)
    : known_{&language, 0},
      command_(words_of(language.run)),
      variables_(std::move(variables)),
      source_(std::move(source)),
      folder_(std::in_place) {
  std::string prepared = source_.text;
  if (language.prepare != nullptr) command_.push_back(language.prepare(prepared));
  add_file(source_name(), prepared);
  for (const auto& [name, text] : language.files) add_file(name, text);
  std::filesystem::create_directory(folder_->path / "dev");  // Baekjoon takes ./dev/stdin
  std::filesystem::create_symlink("/dev/stdin", folder_->path / "dev/stdin");
}

void Solution::add_file(const std::string& name, const std::string& text) {
  const std::filesystem::path path = folder_->path / name;
  create_directories(path.parent_path());
  write_file(path, text);
}

std::string Solution::source_name() const { return "Main" + words_of(language().extensions).at(0); }

process::Command Solution::command(process::Limits limits, Heap heap) const {
  const Language& own = language();
  if (!known_.runtime || own.runtime_flags == nullptr) return command_;
  const std::string usual = runs_here() ? "" : own.usual_heap;
  process::Command flags =
      words_of(own.runtime_flags(limits) + ' ' +
               (heap == Heap::usual ? usual : own.capped_heap(limits.megabytes)));
  if (runs_here()) {
    for (std::string& flag : flags) flag.insert(0, own.flag_prefix);
  }
  process::Command command = command_;
  command.insert(command.begin() + std::ptrdiff_t(*known_.runtime) + 1, flags.begin(), flags.end());
  return command;
}

process::Command Solution::build_command(const std::string& arguments) const {
  process::Command command = tool_;
  for (const std::string& word : words_of(standard_.flag + ' ' + arguments))
    command.push_back(word);
  return command;
}

// A version manager's shim costs more than most solutions, and chooses by the folder that it is in.
std::string Solution::interpreter() const {
  static std::map<std::string, std::string> known;
  const std::string& name = language().tool;
  if (known.count(name) == 1) return known[name];
  process::Job job(words_of(name + ' ' + language().locate), process::temporary_file(""),
                   build_limits);
  const process::Result result = wait(job, "");
  if (!result.succeeded())
    throw BrokenTools(tools_at_fault(language()) + ": " + name + " fails in this folder",
                      result.err + result.out);
  const std::string path = after('\n' + result.out, "\n/");
  return known[name] = !path.empty() && access(('/' + path).c_str(), X_OK) == 0 ? '/' + path : name;
}

// Where every build fails, the fewest errors are from the standard that the source was written in.
std::optional<process::Result> Solution::build() {
  std::optional<process::Result> shown;
  tool_ = tool_for(language());
  if (!language().locate.empty()) command_[0] = tool_[0] = interpreter();
  const bool has_own = std::any_of(tool_.begin(), tool_.end(),
                                   [](const auto& word) { return contains(word, "-std="); });
  for (const Standard& standard : has_own ? std::vector{Standard()} : language().standards) {
    standard_ = standard;
    process::Job job(build_command(language().build), process::temporary_file(""), build_limits,
                     {folder()});
    process::Result result = wait(job, folder());
    result.err += result.out;
    build_seconds_ = result.cpu_seconds;
    if (result.succeeded()) return std::nullopt;
    if (contains(result.err, std::strerror(ENOSPC))) {
      throw std::system_error(ENOSPC, std::generic_category(),
                              "can't build in '" + folder_->path.string() + "'");
    }
    const bool is_the_users = contains(result.err, source_name() + ':') && !lacks_a_header(result);
    if (!shown || (is_the_users && errors_in(result) < errors_in(*shown))) shown = result;
    if (result.ending != process::Ending::exited) break;
  }
  if (lacks_a_header(*shown))
    throw BrokenTools(tools_at_fault(language()) + ": their bits/stdc++.h is broken", shown->err);
  return shown;
}

std::optional<Note> Solution::note() const {
  if (const std::string& usual = language().standards.front().name;
      !standard_.name.empty() && standard_.name != usual) {
    return Note{source_.path + " builds as " + standard_.name + ", but not as " + usual +
                    ": choose " + standard_.name + " when you submit it",
                standard_.name};
  }
  if (runs_here() || language().prepare == nullptr || command_.back() == "Main")
    return std::nullopt;
  return Note{source_.path + " runs as the class " + command_.back() +
                  "; an online judge will want Main, with no package",
              "class"};
}

process::Result Solution::wait(process::Job& job, const std::string& folder) const try {
  process::Result result = job.wait();
  if (!folder.empty()) result.err = replaced(result.err, folder + '/', "");
  return result;
} catch (const process::NotStarted& error) {
  if (runs_here()) throw;
  const bool is_built = starts_with(error.program, "./");
  throw BrokenTools(error.what() + (is_built ? "; set TMPDIR to a folder where programs may run"
                                             : "; install " + language().install));
}

}  // namespace judge
