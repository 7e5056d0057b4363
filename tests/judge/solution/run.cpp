#include "judge/solution/run.hpp"

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <system_error>
#include <utility>

namespace judge {

std::string RunResult::in_files() const {
  std::string all;
  for (const auto& [name, text] : files) all += text;
  return all;
}

Run::Run(const Solution& solution, std::string input, process::Limits limits)
    : solution_(solution), input_(std::move(input)), limits_(limits) {
  start(process::temporary_file(*input_), Heap::usual);
}

Run::Run(const Solution& solution, const process::Descriptor& input, process::Limits limits)
    : solution_(solution), limits_(limits) {
  start(input, Heap::usual);
}

// Links are the cheapest way to fill a folder, and macOS would scan each new copy of a program.
void Run::start(const process::Descriptor& input, Heap heap) {
  if (!solution_.runs_here()) {
    folder_.emplace();
    for (const auto& built : std::filesystem::directory_iterator(solution_.folder())) {
      const std::filesystem::path link = folder_->path / built.path().filename();
      built.is_directory() ? create_directory_symlink(built, link) : create_hard_link(built, link);
    }
  }
  job_.emplace(solution_.command(limits_, heap), input, limits_,
               process::Setting{folder(), solution_.variables()});
}

// Those that are no link to a built file. Only the start of a few is kept.
std::map<std::string, std::string> Run::files_written() const {
  constexpr std::size_t most_files = 8;
  std::map<std::string, std::string> files;
  std::error_code gone;
  for (const auto& file : std::filesystem::directory_iterator(folder(), gone)) {
    if (!is_regular_file(file.symlink_status(gone)) || file.hard_link_count(gone) != 1) continue;
    std::string text(std::min<std::uintmax_t>(file.file_size(gone), process::max_output), '\0');
    std::ifstream(file.path(), std::ios::binary).read(text.data(), std::streamsize(text.size()));
    files.emplace(file.path().filename(), std::move(text));
    if (files.size() == most_files) break;
  }
  return files;
}

// A heap isn't capped at first, because a cap also fails or slows a program that only just fits.
std::optional<RunResult> Run::wait() {
  RunResult result = {solution_.wait(*job_, folder()), files_written()};
  if (uncapped_) {
    // The flags of the cap may clash with a COMMAND's own, so there only a clean exit counts.
    const bool fitted = result.ending == process::Ending::exited && result.code != heap_is_full;
    return (solution_.runs_here() ? result.succeeded() : fitted) ? result : *uncapped_;
  }
  if (result.ending != process::Ending::out_of_memory || !solution_.may_cap_heap() || !input_)
    return result;
  uncapped_ = std::move(result);
  start(process::temporary_file(*input_), Heap::capped);
  return std::nullopt;
}

RunResult Run::finish() {
  std::optional<RunResult> result = wait();
  return result ? std::move(*result) : wait().value();
}

}  // namespace judge
