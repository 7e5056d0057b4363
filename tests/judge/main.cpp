// mirror-judge: finds a small board on which a solution fails.
#include <cerrno>
#include <chrono>
#include <fstream>
#include <iostream>
#include <system_error>

#include "judge/boards.hpp"
#include "judge/inputs.hpp"
#include "judge/investigate.hpp"
#include "judge/languages.hpp"
#include "judge/options.hpp"
#include "judge/progress.hpp"
#include "judge/report.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

using support::Grid;

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

void complain(const std::string& message) {
  show_progress("");
  std::cerr << "mirror-judge: " + escaped(message) + '\n';
}

// Says whether all output so far was written, and complains of the first write that wasn't.
bool print(const std::string& text) {
  show_progress("");
  if (std::cout && !(std::cout << text << std::flush)) {
    complain("can't write the output: " + std::generic_category().message(errno));
  }
  return bool(std::cout);
}

// Gives the line that the report has for it.
std::string save(const std::string& path, const Grid& grid) {
  std::ofstream file(path, std::ios::binary);
  if (file << grid.text() << std::flush) return "saved as " + escaped(path) + '\n';
  complain("can't save to '" + path + "': " + std::generic_category().message(errno));
  return "";
}

Boards boards_for(const Options& options) {
  if (options.inputs.empty()) return {options.seed, options.boards};
  std::vector<NamedBoard> boards;
  for (const std::string& path : options.inputs) {
    Input input = read_input(path);
    if (input.text_follows) complain("warning: ignored the text after the board in '" + path + "'");
    boards.push_back({"input " + escaped(path), std::move(input.grid)});
  }
  return Boards(std::move(boards));
}

int judge_all(const Options& options) {
  Boards boards = boards_for(options);
  print("seed " + std::to_string(options.seed) + '\n');
  const Trial trial = [&options](const Grid& grid, double seconds) {
    show_progress("found a failure; checking and shrinking it, now at " + dimensions(grid));
    return try_board(options.command, grid, {seconds, options.limits.megabytes});
  };
  const std::string count = std::to_string(boards.count());
  const double start = now();
  std::string notes;
  for (std::int64_t done = 0; done < boards.count(); ++done) {
    const NamedBoard board = boards.next();
    show_progress("board " + std::to_string(done + 1) + " of " + count + ", " +
                  dimensions(board.grid) + time_left(done, boards.count(), now() - start));
    const auto failure = try_board(options.command, board.grid, options.limits);
    if (!failure) continue;
    if (const auto found =
            investigate({board.grid, *failure}, options.limits.seconds, trial, now)) {
      const std::string saved = options.save ? save(*options.save, found->grid) : "";
      print(report(*found, board, options.limits, saved));
      return 1;
    }
    notes += "one run on " + board.name + " was over the time limit, but the next passed\n";
  }
  return print("all " + count + " boards passed\n" + notes) ? 0 : 2;
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
  const judge::Options options = judge::parse_options({argv + 1, argv + argc});
  if (!options.help) return judge::judge_all(options);
  return judge::print(judge::help_text()) ? 0 : 2;
} catch (const std::invalid_argument& error) {
  judge::complain(error.what() + std::string(" (see --help)"));
  return 2;
} catch (const process::NotStarted& error) {
  judge::complain(error.what());
  if (const auto advice = judge::advice_for(error.program); !advice.empty())
    judge::complain(advice);
  return 2;
} catch (const std::exception& error) {
  judge::complain(error.what());
  return 2;
}
