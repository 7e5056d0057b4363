// Measures how soon mirror-judge catches wrong programs that pass the first 32 samples.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <map>

#include "catch_rate/programs.hpp"
#include "judge/boards/boards.hpp"
#include "judge/cli/options.hpp"
#include "support/samples.hpp"

namespace catch_rate {
namespace {

constexpr int programs = 2400;
constexpr std::size_t first_samples = 32;

using Cases = std::vector<models::Case>;

Cases judges_boards(std::uint64_t seed, int generated) {
  judge::Boards boards(seed, generated);
  Cases cases;
  while (std::int64_t(cases.size()) < boards.count()) cases.emplace_back(boards.next().grid);
  return cases;
}

// They tell the wrong programs that the judge missed from the right ones.
Cases further_boards() {
  Cases cases = judges_boards(1, judge::default_boards());
  support::Random random(2);
  for (int i = 0; i < 5000; ++i) {
    cases.emplace_back(support::any_board(3 + i % 8, random));
  }
  return cases;
}

struct Catch {
  std::size_t runs;
  Outcome outcome;
};

std::optional<Catch> first_catch(const Program& program, const Cases& cases) {
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Outcome outcome = run(program, cases[i].grid, cases[i].answer.value());
    if (outcome != Outcome::right) return Catch{i + 1, outcome};
  }
  return std::nullopt;
}

struct Tally {
  int wrong = 0, by_samples = 0, by_100 = 0, by_the_end = 0;

  void add(const std::optional<Catch>& caught) {
    ++wrong;
    by_samples += int(caught && caught->runs <= support::samples().size());
    by_100 += int(caught && caught->runs <= 100);
    by_the_end += int(caught.has_value());
  }
  void print(std::string_view name) const {
    std::printf("%-14s %6d %11d %12d %12d\n", name.data(), wrong, by_samples, by_100, by_the_end);
  }
};

void measure(std::uint64_t seed) {
  const auto start = std::chrono::steady_clock::now();
  const Cases judged = judges_boards(seed, judge::default_boards());
  const std::chrono::duration<double> choosing = std::chrono::steady_clock::now() - start;
  std::printf("%zu boards chosen in %.2f s (the rest takes minutes)\n", judged.size(),
              choosing.count());
  Cases first;
  for (std::size_t i = 0; i < first_samples; ++i)
    first.emplace_back(support::samples().at(i).grid());
  const Cases further = further_boards();
  std::map<std::string_view, Tally> by_style;
  std::map<std::string_view, Tally> by_verdict;
  Tally all;
  support::Random random(3);
  for (int i = 0; i < programs; ++i) {
    const Program program = random_program(random);
    if (first_catch(program, first)) continue;
    const std::optional<Catch> caught = first_catch(program, judged);
    const std::optional<Catch> fault = caught ? caught : first_catch(program, further);
    if (!fault) continue;
    by_style[style_of(program)].add(caught);
    by_verdict[fault->outcome == Outcome::overrun ? "overrun" : "wrong answer"].add(caught);
    all.add(caught);
  }
  std::printf("%-14s %6s %11s %12s %12s\n", "", "wrong", "by samples", "in 100 runs",
              "in all runs");
  for (const auto& [name, tally] : by_style) tally.print(name);
  for (const auto& [name, tally] : by_verdict) tally.print(name);
  all.print("all");
}

}  // namespace
}  // namespace catch_rate

int main() {
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  catch_rate::measure(judge::Options().seed);
}
