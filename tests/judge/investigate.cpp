#include "judge/investigate.hpp"

#include <algorithm>

#include "judge/shrink.hpp"

namespace judge {
namespace {

using support::Grid;

constexpr double patience = 28;  // seconds
constexpr int most_reruns = 5;

// A smaller board must be this much too slow. At the limit itself, the shrinker would keep the
// lucky runs, and end on a board that passes.
double clearly_over(double limit) { return limit + std::min(limit / 2, 2.0); }

class Investigation {
 public:
  Investigation(Finding first, const Inquiry& inquiry)
      : best_(std::move(first)), inquiry_(inquiry) {}

  std::optional<Finding> run() try {
    const bool doubtful = best_.failure.too_slow() && !best_.failure.spun() && inquiry_.forgives;
    inquiry_.announce(!doubtful);
    if (best_.failure.too_slow() && (doubtful || inquiry_.shrinks)) {
      const std::optional<Failure> again = trial_(best_.grid, limit_);
      if (doubtful && !again) return std::nullopt;
      best_ = {best_.grid, again.value_or(best_.failure), !again};
      if (doubtful) inquiry_.announce(true);
    }
    if (inquiry_.shrinks && !best_.comes_and_goes) shrink_and_repeat();
    return best_;
  } catch (const std::exception& error) {
    best_.cut_short = error.what();
    return best_;
  }

 private:
  double time_left() const { return deadline_ - inquiry_.clock(); }

  // What one more run that fails in this way would take.
  double cost(const Failure& failure) const {
    return failure.too_slow() ? limit_ : failure.run.seconds;
  }

  void shrink_and_repeat() {
    const Finding first = best_;
    const bool stays = inquiry_.given && first.failure.kind() == Kind::extra_output;
    if (!stays && first.grid.size() <= largest_legal_size) shrink_best();
    const bool changed = best_.grid.rows != first.grid.rows;
    if (!changed && best_.failure.too_slow() && time_left() < limit_) return;
    best_.comes_and_goes = !repeats(best_);
    if (best_.comes_and_goes && changed && best_.failure.too_slow()) best_ = first;
  }

  void shrink_best() {
    const bool slow = best_.failure.too_slow();
    const auto spare = [&] {  // the rest is kept for running the final board again
      return time_left() - (slow ? limit_ : std::max(2 * cost(best_.failure), 3.0));
    };
    const auto may_go_on = [&] {
      return spare() > (slow ? clearly_over(limit_) : cost(best_.failure));
    };
    const auto still_fails = [&](const Grid& grid) {
      const auto failure = trial_(grid, slow ? clearly_over(limit_) : std::min(limit_, spare()));
      if (!failure || !failure->same_kind(best_.failure)) return false;
      if (best_.failure.spun() && !failure->spun()) return false;  // a busy machine could do that
      best_ = {grid, *failure};
      return true;
    };
    shrink(best_.grid, still_fails, may_go_on);
  }

  bool repeats(const Finding& finding) const {
    for (int reruns = finding.failure.too_slow() ? 1 : most_reruns; reruns > 0; --reruns) {
      const std::optional<Failure> again = trial_(finding.grid, limit_);
      if (!again || !again->same_kind(finding.failure)) return false;
      if (time_left() < cost(finding.failure)) break;
    }
    return true;
  }

  Finding best_;
  const Inquiry& inquiry_;
  double limit_ = inquiry_.time_limit;
  const Trial& trial_ = inquiry_.trial;
  double deadline_ = inquiry_.clock() + patience;
};

}  // namespace

std::optional<Finding> investigate(Finding first, const Inquiry& inquiry) {
  return Investigation(std::move(first), inquiry).run();
}

}  // namespace judge
