// mirror-judge: finds a small board on which a solution fails.
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstring>
#include <fstream>
#include <iostream>

#include "judge/boards.hpp"
#include "judge/options.hpp"
#include "judge/shrink.hpp"
#include "judge/verdict.hpp"

namespace judge {
namespace {

using support::Grid;

// Counted from the start of the run that failed, so that a verdict comes within half a minute.
constexpr double shrinking_seconds = 24;

// One line on a terminal, which each call replaces. "" clears it.
void show_progress(const std::string& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\033[K" + text;
}

void complain(const std::string& message) {
  show_progress("");
  std::cerr << "mirror-judge: " + escaped(message) + '\n';
}

std::string dimensions(const Grid& grid) {
  return std::to_string(grid.size()) + 'x' + std::to_string(grid.size());
}

// Updates `failure` to what happens on the board that it returns.
Grid shrink_failure(const Options& options, const Grid& grid, Failure& failure) {
  const auto start = std::chrono::steady_clock::now();
  const double budget = shrinking_seconds - failure.run.seconds;
  const auto may_go_on = [&] {  // if there is time for one more run as slow as the last failure
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    return spent.count() + failure.run.seconds < budget;
  };
  const auto still_fails = [&](const Grid& candidate) {
    show_progress("found a failure; shrinking it, now at " + dimensions(candidate));
    const std::optional<Failure> again = try_board(options.command, candidate, options.limits);
    if (!again || !again->same_kind(failure)) return false;
    failure = *again;
    return true;
  };
  return shrink(grid, still_fails, may_go_on);
}

void save(const std::string& path, const Grid& grid) {
  std::ofstream file(path, std::ios::binary);
  if (file << grid.text() << std::flush) {
    std::cout << "saved as " << escaped(path) << '\n';
  } else {
    complain("can't save to '" + path + "': " + std::strerror(errno));
  }
}

void report(const Options& options, const NamedBoard& found, Failure failure) {
  const Grid grid = shrink_failure(options, found.grid, failure);
  show_progress("");
  std::cout << failure.headline(options.limits);
  if (grid.size() < found.grid.size()) {
    std::cout << " (shrunk from " << dimensions(found.grid) << " to " << dimensions(grid) << ')';
  }
  const mirror::Board board = grid.board();
  std::cout << '\n'
            << grid.text() << "\na right route, with " << failure.expected
            << (failure.expected == 1 ? " mirror:\n" : " mirrors:\n")
            << mirror::draw(board, mirror::find_route(board).value()) << '\n'
            << failure.stderr_excerpt() << "first failed on " << found.name << '\n';
  if (options.save) save(*options.save, grid);
}

int judge_all(const Options& options) {
  std::cout << "seed " << options.seed << std::endl;
  Boards boards(options.seed, options.boards);
  for (std::int64_t number = 1; number <= boards.count(); ++number) {
    const NamedBoard board = boards.next();
    show_progress("board " + std::to_string(number) + " of " + std::to_string(boards.count()) +
                  ", " + dimensions(board.grid));
    if (const auto failure = try_board(options.command, board.grid, options.limits)) {
      report(options, board, *failure);
      return 1;
    }
  }
  show_progress("");
  std::cout << "all " << boards.count() << " boards passed\n";
  return 0;
}

}  // namespace
}  // namespace judge

int main(int argc, char** argv) try {
  const judge::Options options = judge::parse_options({argv + 1, argv + argc});
  if (!options.help) return judge::judge_all(options);
  std::cout << judge::help_text;
  return 0;
} catch (const std::invalid_argument& error) {
  judge::complain(error.what() + std::string(" (see --help)"));
  return 2;
} catch (const std::exception& error) {
  judge::complain(error.what());
  return 2;
}
