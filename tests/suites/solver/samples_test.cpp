#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "models/mistakes.hpp"
#include "models/wrong_rules.hpp"
#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/samples.hpp"

namespace models {
namespace {

using support::generator_named;
using support::Random;
using support::Sample;
using support::samples;

std::string_view title_of(const Sample& sample) { return sample.name.substr(3); }

Grid grid_titled(std::string_view title) {
  for (const Sample& sample : samples()) {
    if (title_of(sample) == title) return sample.grid();
  }
  throw std::invalid_argument("no sample is named " + std::string(title));
}

TEST(Samples, AreCleanLegalForBaekjoonAndRightlyAnswered) {
  for (const Sample& sample : samples()) {
    SCOPED_TRACE(sample.name);
    const Grid grid = sample.grid();
    EXPECT_EQ(grid.text(), sample.input);
    EXPECT_EQ(grid.board().size(), grid.size());
    EXPECT_LE(grid.size(), 50);
    EXPECT_EQ(std::to_string(lines_of_sight(grid).value()) + '\n', sample.output);
  }
}

TEST(Samples, AreNumberedFromTheStatementWithNoGap) {
  ASSERT_EQ(samples().at(0).name, "01-statement");
  for (std::size_t i = 1; i < samples().size(); ++i) {
    EXPECT_EQ(std::stoul(std::string(samples()[i].name)), i + 1);
  }
}

TEST(Samples, EachWrongAnswerIsCaughtByTheSampleNamedForIt) {
  for (const Mistake& mistake : mistakes()) {
    const Grid grid = grid_titled(mistake.sample);
    EXPECT_NE(mistake.solve(grid), lines_of_sight(grid)) << mistake.name;
  }
}

// People differ in the door that they start from, and in the order of their directions.
TEST(Samples, TogetherCatchEachWrongAnswerInEveryOrientation) {
  for (const Mistake& mistake : mistakes()) {
    for (int orientation = 0; orientation < 8; ++orientation) {
      const auto defeats = [&](const Sample& sample) {
        const Grid grid = sample.grid().oriented(orientation % 4, orientation >= 4);
        return mistake.solve(grid) != grid.solve();
      };
      EXPECT_TRUE(std::any_of(samples().begin(), samples().end(), defeats)) << mistake.name;
    }
  }
}

TEST(Samples, CatchAnOverwrittenCostFromEitherDoorInEveryOrderOfDirections) {
  std::vector<Case> cases;
  for (const Sample& sample : samples()) {
    if (sample.grid().size() <= 6) cases.emplace_back(sample.grid());
  }
  for (const Queue queue : {Queue::deque, Queue::heap}) {
    for (const Order order : {Order::left_first, Order::right_first, Order::listed}) {
      Choices choices =
          member(queue, order, Slip::turns_overwrite, Stop::first_taken, support::ways);
      do {
        for (const Choices& form : {choices, from_last_door(choices)}) {
          const auto passes = [&](const Case& one) { return one.passes(form, 10'000); };
          ASSERT_FALSE(std::all_of(cases.begin(), cases.end(), passes)) << form.from_last_door;
        }
      } while (std::next_permutation(choices.ways.begin(), choices.ways.end()));
    }
  }
}

TEST(Samples, EachWasteIsCaughtByTheSampleNamedForIt) {
  for (const Waste& waste : wastes()) {
    EXPECT_TRUE(waste.overruns(grid_titled(waste.sample))) << waste.sample;
    EXPECT_FALSE(waste.overruns(grid_titled("walls-stop-light"))) << waste.sample;
  }
}

TEST(Samples, EachHasAModel) {
  std::set<std::string_view> modelled = {"statement"};
  for (const Mistake& mistake : mistakes()) modelled.insert(mistake.sample);
  for (const Waste& waste : wastes()) modelled.insert(waste.sample);
  for (const Sample& sample : samples()) {
    if (title_of(sample).rfind("close-race-", 0) == 0) continue;  // the family is their model
    EXPECT_EQ(modelled.count(title_of(sample)), 1U) << sample.name;
  }
}

// Otherwise a model could be wrong for a reason other than the one in its name.
TEST(Models, AreRightOnceTheWrongRuleIsTakenOut) {
  Random random(5);
  for (int round = 0; round < 2000; ++round) {
    const Grid grid = generator_named("scattered").make(2 + random.below(10), random);
    ASSERT_EQ(search_with(WrongRule::none, grid).answer, lines_of_sight(grid)) << grid.text();
  }
}

// A model that is simply broken would be caught by any sample, and so prove nothing.
TEST(Models, AreOftenRightWhereMirrorsAreNeeded) {
  Random random(14);
  std::vector<Case> cases;
  while (cases.size() < 200) {
    if (Case one(any_board(5, random)); one.answer > 0) cases.push_back(std::move(one));
  }
  for (const Mistake& mistake : mistakes()) {
    if (mistake.name == "bounces_back") continue;  // gives 0 wherever the door sees a site
    const auto is_right = [&](const Case& one) { return mistake.solve(one.grid) == one.answer; };
    EXPECT_GE(std::count_if(cases.begin(), cases.end(), is_right), 20) << mistake.name;
  }
}

}  // namespace
}  // namespace models
