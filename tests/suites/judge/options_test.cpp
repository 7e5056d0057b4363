#include "judge/cli/options.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

using Limits = std::pair<double, double>;

Options parsed(const std::vector<std::string>& arguments) { return parse_options("", arguments); }

Limits limits(const std::vector<std::string>& arguments) {
  const Options options = parsed(arguments);
  const process::Limits found = options.terms(Solution(options.command)).limits;
  return {found.seconds, found.megabytes};
}

TEST(Options, TakeTheLimitsFromTheNameOfTheCommand) {
  const std::vector<std::pair<std::string, Limits>> cases = {
      {"./mine", {2, 128}},    {"python/mine", {2, 128}}, {"./javalike", {2, 128}},
      {"", {2, 128}},          {"java", {5, 272}},        {"/opt/jdk/bin/java", {5, 272}},
      {"kotlin", {5, 272}},    {"python", {8, 288}},      {"venv/bin/python3.11", {8, 288}},
      {"./mine.py", {8, 288}}, {"pypy3", {8, 384}},       {"node", {8, 256}},
      {"nodejs", {8, 256}},    {"./a.js", {8, 256}}};
  for (const auto& [program, expected] : cases)
    EXPECT_EQ(limits({"--", program}), expected) << program;
}

TEST(Options, LookPastEnv) {
  EXPECT_EQ(limits({"--", "env", "X=1", "python3", "a.py"}), Limits(8, 288));
  EXPECT_EQ(limits({"--", "/usr/bin/env", "-i", "-u", "node", "P=/x/pypy", "env", "java"}),
            Limits(5, 272));
  EXPECT_EQ(limits({"--", "env", "-S", "X=1 pypy3 a.py"}), Limits(8, 384));
  EXPECT_EQ(limits({"--", "env", "X=a.py", "./mine", "python3"}), Limits(2, 128));
  EXPECT_EQ(limits({"--", "env", "-u"}), Limits(2, 128));
}

TEST(Options, TakeFilesAnywhereAmongThem) {
  EXPECT_EQ(parsed({"n=50.CPP", "--seed", "1", "b.Py"}).files,
            (std::vector<std::string>{"n=50.CPP", "b.Py"}));
}

TEST(Options, LetTheUserSetEitherLimit) {
  EXPECT_EQ(limits({"--time-limit", "1", "--", "python3"}), Limits(1, 288));
  EXPECT_EQ(limits({"--memory-limit", "64", "--", "java"}), Limits(5, 64));
}

TEST(Options, TakeAValueAfterAnEqualsSign) {
  const Options options = parsed(
      {"--seed=7", "--boards", "2000", "--input=a=b", "--input", "c=d", "--", "x", "--seed=8"});
  EXPECT_EQ(options.seed, 7U);
  EXPECT_EQ(options.boards, 2000);
  EXPECT_EQ(options.inputs, (std::vector<std::string>{"a=b", "c=d"}));
  EXPECT_EQ(options.command, (process::Command{"x", "--seed=8"}));
}

TEST(Options, TakeDashHForHelpOnlyWhereAnOptionStands) {
  EXPECT_TRUE(parsed({"--seed", "1", "-h"}).help);
  EXPECT_FALSE(parsed({"--", "x", "-h"}).help);
  EXPECT_EQ(parsed({"--save", "-h", "--", "x"}).save, "-h");
}

TEST(Options, DeriveTheWallClockCapFromTheLimit) {
  const Options options = parsed({"--time-limit=4", "--", "x"});
  EXPECT_EQ(options.terms(Solution(options.command)).limits.clock_seconds, 22);
}

}  // namespace
}  // namespace judge
