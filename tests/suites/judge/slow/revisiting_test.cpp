#include <gtest/gtest.h>

#include <algorithm>

#include "judge/boards/boards.hpp"
#include "models/mistakes.hpp"
#include "models/revisiting.hpp"
#include "support/samples.hpp"

namespace models {
namespace {

bool any_blows_up(const std::vector<House>& houses, const Choices& choices, int budget) {
  const auto blows_up = [&](const House& house) { return search(house, choices, budget).overran; };
  return std::any_of(houses.rbegin(), houses.rend(), blows_up);
}

TEST(Samples, BlowUpEachSearchThatRevisitsStates) {
  std::vector<House> houses;
  for (const support::Sample& sample : support::samples()) houses.emplace_back(sample.grid());
  for (const Choices& choices : revisiting_searches()) {
    EXPECT_TRUE(any_blows_up(houses, choices, 10'000'000)) << int(choices.slip);
  }
}

TEST(Samples, NameMissingMarksBeforeAnyOtherFailsThemAndSpareSubtlerFaults) {
  for (const bool last_door : {false, true}) {
    Choices choices = member(Memory::nothing, Stop::first_taken);
    choices.from_last_door = last_door;
    judge::Boards boards(2151, 0);
    judge::NamedBoard board = boards.next();
    while (Case(board.grid).passes(choices, 10'000'000)) board = boards.next();
    EXPECT_EQ(board.title, "no-visited-marks");
    for (const Choices& subtler : revisiting_searches())
      EXPECT_FALSE(search(House(board.grid), subtler, 10'000).overran);
  }
}

TEST(Samples, DefeatEachFormOfACarelessTurn) {
  std::vector<Case> cases;
  for (const support::Sample& sample : support::samples()) cases.emplace_back(sample.grid());
  const std::vector<Choices> forms = careless_searches();
  for (std::size_t i = 0; i < forms.size(); ++i) {
    const auto passes = [&](const Case& one) { return one.passes(forms[i], 3'000'000); };
    EXPECT_FALSE(std::all_of(cases.rbegin(), cases.rend(), passes)) << "form " << i;
  }
}

TEST(Boards, BlowUpEachSearchThatRevisitsStates) {
  judge::Boards boards(2151, judge::default_boards());
  std::vector<House> houses;
  for (std::int64_t i = 0; i < boards.count(); ++i) {
    const judge::NamedBoard board = boards.next();
    if (board.name.rfind("generated", 0) == 0) houses.emplace_back(board.grid);
  }
  for (const Choices& choices : revisiting_searches()) {
    EXPECT_TRUE(any_blows_up(houses, choices, 1'000'000)) << int(choices.slip);
  }
}

}  // namespace
}  // namespace models
