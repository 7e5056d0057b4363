// One run of a solution on a board. A source runs in a folder of its own, as it was when built.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "judge/solution/solution.hpp"
#include "process/process.hpp"
#include "process/temporary.hpp"

namespace judge {

struct RunResult : process::Result {
  std::map<std::string, std::string> files = {};  // that a source wrote in its folder, by name

  std::string in_files() const;
  // Its stderr or, since a program may send that to a file, else what it wrote in files.
  std::string diagnostics() const { return err.empty() ? in_files() : err; }
};

class Run {
 public:
  Run(const Solution& solution, std::string input, process::Limits limits);
  // This input can't be given twice, so the heap is never capped.
  Run(const Solution& solution, const process::Descriptor& input, process::Limits limits);

  const process::Job& job() const { return *job_; }
  std::optional<RunResult> wait();  // nullopt if it has begun again, with its heap capped
  RunResult finish();

 private:
  void start(const process::Descriptor& input, Heap heap);
  std::map<std::string, std::string> files_written() const;
  std::string folder() const { return folder_ ? folder_->path : ""; }

  const Solution& solution_;
  std::optional<std::string> input_;
  process::Limits limits_;
  std::optional<RunResult> uncapped_;
  std::optional<process::TemporaryFolder> folder_;  // outlives the job
  std::optional<process::Job> job_;
};

}  // namespace judge
