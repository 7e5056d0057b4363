// The solution and the clock are both played here, so nothing depends on real time.
#include "judge/series/investigate.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using process::Ending;
using support::Grid;

struct Behaviour {
  double seconds;
  bool right = true;
  double cpu_share = 0;
};

struct Story {
  std::optional<Finding> finding;
  double seconds = 0;  // after the first run
  std::vector<Grid> runs;
  std::vector<std::pair<std::size_t, bool>> announced;  // after how many runs, and if as certain
};

// `behave` gets the board, and the number of runs before this one. The first run must fail.
Story investigated(int size, double limit,
                   const std::function<Behaviour(const Grid&, std::size_t)>& behave) {
  Grid start = Grid::filled(size, '!');
  start.set({0, 0}, '#');
  start.set({size - 1, size - 1}, '#');
  Story story;
  const Trial trial = [&](const Grid& grid, double most) -> std::optional<Failure> {
    const auto [seconds, right, cpu_share] = behave(grid, story.runs.size());
    story.runs.push_back(grid);
    story.seconds += std::min(seconds, most) + 0.02;
    if (right && seconds <= most) return std::nullopt;
    const process::Usage usage = {seconds > most ? Ending::out_of_time : Ending::exited, 0,
                                  std::min(seconds, most), 1, cpu_share * std::min(seconds, most)};
    return Failure{grid.solve().value(), {usage, "wrong", ""}};
  };
  const Failure failure = trial(start, limit).value();
  story.seconds = 0;
  const auto announce = [&](bool certain) {
    story.announced.emplace_back(story.runs.size(), certain);
  };
  story.finding =
      investigate({start, failure}, {limit, trial, [&] { return story.seconds; }, announce});
  return story;
}

TEST(Investigate, OneSlowRunIsNoVerdict) {
  const Story story = investigated(
      8, 2, [](const Grid&, std::size_t run) { return Behaviour{run == 0 ? 3 : 0.01}; });
  EXPECT_FALSE(story.finding.has_value());
  EXPECT_EQ(story.runs.size(), 2U);
}

TEST(Investigate, OneRunThatSpinsIsATimeLimitThatComesAndGoes) {
  const Story story = investigated(8, 2, [](const Grid&, std::size_t run) {
    return Behaviour{run == 0 ? 99 : 0.01, true, 1};
  });
  EXPECT_TRUE(story.finding.value().failure.too_slow());
  EXPECT_TRUE(story.finding.value().comes_and_goes);
  EXPECT_EQ(story.runs.size(), 2U);
}

TEST(Investigate, AnnouncesAFailureAsSoonAsItIsCertain) {
  const auto announced = [](Behaviour always) {
    return investigated(8, 2, [&](const Grid&, std::size_t) { return always; }).announced;
  };
  using Times = decltype(Story::announced);
  EXPECT_EQ(announced({0.01, false}), (Times{{1, true}}));
  EXPECT_EQ(announced({99, true, 1}), (Times{{1, true}}));
  EXPECT_EQ(announced({99, true, 0}), (Times{{1, false}, {2, true}}));
}

TEST(Investigate, KeepsNoBoardThatWasSlowOnlyForWantOfACpu) {
  const Story story = investigated(8, 2, [](const Grid& grid, std::size_t) {
    return grid.size() == 8 ? Behaviour{99, true, 1} : Behaviour{4, true, 0.3};
  });
  EXPECT_EQ(story.finding.value().grid.size(), 8);
}

TEST(Investigate, KeepsItsFindingWhenATrialThrows) {
  for (const auto& [throwing, size] : {std::pair(1U, 8), std::pair(2U, 4)}) {
    const Story story = investigated(8, 2, [at = throwing](const Grid&, std::size_t run) {
      return run < at ? Behaviour{0.01, false} : throw std::runtime_error("disk full");
    });
    EXPECT_EQ(story.finding.value().grid.size(), size);
    EXPECT_EQ(story.finding.value().cut_short, "disk full");
  }
}

TEST(Investigate, ASlowRunMayHideAWrongAnswer) {
  const Story story = investigated(8, 2, [](const Grid&, std::size_t run) {
    return Behaviour{run == 0 ? 3 : 0.01, false};
  });
  EXPECT_FALSE(story.finding.value().failure.too_slow());
  EXPECT_EQ(story.finding.value().grid.size(), 2);
}

TEST(Investigate, KeepsOnlyBoardsThatAreClearlyTooSlow) {
  const Story story = investigated(
      40, 1, [](const Grid& grid, std::size_t) { return Behaviour{grid.size() / 9.0}; });
  const Finding finding = story.finding.value();
  EXPECT_GE(finding.grid.size(), 14);
  EXPECT_LE(finding.grid.size(), 20);
  EXPECT_FALSE(finding.comes_and_goes);
}

TEST(Investigate, GoesBackToTheConfirmedBoardIfTheShrunkOneWasSlowByChance) {
  const Story story = investigated(8, 2, [](const Grid& grid, std::size_t run) {
    return Behaviour{grid.size() == 8 || run == 2 ? 9 : 0.01};
  });
  EXPECT_LT(story.runs.back().size(), 8);
  EXPECT_EQ(story.finding.value().grid.rows, story.runs.front().rows);
  EXPECT_FALSE(story.finding.value().comes_and_goes);
}

TEST(Investigate, ReportsAWrongAnswerThatComesAndGoes) {
  for (const std::size_t period : {1U, 2U, 1'000'000U}) {
    const Story story = investigated(8, 2, [&](const Grid&, std::size_t run) {
      return Behaviour{0.01, run % period != 0};
    });
    EXPECT_EQ(story.finding.value().comes_and_goes, period > 1) << period;
  }
}

// The board is too large to shrink, so every run after the first is a rerun.
TEST(Investigate, WantsTheSameFailureFromFiveReruns) {
  for (const Behaviour otherwise : {Behaviour{0.01}, Behaviour{99}}) {
    for (const std::size_t odd_run : {5U, 6U}) {
      const Story story = investigated(51, 2, [&](const Grid&, std::size_t run) {
        return run == odd_run ? otherwise : Behaviour{0.01, false};
      });
      EXPECT_EQ(story.finding.value().comes_and_goes, odd_run == 5);
    }
  }
}

TEST(Investigate, EndsInHalfAMinuteWithARunOfTheFinalBoard) {
  for (const double limit : {2, 5, 8}) {
    for (const Behaviour behaviour :
         {Behaviour{100}, Behaviour{1.9, false}, Behaviour{0.15, false}}) {
      // A quick wrong answer on the large boards, and a hang on the small ones, is the worst case.
      const Story story = investigated(50, limit, [&](const Grid& grid, std::size_t) {
        return grid.size() < 20 ? Behaviour{100} : behaviour;
      });
      EXPECT_LE(story.seconds, 28.1) << limit;
      EXPECT_LT(story.finding.value().grid.size(), 50) << limit;
      EXPECT_EQ(story.runs.back().rows, story.finding.value().grid.rows) << limit;
    }
  }
}

TEST(Investigate, NeverShrinksABoardAboveSize50) {
  const auto wrong = [](const Grid&, std::size_t) { return Behaviour{0.01, false}; };
  EXPECT_EQ(investigated(50, 2, wrong).finding.value().grid.size(), 2);
  const Story story = investigated(51, 2, wrong);
  EXPECT_EQ(story.finding.value().grid.rows, story.runs.front().rows);
}

}  // namespace
}  // namespace judge
