// A user's solution: a command, or a source file that is built in a folder of its own.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "judge/solution/languages.hpp"
#include "process/process.hpp"
#include "process/temporary.hpp"

namespace judge {

struct Source {
  std::string path, text;
};

// Throws std::runtime_error for a file that can't be read.
Source read_source(const std::string& path);

// No solution in the language could pass on this machine.
struct BrokenTools : std::runtime_error {
  explicit BrokenTools(const std::string& cause, std::optional<std::string> said = {})
      : std::runtime_error(cause), message(std::move(said)) {}
  std::optional<std::string> message;  // of the tools, if they started
};

std::string tools_at_fault(const Language& language);  // how a report says so

enum class Heap { usual, capped };

// A line for stderr.
struct Note {
  std::string text;
  std::string topic = text;  // of which a group is told once
};

// Building and running throw BrokenTools for a source whose tool can't start.
class Solution {
 public:
  explicit Solution(process::Command command);
  Solution(Source source, const Language& language, process::Variables variables = {});

  void add_file(const std::string& name, const std::string& text);  // to a source's folder

  // Gives the failed run, for a compile error. Throws std::system_error if the disk is full.
  std::optional<process::Result> build();
  std::optional<Note> note() const;  // once built: what an online judge might not take, if anything
  process::Command build_command(const std::string& arguments) const;  // with its tool and standard
  double build_seconds() const { return build_seconds_; }

  // Once built: what runs it, with the flags that its runtime needs.
  process::Command command(process::Limits limits, Heap heap = Heap::usual) const;
  const process::Command& words() const { return command_; }  // the same, without those flags
  const process::Variables& variables() const { return variables_; }
  bool may_cap_heap() const { return known_.runtime && language().capped_heap != nullptr; }
  // Keeps the folder's path out of stderr.
  process::Result wait(process::Job& job, const std::string& folder) const;

  bool knows_language() const { return known_.language != nullptr; }
  const Language& language() const { return knows_language() ? *known_.language : languages()[0]; }
  std::string folder() const { return folder_ ? folder_->path : ""; }
  const Source& source() const { return source_; }  // empty for a command
  bool runs_here() const { return !folder_; }       // in the user's own folder
  std::string source_name() const;                  // in its folder
  bool has_checks() const { return !runs_here() && language().has_checks; }  // a C or C++ FILE

 private:
  std::string interpreter() const;

  Recognised known_;
  process::Command tool_, command_;
  process::Variables variables_;
  Source source_;
  Standard standard_;
  double build_seconds_ = 0;
  std::optional<process::TemporaryFolder> folder_;
};

inline constexpr process::Limits build_limits = {120, 4096, 240};

}  // namespace judge
