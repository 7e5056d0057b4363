// mirror-judge: finds a small board on which a solution fails.
#include <csignal>

#include "judge/base/console.hpp"
#include "judge/boards/board_files.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/several_files.hpp"
#include "judge/cli/usage_errors.hpp"
#include "judge/report/report.hpp"
#include "judge/solution/toolchain_check.hpp"

namespace judge {
namespace {

int judge_one(const Solution& solution, Boards boards, const Options& options) {
  const process::Limits limits = options.limits(solution.language());
  std::optional<Rebuild> checked;
  if (solution.has_checks()) checked.emplace(solution);
  std::optional<Boards> given;  // for the checks after a pass, which otherwise take the samples
  if (checked && !options.inputs.empty()) given = boards;
  const Outcome outcome = run_series(solution, std::move(boards), options.terms(solution));
  if (const auto& found = outcome.finding) {
    checked.reset();
    const std::string saved = options.save ? save(*options.save, found->grid.text()) : "";
    write_report(outcome, solution, limits, saved, print);
    return 1;
  }
  if (!print(pass_report(outcome))) return 2;
  tell(closeness(outcome, solution.language(), limits));
  if (!checked) return 0;
  show_progress("checking that the pass was no luck");
  Boards to_check = given ? std::move(*given) : Boards(options.seed, 0);
  const Explanation checks = doubt_pass(std::move(to_check), solution, limits, *checked);
  show_progress("");
  for (const std::string& line : lines_of(luck_warning(checks, solution.source()))) tell(line);
  return 0;
}

int follow(const Options& options) {
  if (options.version) return print("mirror-judge " MIRROR_VERSION "\n") ? 0 : 2;
  if (options.help) return print(help_text()) ? 0 : 2;
  Boards boards =
      options.inputs.empty() ? Boards(options.seed, options.boards) : read_inputs(options.inputs);
  if (options.export_to) {
    const std::string what = counted(std::size_t(boards.count()), "board");
    export_boards(std::move(boards), *options.export_to);
    return print("wrote " + what + " to " + escaped(*options.export_to) + '\n') ? 0 : 2;
  }
  process::defer_stop_signals();
  if (!options.files.empty()) {
    use_utf8();
    for (const std::string& name : words_of(runtime_variables)) unsetenv(name.c_str());
  }
  if (options.is_group()) return judge_group(boards, options);
  if (options.save) check_replaceable(*options.save);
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
