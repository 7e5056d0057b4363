// mirror-judge: finds a small board on which a solution fails.
#include <csignal>
#include <exception>
#include <new>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/console.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/boards/board_files.hpp"
#include "judge/boards/saving.hpp"
#include "judge/cli/group.hpp"
#include "judge/cli/one_solution.hpp"
#include "judge/cli/options.hpp"
#include "judge/cli/usage_errors.hpp"
#include "judge/solution/environment.hpp"
#include "judge/solution/toolchain_check.hpp"
#include "process/launcher.hpp"
#include "process/stopping.hpp"

namespace judge {
namespace {

Solution solution_of(const Options& options) {
  if (options.files.empty()) return Solution(options.command);
  return {read_source(options.files[0]), *language_of_file(options.files[0])};
}

int follow(const Options& options) {
  if (options.version) return print("mirror-judge " MIRROR_VERSION "\n") ? 0 : 2;
  if (options.help) return print(help_text()) ? 0 : 2;
  process::start_launcher();
  const std::vector<std::string> inputs = input_files(options.inputs);
  Boards boards = inputs.empty() ? Boards(options.seed, options.boards) : read_inputs(inputs);
  process::defer_stop_signals();
  if (options.export_to) {
    const std::string what = counted(std::size_t(boards.count()), "board");
    export_boards(std::move(boards), *options.export_to);
    return print("wrote " + what + " to " + escaped(*options.export_to) + '\n') ? 0 : 2;
  }
  if (!options.files.empty()) keep_only_tool_variables();
  if (options.is_group()) return judge_group(boards, options);
  if (options.save) check_saveable(*options.save, inputs);
  Solution solution = solution_of(options);
  return judge_one(solution, boards, options);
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
  const int status = judge::follow(judge::parse_options(argv[0], {argv + 1, argv + argc}));
  if (status == 0) process::throw_if_stopped();  // an interrupted judging is never a pass
  return status;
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
