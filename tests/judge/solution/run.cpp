#include "judge/solution/run.hpp"

namespace judge {

Run::Run(const Solution& solution, std::string input, process::Limits limits,
         const process::Command& instead)
    : solution_(solution), input_(std::move(input)), limits_(limits) {
  start(instead.empty() ? solution.command() : instead);
}

// Links are the cheapest way to fill a folder, and macOS would scan each new copy of a program.
void Run::start(const process::Command& command) {
  if (!solution_.runs_here()) {
    folder_.emplace();
    for (const auto& built : std::filesystem::directory_iterator(solution_.folder())) {
      const std::filesystem::path link = folder_->path / built.path().filename();
      built.is_directory() ? create_directory_symlink(built, link) : create_hard_link(built, link);
    }
  }
  job_.emplace(command, process::temporary_file(input_), limits_, nullptr, folder());
}

// A heap isn't capped at first, because a cap also fails or slows a program that only just fits.
std::optional<process::Result> Run::wait() {
  const process::Result result = solution_.wait(*job_, folder());
  if (uncapped_) {
    if (result.ending == process::Ending::exited && result.code != heap_is_full) return result;
    uncapped_->seconds += result.seconds;
    return uncapped_;
  }
  const auto cap_heap = solution_.runs_here() ? nullptr : solution_.language().cap_heap;
  if (result.ending != process::Ending::out_of_memory || cap_heap == nullptr) return result;
  uncapped_ = result;
  process::Command capped = solution_.command();
  for (const std::string& flag : words_of(cap_heap(limits_.megabytes)))
    capped.insert(capped.end() - 1, flag);
  start(capped);
  return std::nullopt;
}

process::Result Run::finish() {
  const std::optional<process::Result> result = wait();
  return result ? *result : wait().value();
}

}  // namespace judge
