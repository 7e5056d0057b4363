#include "judge/series/investigate.hpp"

#include <algorithm>

#include "judge/series/shrink.hpp"

namespace judge {
namespace {

using support::Grid;

constexpr double patience = 28;  // seconds
constexpr int most_reruns = 5;

// A smaller board must be this much too slow. At the limit itself, the shrinker would keep the
// lucky runs, and end on a board that passes.
double clearly_over(double limit) { return limit + std::min(limit / 2, 2.0); }

struct Investigation {
  Finding best;
  const Inquiry& inquiry;
  double limit = inquiry.time_limit;
  double deadline = inquiry.clock() + patience;

  std::optional<Finding> run() try {
    const bool doubtful = best.failure.too_slow() && !best.failure.spun() && inquiry.forgives;
    inquiry.announce(!doubtful);
    if (best.failure.too_slow() && (doubtful || inquiry.shrinks)) {
      const std::optional<Failure> again = inquiry.trial(best.grid, limit);
      if (doubtful && !again) return std::nullopt;
      best = {best.grid, again.value_or(best.failure), !again};
      if (doubtful) inquiry.announce(true);
    }
    if (inquiry.shrinks && !best.comes_and_goes) shrink_and_repeat();
    return best;
  } catch (const std::exception& error) {
    best.cut_short = error.what();
    return best;
  }

  double time_left() const { return deadline - inquiry.clock(); }

  // What one more run that fails in this way would take.
  double cost(const Failure& failure) const {
    return failure.too_slow() ? limit : failure.run.seconds;
  }

  void shrink_and_repeat() {
    const Finding first = best;
    if (!inquiry.keeps_board && first.grid.size() <= largest_legal_size) shrink_best();
    const bool changed = best.grid.rows != first.grid.rows;
    if (!changed && best.failure.too_slow() && time_left() < limit) return;
    best.comes_and_goes = !repeats(best);
    if (best.comes_and_goes && changed && best.failure.too_slow()) best = first;
  }

  void shrink_best() {
    const bool slow = best.failure.too_slow();
    const auto spare = [&] {  // the rest is kept for running the final board again
      return time_left() - (slow ? limit : std::max(2 * cost(best.failure), 3.0));
    };
    const auto may_go_on = [&] {
      return spare() > (slow ? clearly_over(limit) : cost(best.failure));
    };
    const auto still_fails = [&](const Grid& grid) {
      const auto failure =
          inquiry.trial(grid, slow ? clearly_over(limit) : std::min(limit, spare()));
      if (!failure || !failure->same_kind(best.failure)) return false;
      if (best.failure.spun() && !failure->spun()) return false;  // a busy machine could do that
      best = {grid, *failure};
      return true;
    };
    shrink(best.grid, still_fails, may_go_on);
  }

  bool repeats(const Finding& finding) const {
    for (int reruns = finding.failure.too_slow() ? 1 : most_reruns; reruns > 0; --reruns) {
      const std::optional<Failure> again = inquiry.trial(finding.grid, limit);
      if (!again || !again->same_kind(finding.failure)) return false;
      if (time_left() < cost(finding.failure)) break;
    }
    return true;
  }
};

}  // namespace

std::optional<Finding> investigate(Finding first, const Inquiry& inquiry) {
  return Investigation{std::move(first), inquiry}.run();
}

}  // namespace judge
