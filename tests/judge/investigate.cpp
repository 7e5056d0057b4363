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
  Investigation(double time_limit, const Trial& trial, const Clock& clock)
      : limit_(time_limit), trial_(trial), clock_(clock), deadline_(clock() + patience) {}

  std::optional<Finding> run(Finding first) const {
    if (first.failure.too_slow()) {
      const std::optional<Failure> again = trial_(first.grid, limit_);
      if (!again) return std::nullopt;
      first.failure = *again;
    }
    Finding last = first.grid.size() <= largest_legal_size ? shrunk(first) : first;
    const bool changed = last.grid.rows != first.grid.rows;
    if (!changed && last.failure.too_slow() && time_left() < limit_) return last;
    last.comes_and_goes = !repeats(last);
    return last.comes_and_goes && changed && last.failure.too_slow() ? first : last;
  }

 private:
  double time_left() const { return deadline_ - clock_(); }

  // What one more run that fails in this way would take.
  double cost(const Failure& failure) const {
    return failure.too_slow() ? limit_ : failure.run.seconds;
  }

  Finding shrunk(Finding best) const {
    const bool slow = best.failure.too_slow();
    const auto spare = [&] {  // the rest is kept for running the final board again
      return time_left() - (slow ? limit_ : std::max(2 * cost(best.failure), 3.0));
    };
    const auto may_go_on = [&] {
      return spare() > (slow ? clearly_over(limit_) : cost(best.failure));
    };
    const auto still_fails = [&](const Grid& grid) {
      const auto failure = trial_(grid, slow ? clearly_over(limit_) : std::min(limit_, spare()));
      if (!failure || !failure->same_kind(best.failure)) return false;
      best.failure = *failure;
      return true;
    };
    best.grid = shrink(best.grid, still_fails, may_go_on);
    return best;
  }

  bool repeats(const Finding& finding) const {
    for (int reruns = finding.failure.too_slow() ? 1 : most_reruns; reruns > 0; --reruns) {
      const std::optional<Failure> again = trial_(finding.grid, limit_);
      if (!again || !again->same_kind(finding.failure)) return false;
      if (time_left() < cost(finding.failure)) break;
    }
    return true;
  }

  double limit_;
  const Trial& trial_;
  const Clock& clock_;
  double deadline_;
};

}  // namespace

std::optional<Finding> investigate(Finding first, double time_limit, const Trial& trial,
                                   const Clock& clock) {
  return Investigation(time_limit, trial, clock).run(std::move(first));
}

}  // namespace judge
