// One run of a solution on a board. A source runs in a folder of its own, as it was when built.
#pragma once

#include "judge/solution/solution.hpp"

namespace judge {

class Run {
 public:
  Run(const Solution& solution, std::string input, process::Limits limits,
      const process::Command& instead = {});

  const process::Job& job() const { return *job_; }
  std::optional<process::Result> wait();  // nullopt if it has begun again, with its heap capped
  process::Result finish();

 private:
  void start(const process::Command& command);
  std::string folder() const { return folder_ ? folder_->path : ""; }

  const Solution& solution_;
  std::string input_;
  process::Limits limits_;
  std::optional<process::Result> uncapped_;
  std::optional<process::TemporaryFolder> folder_;  // outlives the job
  std::optional<process::Job> job_;
};

}  // namespace judge
