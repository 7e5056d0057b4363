// The solution and the clock are both played here, so nothing depends on real time.
#include "judge/investigate.hpp"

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

TEST(Failure, IsOfAnotherKindWithAnotherException) {
  const std::vector<std::pair<std::string, std::string>> around_the_name = {
      {"Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\n", ": "},
      {"Exception in thread \"main\" ", ": "},
      {"Exception in thread \"main\" ", "\n\tat Main.main"},
      {"a.js:1\nx.y\n^\n\n", ": "},
      {"terminate called after throwing an instance of '", "'\n  what(): "},
      {"libc++abi: terminating due to uncaught exception of type ", ": "}};
  for (const auto& around : around_the_name) {
    const auto crash = [&](const std::string& name, const std::string& detail) {
      std::ostringstream err;
      for (const std::string& thrown : {std::string("Handled"), name})
        err << detail << '\n' << around.first << thrown << around.second << detail << '\n';
      return Failure{0, {{Ending::exited, 1}, "", err.str()}};
    };
    EXPECT_TRUE(crash("a::Index", "5").same_kind(crash("a::Index", "2"))) << around.first;
    EXPECT_FALSE(crash("a::Index", "5").same_kind(crash("a::Value", "5"))) << around.first;
  }
}

TEST(Failure, IsOfAnotherKindWithAnotherStatusOrSignal) {
  const std::vector<process::Usage> ends = {
      {Ending::exited, 6}, {Ending::exited, 9}, {Ending::signalled, 6}, {Ending::signalled, 9}};
  for (const process::Usage& one : ends) {
    for (const process::Usage& other : ends) {
      const Failure failure = {0, {one, "", ""}};
      EXPECT_EQ(failure.same_kind({0, {other, "", ""}}), &one == &other);
    }
  }
}

TEST(Failure, TellsAWrongNumberFromNoOutputAndFromExtraOutput) {
  const std::vector<std::pair<Kind, std::vector<std::string>>> kinds = {
      {Kind::wrong_number, {"7\n", " -1", "1e+09", "2.0", "inf", "None"}},
      {Kind::no_output, {"", " \r\n"}},
      {Kind::extra_output, {"0 1\n1", "1\n1", "ans=1", "no route"}}};
  const Failure seven = {1, {{}, "7", ""}};
  for (const auto& [kind, outputs] : kinds) {
    for (const std::string& out : outputs) {
      const Failure failure = {1, {{}, out, ""}};
      EXPECT_EQ(failure.kind(), kind) << out;
      EXPECT_EQ(failure.same_kind(seven), kind == Kind::wrong_number) << out;
    }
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
