// Measures the solver and the textbook baseline as whole processes, on the same board files.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include "process/launcher.hpp"
#include "process/process.hpp"
#include "process/temporary.hpp"
#include "support/generators.hpp"

namespace {

using support::Generator;

constexpr std::uint64_t seed = 2151;
constexpr int runs = 7;
constexpr int main_size = 4000;
constexpr std::array boards = {"dense", "sparse", "sealed", "corridors", "maze", "comb"};
constexpr std::string_view outside_the_mean = "comb";  // it is here for its memory

process::Descriptor board_file(const Generator& generator, int size) {
  support::Random random(seed);
  return process::temporary_file(generator.make(size, random).text());
}

// The best time and the highest peak over the runs so far.
struct Score {
  double seconds = HUGE_VAL, bytes = 0;
  std::string answer;

  void add_run(const std::string& program, const process::Descriptor& board) {
    board.rewind();
    const process::Result result = process::Job({program}, board, {120, 8192}).wait();
    if (!result.succeeded()) throw std::runtime_error(program + " failed: " + result.err);
    seconds = std::min(seconds, result.clock_seconds);
    bytes = std::max(bytes, result.megabytes * (1 << 20));
    answer = result.out.substr(0, result.out.find('\n'));
  }
};

struct Match {
  std::string name;
  process::Descriptor board;
  Score ours, theirs;
};

// Each round visits every board, so that a busy spell on the machine can't spoil all runs of one.
std::vector<Match> play(const std::string& solver, const std::string& baseline) {
  std::vector<Match> matches;
  matches.reserve(boards.size());
  for (const char* name : boards) {
    matches.push_back({name, board_file(support::generator_named(name), main_size), {}, {}});
  }
  for (int run = 0; run < runs; ++run) {
    for (auto& [name, board, ours, theirs] : matches) {
      ours.add_run(solver, board);
      theirs.add_run(baseline, board);
      if (ours.answer != theirs.answer) throw std::runtime_error("the answers differ on " + name);
    }
  }
  return matches;
}

void compare(const std::string& solver, const std::string& baseline) {
  std::printf("N = %d, best of %d runs (this takes a minute or two)\n", main_size, runs);
  std::printf("%-10s %7s %10s %12s %7s %15s %17s\n", "board", "answer", "mirror ms", "baseline ms",
              "ratio", "mirror B/cell", "baseline B/cell");
  const double cells = double(main_size) * main_size;
  const std::vector<Match> matches = play(solver, baseline);
  double product = 1;
  for (const auto& [name, board, ours, theirs] : matches) {
    const double ratio = theirs.seconds / ours.seconds;
    if (name != outside_the_mean) product *= ratio;
    std::printf("%-10s %7s %10.1f %12.1f %7.1f %15.2f %17.1f\n", name.c_str(), ours.answer.c_str(),
                ours.seconds * 1e3, theirs.seconds * 1e3, ratio, ours.bytes / cells,
                theirs.bytes / cells);
  }
  std::printf("geometric mean of the ratios, without %s: %.1f\n\n", outside_the_mean.data(),
              std::pow(product, 1 / double(matches.size() - 1)));
}

Score measure(const std::string& solver, const Generator& generator, int size) {
  const process::Descriptor board = board_file(generator, size);
  Score score;
  for (int run = 0; run < runs; ++run) score.add_run(solver, board);
  return score;
}

// Start-up is taken off, because it would pad the time at N = 1000 and so flatter the growth.
void show_growth(const std::string& solver) {
  constexpr std::array<int, 5> sizes = {1000, main_size, 4095, 4096, 10000};
  std::printf("mirror's ns a cell, less its time at N = 2\n%-10s", "board");
  for (const int size : sizes) std::printf(" %7d", size);
  std::printf(" %13s %16s\n", "10000 / 1000", "B/cell at 10000");
  for (const char* name : boards) {
    const Generator& generator = support::generator_named(name);
    const double start_up = measure(solver, generator, 2).seconds;
    std::vector<double> times;
    double bytes = 0;
    std::printf("%-10s", name);
    for (const int size : sizes) {
      const Score score = measure(solver, generator, size);
      times.push_back((score.seconds - start_up) * 1e9 / size / size);
      bytes = score.bytes / size / size;
      std::printf(" %7.2f", times.back());
    }
    std::printf(" %13.2f %16.2f\n", times.back() / times.front(), bytes);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: mirror-benchmark SOLVER BASELINE");
  process::start_launcher();
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  compare(argv[1], argv[2]);
  show_growth(argv[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "mirror-benchmark: %s\n", error.what());
  return 1;
}
