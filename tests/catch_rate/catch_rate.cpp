// Measures how soon mirror-judge catches wrong programs that pass the first 32 samples.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "catch_rate/programs.hpp"
#include "judge/boards/boards.hpp"
#include "support/samples.hpp"

namespace catch_rate {
namespace {

constexpr int programs = 2400;
constexpr std::ptrdiff_t first_samples = 32;
constexpr std::array<std::uint64_t, 3> seeds = {2151, 1, 2};  // the first is the judge's default

struct Case {
  explicit Case(support::Grid board) : grid(std::move(board)), answer(grid.solve().value()) {}
  support::Grid grid;
  int answer;
};
using Cases = std::vector<Case>;

Cases generated_boards(std::uint64_t seed) {
  judge::Boards boards(seed, judge::default_boards());
  Cases cases;
  while (std::int64_t(cases.size()) < boards.count()) cases.emplace_back(boards.next().grid);
  return {cases.end() - judge::default_boards(), cases.end()};
}

// They tell the wrong programs that every seed missed from the right ones.
Cases further_boards() {
  Cases cases;
  support::Random random(2);
  for (int i = 0; i < 5000; ++i) cases.emplace_back(support::any_board(3 + i % 8, random));
  return cases;
}

bool fails_any(const Program& program, const Cases& cases) {
  return std::any_of(cases.begin(), cases.end(), [&](const Case& one) {
    return run(program, one.grid, one.answer) != Outcome::right;
  });
}

struct Catch {
  bool by_samples = false;
  std::array<bool, seeds.size()> by_seed{};  // only if the samples missed it

  bool by_any() const { return by_samples || std::count(by_seed.begin(), by_seed.end(), true) > 0; }
};

void print_row(std::string_view name, const std::vector<Catch>& wrong) {
  const auto count = [&](auto counts) { return std::count_if(wrong.begin(), wrong.end(), counts); };
  std::printf("%-12s %6zu %11td", name.data(), wrong.size(),
              count([](const Catch& one) { return one.by_samples; }));
  for (std::size_t seed = 0; seed < seeds.size(); ++seed)
    std::printf(" %+10td", count([seed](const Catch& one) { return one.by_seed[seed]; }));
  std::printf("\n");
}

void measure() {
  Cases samples;
  for (const support::Sample& sample : support::samples()) samples.emplace_back(sample.grid());
  const Cases first(samples.begin(), samples.begin() + first_samples);
  const Cases later(samples.begin() + first_samples, samples.end());
  std::array<Cases, seeds.size()> generated;
  std::transform(seeds.begin(), seeds.end(), generated.begin(), generated_boards);
  const Cases further = further_boards();

  std::map<std::string_view, std::vector<Catch>> by_style;
  std::vector<Catch> all;
  support::Random random(3);
  for (int i = 0; i < programs; ++i) {
    const Program program = random_program(random);
    if (fails_any(program, first)) continue;
    Catch caught = {fails_any(program, later)};
    for (std::size_t seed = 0; seed < seeds.size() && !caught.by_samples; ++seed)
      caught.by_seed[seed] = fails_any(program, generated[seed]);
    if (!caught.by_any() && !fails_any(program, further)) continue;
    by_style[style_of(program)].push_back(caught);
    all.push_back(caught);
  }

  std::printf("%-12s %6s %11s", "", "wrong", "by samples");
  for (const std::uint64_t seed : seeds) std::printf("  seed %4d", int(seed));
  std::printf("\n");
  for (const auto& [name, wrong] : by_style) print_row(name, wrong);
  print_row("all", all);
}

}  // namespace
}  // namespace catch_rate

int main() { catch_rate::measure(); }
