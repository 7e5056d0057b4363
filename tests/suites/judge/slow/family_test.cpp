#include "models/family.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "judge/boards/boards.hpp"
#include "support/oracles.hpp"
#include "support/samples.hpp"

namespace models {
namespace {

using support::Random;

// Otherwise a member could be wrong for a reason other than its choices.
TEST(Family, IsRightWhereverItsChoicesAreSound) {
  Random random(10);
  for (int round = 0; round < 5000; ++round) {
    Choices choices = random_choices(random);
    choices.ray = Ray::passes;
    choices.key = Key::state;
    choices.memory = Memory::lower_cost;
    choices.slip = Slip::none;
    if (choices.move == Move::turn_in_place) choices.when = When::queued;  // or it spins on a site
    const bool in_order = choices.queue == Queue::heap;
    choices.stop = in_order ? Stop::first_taken : Stop::cheapest;
    const Grid grid = any_board(2 + random.below(10), random);
    ASSERT_EQ(search(House(grid), choices, 1'000'000).answer, lines_of_sight(grid)) << round << '\n'
                                                                                    << grid.text();
  }
}

// Those of mirror-judge's boards whose name has this in it.
std::vector<Case> boards_named(std::string_view part) {
  std::vector<Case> cases;
  judge::Boards boards(11, 125);
  for (std::int64_t i = 0; i < boards.count(); ++i) {
    const judge::NamedBoard board = boards.next();
    if ((board.name + board.title).find(part) != std::string::npos) cases.emplace_back(board.grid);
  }
  return cases;
}

// Members that pass the small samples from before the close races.
std::vector<Choices> plausible_members() {
  std::vector<Case> easy;
  for (std::size_t i = 0; i < 24; ++i) easy.emplace_back(support::samples().at(i).grid());
  std::vector<Choices> members;
  Random random(13);
  while (members.size() < 1000) {
    const Choices choices = random_choices(random);
    const auto passes = [&](const Case& one) { return one.passes(choices, 1000); };
    if (std::all_of(easy.begin(), easy.end(), passes)) members.push_back(choices);
  }
  return members;
}

bool answers_wrongly(const Choices& choices, const Case& one) {
  return one.defeats(choices, 10 * one.states());
}

TEST(Family, HasPlausibleMembersThatEachCloseRaceDefeats) {
  const std::vector<Choices> members = plausible_members();
  const std::vector<Case> races = boards_named("close-race");
  EXPECT_EQ(races.size(), 11U);
  for (const Case& race : races) {
    const auto loses = [&](const Choices& choices) { return answers_wrongly(choices, race); };
    EXPECT_TRUE(std::any_of(members.begin(), members.end(), loses)) << race.grid.text();
  }
}

TEST(Family, FailsASampleWhereverItFailsATrickyBoard) {
  std::vector<Case> samples;
  for (const support::Sample& sample : support::samples()) samples.emplace_back(sample.grid());
  const std::vector<Case> tricky = boards_named("tricky");
  int wrong = 0;
  for (const Choices& choices : plausible_members()) {
    const auto defeats = [&](const Case& one) { return answers_wrongly(choices, one); };
    if (std::none_of(tricky.begin(), tricky.end(), defeats)) continue;
    ++wrong;
    const auto overruns = [&](const Case& one) {
      return search(one.house, choices, 1'000'000).overran;
    };
    EXPECT_TRUE(std::any_of(samples.begin(), samples.end(), defeats) ||
                std::any_of(samples.begin(), samples.end(), overruns))
        << wrong;
  }
  EXPECT_GT(wrong, 50);
}

}  // namespace
}  // namespace models
