#include "judge/boards/turned.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "support/samples.hpp"

namespace judge {
namespace {

struct Orientation {
  int quarter_turns;
  bool flipped;
};
constexpr std::array<Orientation, 6> other_orientations = {
    {{0, true}, {1, false}, {3, false}, {1, true}, {2, true}, {3, true}}};

std::vector<support::Sample> hard_samples() {
  std::vector hard(support::samples().begin() + support::easy_samples, support::samples().end());
  std::stable_sort(hard.begin(), hard.end(), [](const auto& a, const auto& b) {
    return std::stoi(std::string(a.output)) > std::stoi(std::string(b.output));
  });
  return hard;
}

NamedBoard copy_of(const support::Sample& sample, Orientation how) {
  return {"sample " + sample.number() + (how.flipped ? ", flipped" : ", turned"),
          sample.grid().oriented(how.quarter_turns, how.flipped)};
}

}  // namespace

std::optional<NamedBoard> turned_sample(std::size_t nth) {
  static const std::vector<support::Sample> hard = hard_samples();
  if (nth < hard.size()) return copy_of(hard[nth], {2, false});
  const std::size_t later = nth - hard.size();
  const std::size_t sample = later / other_orientations.size();
  if (sample >= hard.size()) return std::nullopt;
  return copy_of(hard[sample], other_orientations[later % other_orientations.size()]);
}

}  // namespace judge
