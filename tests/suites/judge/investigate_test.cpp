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
};

struct Story {
  ShrunkFailure shrunk;
  double seconds = 0;  // after the first run
  std::vector<Grid> runs = {};
};

// `behave` gets the board, and the number of runs before this one. The first run must fail.
Story investigated(int size, double limit,
                   const std::function<Behaviour(const Grid&, std::size_t)>& behave) {
  Outcome failed;
  Grid& start = failed.board.grid = Grid::filled(size, '!');
  start.set({0, 0}, '#');
  start.set({size - 1, size - 1}, '#');
  Story story = {};
  const Trial trial = [&](const Grid& grid, double within) -> std::optional<FailedRun> {
    const auto [seconds, right] = behave(grid, story.runs.size());
    const double most = std::min(limit, within);
    story.runs.push_back(grid);
    story.seconds += std::min(seconds, most) + 0.02;
    if (right && seconds <= most) return std::nullopt;
    const process::Usage usage = {seconds > most ? Ending::out_of_time : Ending::exited, 0,
                                  std::min(seconds, most)};
    return FailedRun{grid.solve().value(), {{usage, "wrong", ""}}};
  };
  failed.failure = trial(start, limit).value();
  story.seconds = 0;
  story.shrunk = investigate(failed, trial, [&] { return story.seconds; });
  return story;
}

TEST(Investigate, GivesATimeLimitBackAtOnce) {
  const Story story = investigated(8, 2, [](const Grid&, std::size_t) { return Behaviour{99}; });
  EXPECT_EQ(story.runs.size(), 1U);
  EXPECT_FALSE(story.shrunk.comes_and_goes);
}

TEST(Investigate, KeepsItsFindingWhenATrialThrows) {
  for (const auto& [throwing, size] : {std::pair(1U, 8), std::pair(2U, 4)}) {
    const Story story = investigated(8, 2, [at = throwing](const Grid&, std::size_t run) {
      return run < at ? Behaviour{0.01, false} : throw std::runtime_error("disk full");
    });
    EXPECT_EQ(story.shrunk.grid.size(), size);
    EXPECT_EQ(story.shrunk.cut_short, "disk full");
  }
}

TEST(Investigate, ReportsAWrongAnswerThatComesAndGoes) {
  for (const std::size_t period : {1U, 2U, 1'000'000U}) {
    const Story story = investigated(8, 2, [&](const Grid&, std::size_t run) {
      return Behaviour{0.01, run % period != 0};
    });
    EXPECT_EQ(story.shrunk.comes_and_goes, period > 1) << period;
  }
}

// The board is too large to shrink, so every run after the first is a rerun.
TEST(Investigate, WantsTheSameFailureFromFiveReruns) {
  for (const Behaviour otherwise : {Behaviour{0.01}, Behaviour{99}}) {
    for (const std::size_t odd_run : {5U, 6U}) {
      const Story story = investigated(51, 2, [&](const Grid&, std::size_t run) {
        return run == odd_run ? otherwise : Behaviour{0.01, false};
      });
      EXPECT_EQ(story.shrunk.comes_and_goes, odd_run == 5);
    }
  }
}

TEST(Investigate, EndsInHalfAMinuteWithARunOfTheFinalBoard) {
  for (const double limit : {12, 27, 42}) {
    for (const Behaviour behaviour : {Behaviour{1.9, false}, Behaviour{0.15, false}}) {
      // A quick wrong answer on the large boards, and a hang on the small ones, is the worst case.
      const Story story = investigated(50, limit, [&](const Grid& grid, std::size_t) {
        return grid.size() < 20 ? Behaviour{100} : behaviour;
      });
      EXPECT_LE(story.seconds, 28.1) << limit;
      EXPECT_LT(story.shrunk.grid.size(), 50) << limit;
      EXPECT_EQ(story.runs.back().rows, story.shrunk.grid.rows) << limit;
    }
  }
}

TEST(Investigate, NeverShrinksABoardAboveSize50) {
  const auto wrong = [](const Grid&, std::size_t) { return Behaviour{0.01, false}; };
  EXPECT_EQ(investigated(50, 2, wrong).shrunk.grid.size(), 2);
  const Story story = investigated(51, 2, wrong);
  EXPECT_EQ(story.shrunk.grid.rows, story.runs.front().rows);
}

}  // namespace
}  // namespace judge
