#include "judge/boards/wrong_searches.hpp"

#include <algorithm>
#include <map>

#include "support/samples.hpp"

namespace judge {
namespace {

using models::Case;
using models::Choices;

constexpr int draws = 3000;            // only a few in a hundred are kept
constexpr int most_of_a_queue = 24;    // or appended heaps would crowd out the rest
constexpr std::ptrdiff_t sitting = 8;  // jurors for one board

int budget(const Case& board) { return 2 * board.states(); }  // twice what a right search needs

}  // namespace

int count_wrong(const Jurors& jurors, const support::Grid& grid) {
  const Case board(grid);
  if (!board.answer) return -1;
  return int(std::count_if(jurors.begin(), jurors.end(), [&board](const Choices& juror) {
    return board.defeats(juror, budget(board));
  }));
}

Jurors unsteady_jurors(std::size_t count, support::Random& random) {
  Jurors jurors(count);
  for (Choices& juror : jurors) {
    juror = models::random_choices(random);
    juror.queue = models::Queue::deque;
    juror.ray = models::Ray::passes;
    juror.key = models::Key::state;
    juror.when = random.below(2) == 0 ? models::When::queued : models::When::taken;
    juror.memory =
        juror.when == models::When::taken ? models::Memory::visited : models::Memory::lower_cost;
    juror.slip = models::Slip::none;
    juror.stop = models::Stop::first_taken;
    juror.unsteadiness = std::uint32_t(1 + random.below(1'000'000));
  }
  return jurors;
}

Jury::Jury(support::Random& random) {
  std::vector<Case> easy;
  std::vector<Case> hard;
  for (const support::Sample& sample : support::samples()) {
    const support::Grid grid = sample.grid();
    if (grid.size() <= 12) (easy.size() < support::easy_samples ? easy : hard).emplace_back(grid);
  }
  std::map<models::Queue, int> kept;
  for (int draw = 0; draw < draws; ++draw) {
    const Choices choices = models::random_choices(random);
    const auto passes = [&choices](const Case& one) { return one.passes(choices, budget(one)); };
    const auto defeats = [&choices](const Case& one) { return one.defeats(choices, budget(one)); };
    if (kept[choices.queue] == most_of_a_queue || !std::all_of(easy.begin(), easy.end(), passes) ||
        std::none_of(hard.begin(), hard.end(), defeats)) {
      continue;
    }
    ++kept[choices.queue];
    line_.push_back(choices);
  }
}

Jurors Jury::next_in_line() const {
  return {line_.begin(), line_.begin() + std::min(sitting, std::ptrdiff_t(line_.size()))};
}

void Jury::dismiss_wrong(const support::Grid& grid) {
  if (line_.empty()) return;
  std::rotate(line_.begin(), line_.begin() + 1, line_.end());  // or one might sit for ever
  const Case board(grid);
  std::stable_partition(line_.begin(), line_.end(), [&board](const Choices& juror) {
    return !board.defeats(juror, budget(board));
  });
}

}  // namespace judge
