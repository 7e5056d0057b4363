#include "judge/solution/verdict.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using process::Ending;

TEST(FailedRun, IsOfAnotherKindWithAnotherException) {
  const std::vector<std::pair<std::string, std::string>> around_the_name = {
      {"Traceback (most recent call last):\n  File \"a.py\", line 1\n    f()\n", ": "},
      {"Exception in thread \"main\" ", ": "},
      {"Exception in thread \"main\" ", "\n\tat Main.main"},
      {"a.js:1\nx.y\n^\n\n", "Error: \n    at "},
      {"terminate called after throwing an instance of '", "'\n  what(): "},
      {"libc++abi: terminating due to uncaught exception of type ", ": "}};
  for (const auto& around : around_the_name) {
    const auto crash = [&](const std::string& name, const std::string& detail) {
      std::ostringstream err;
      for (const std::string& thrown : {std::string("Handled"), name})
        err << detail << '\n' << around.first << thrown << around.second << detail << '\n';
      return FailedRun{0, {{{Ending::exited, 1}, "", err.str()}}};
    };
    EXPECT_TRUE(crash("Index", "5").same_kind(crash("Index", "2"))) << around.first;
    EXPECT_FALSE(crash("Index", "5").same_kind(crash("Value", "5"))) << around.first;
  }
}

TEST(FailedRun, IsOfAnotherKindWithAnotherStatusOrSignal) {
  const std::vector<process::Usage> ends = {
      {Ending::exited, 6}, {Ending::exited, 9}, {Ending::signalled, 6}, {Ending::signalled, 9}};
  for (const process::Usage& one : ends) {
    for (const process::Usage& other : ends) {
      const FailedRun failure = {0, {{one, "", ""}}};
      EXPECT_EQ(failure.same_kind({0, {{other, "", ""}}}), &one == &other);
    }
  }
}

TEST(FailedRun, TellsAWrongNumberFromNoOutputAndFromExtraOutput) {
  const std::vector<std::pair<FailureKind, std::vector<std::string>>> kinds = {
      {FailureKind::wrong_number, {"7\n", " -1", "1e+09", "2.0", "inf", "None"}},
      {FailureKind::no_output, {"", " \r\n"}},
      {FailureKind::extra_output, {"0 1\n1", "1\n1", "ans=1", "no route"}}};
  const FailedRun seven = {1, {{{}, "7", ""}}};
  for (const auto& [kind, outputs] : kinds) {
    for (const std::string& out : outputs) {
      const FailedRun failure = {1, {{{}, out, ""}}};
      EXPECT_EQ(failure.kind(), kind) << out;
      EXPECT_EQ(failure.same_kind(seven), kind == FailureKind::wrong_number) << out;
    }
  }
}

}  // namespace
}  // namespace judge
