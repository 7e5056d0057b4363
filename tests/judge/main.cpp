// mirror-judge: finds a small board on which a solution fails.
#include <csignal>

#include "judge/advice.hpp"
#include "judge/board_files.hpp"
#include "judge/console.hpp"
#include "judge/control.hpp"
#include "judge/files.hpp"
#include "judge/group.hpp"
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
  const Outcome outcome = run_series(solution, std::move(boards), options.terms(solution));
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
  if (!options.files.empty()) use_utf8();
  if (options.files.size() > 1) return judge_group(boards, options);
  if (options.files.empty()) {
    print(options.seed_line());
    return judge_one(Solution(options.command), std::move(boards), options);
  }
  Solution solution(read_source(options.files[0]), *language_of_file(options.files[0]));
  const std::optional<process::Result> failed_build = build_and_tell(solution);
  print(options.seed_line());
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
} catch (const judge::BrokenTools& tools) {
  judge::tell_of(tools);
  return 2;
} catch (const std::bad_alloc&) {
  return judge::refuse("there is not enough memory to go on");
} catch (const std::exception& error) {
  return judge::refuse(error.what());
}
