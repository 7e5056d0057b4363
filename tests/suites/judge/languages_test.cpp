// What must hold for every language in the table. Both test programs compile this, and the one that
// is SLOW takes Java and Kotlin, whose compilers need seconds.
#include "judge/base/text.hpp"
#include "suites/judging.hpp"

namespace running {
namespace {

// The parameter is the first extension of a language, without its dot.
struct EachLanguage : testing::TestWithParam<std::string> {
  const std::string extension = '.' + GetParam();
  const ::judge::Language& language = *::judge::language_of_file("a" + extension);

  void SetUp() override {
    if (lacks(language.tool)) GTEST_SKIP() << language.tool << " is not installed";
  }
};

Command first_extensions() {
  Command found;
  for (const ::judge::Language& language : source_languages()) {
    const std::string first = ::judge::words_of(language.extensions).front().substr(1);
    const bool is_slow = first == "java" || first == "kt";
    if (SLOW ? is_slow : !is_slow) found.push_back(first);
  }
  return found;
}

INSTANTIATE_TEST_SUITE_P(Table, EachLanguage, testing::ValuesIn(first_extensions()),
                         [](const auto& one) { return one.param; });

// With a byte-order mark and CRLF.
std::string as_on_windows(const std::string& source) {
  return "\xEF\xBB\xBF" + ::judge::replaced(source, "\n", "\r\n");
}

TEST_P(EachLanguage, PassesARightSolutionHoweverItIsNamedAndSaved) {
  std::string name = "2151. \xEA\xB1\xB0\xEC\x9A\xB8 $(x);'";
  const Command extensions = ::judge::words_of(language.extensions);
  for (const char c : extensions.back()) name += char(std::toupper(c));
  EXPECT_TRUE(passes(judge_source(name, as_on_windows(right(extension)), {},
                                  {"--input", fixed_sample("31-ties-explode")})));
}

// As the stub that macOS has for javac, or a version manager's shim.
TEST_P(EachLanguage, BlamesAToolThatFails) {
  const Desk bin;
  bin.put_program(language.tool, R"(printf 'none is\033 set up\n' >&2; exit 1)");
  const Seen result =
      judge_source("a" + extension, right(extension), {"CC=", "CXX=", "PATH=" + bin.path.string()});
  EXPECT_EQ(Seen(result.status, result.out, ""), Seen(2, "seed 2151\n", ""));
  EXPECT_TRUE(tells(result, "the tools for " + language.name + " are at fault"));
  EXPECT_TRUE(tells(result, "  none is\\x1B set up\n"));
}

}  // namespace
}  // namespace running
