// mirror-judge: finds a small board on which a solution fails.
#include <csignal>
#include <list>

#include "judge/board_files.hpp"
#include "judge/console.hpp"
#include "judge/files.hpp"
#include "judge/hints.hpp"
#include "judge/options.hpp"
#include "judge/report.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

// Gives the line that the report has for it.
std::string save(const std::string& path, const support::Grid& grid) try {
  write_file(path, grid.text(), "w");
  return "saved as " + escaped(path) + '\n';
} catch (const std::system_error& error) {
  tell("can't save to '" + path + "': " + error.code().message());
  return "";
}

int judge_one(const Solution& solution, Boards boards, const Options& options) {
  const process::Limits limits = options.limits(solution.language());
  const std::int64_t count = boards.count();
  const Outcome outcome = run_series(solution, std::move(boards), limits, true);
  if (const auto& found = outcome.finding) {
    const std::string saved = options.save ? save(*options.save, found->grid) : "";
    print(report(*found, outcome.origin, limits, saved));
    show_progress("looking for the cause");
    print(hints(*found, outcome.origin, solution));
    return 1;
  }
  std::string text =
      count == 1 ? "the board passed\n" : "all " + std::to_string(count) + " boards passed\n";
  for (const std::string& name : outcome.forgiven) {
    text += "one run on " + name + " was over the time limit, but the next passed\n";
  }
  if (!print(text)) return 2;
  tell(closeness(outcome, solution.language(), limits));
  return 0;
}

struct Entry {
  explicit Entry(const std::string& path)
      : name(escaped(path)), solution(read_source(path), *language_of_file(path)) {}

  std::string name;
  Solution solution;
  std::optional<process::Result> failed_build;
};

int judge_several(const std::list<Entry>& entries, const Boards& boards, const Options& options) {
  std::size_t widest = 0;
  for (const Entry& entry : entries) widest = std::max(widest, columns_of(entry.name));
  bool all_passed = true;
  for (const auto& [name, solution, failed_build] : entries) {
    const process::Limits limits = options.limits(solution.language());
    const Outcome outcome = failed_build ? Outcome() : run_series(solution, boards, limits, false);
    if (outcome.finding && !outcome.finding->cut_short.empty()) tell(outcome.finding->cut_short);
    all_passed = all_passed && !failed_build && !outcome.finding;
    print(padded(name, widest + 2) + (failed_build ? "compile error" : in_brief(outcome)) + '\n');
  }
  if (all_passed) return print("") ? 0 : 2;
  print("judge one file alone to get its counterexample, or its compiler's message\n");
  return 1;
}

int follow(const Options& options) {
  if (options.help) return print(help_text()) ? 0 : 2;
  Boards boards =
      options.inputs.empty() ? Boards(options.seed, options.boards) : read_inputs(options.inputs);
  if (options.export_to) {
    const std::string count = std::to_string(boards.count());
    export_boards(std::move(boards), *options.export_to);
    const std::string what = count + (count == "1" ? " board" : " boards");
    return print("wrote " + what + " to " + escaped(*options.export_to) + '\n') ? 0 : 2;
  }
  process::defer_stop_signals();
  // All are read, and then all built, so that what is missing shows before any long wait.
  std::list<Entry> entries(options.files.begin(), options.files.end());
  if (!entries.empty()) use_utf8();
  for (Entry& entry : entries) {
    show_progress("building " + entry.name);
    entry.failed_build = entry.solution.build();
  }
  print("seed " + std::to_string(options.seed) + '\n');
  if (entries.empty()) return judge_one(Solution(options.command), std::move(boards), options);
  if (entries.size() > 1) return judge_several(entries, boards, options);
  const auto& [name, solution, failed_build] = entries.front();
  if (!failed_build) return judge_one(solution, std::move(boards), options);
  print(compile_error(*failed_build, solution));
  return 1;
}

int refuse(const std::string& cause, const std::string& advice = "") {
  tell(cause);
  if (!advice.empty()) tell(advice);
  return 2;
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
  // These become failed writes. Commands would inherit SIG_IGN, but don't inherit a handler.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int /*signal*/) {});
  return judge::follow(judge::parse_options({argv + 1, argv + argc}));
} catch (const process::Stopped& stop) {  // the temporary folders are gone by now
  judge::show_progress("");
  std::signal(stop.signal, SIG_DFL);
  std::raise(stop.signal);
  return 2;
} catch (const std::invalid_argument& error) {
  return judge::refuse(error.what() + std::string(" (see --help)"));
} catch (const process::NotStarted& error) {
  return judge::refuse(error.what(), judge::advice_for(error.program));
} catch (const std::bad_alloc&) {
  return judge::refuse("there is not enough memory to go on");
} catch (const std::exception& error) {
  return judge::refuse(error.what());
}
