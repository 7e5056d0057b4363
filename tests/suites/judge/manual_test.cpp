// The tables in the judge's manual.
#include "suites/judging.hpp"

namespace running {
namespace {

std::string judges_manual() {
  return ::judge::read_file(project_folder + "/tests/judge/README.md");
}

TEST(Languages, EachHaveTheirRowInTheManual) {
  const std::string manual = judges_manual();
  for (const ::judge::Language& language : ::judge::languages()) {
    const std::size_t start = manual.find("\n| " + language.name + " |");
    ASSERT_NE(start, std::string::npos) << language.name;
    const std::string row = manual.substr(start, manual.find('\n', start + 1) - start);
    for (const std::string& word : ::judge::words_of(language.extensions + ' ' + language.programs))
      EXPECT_NE(row.find('`' + word + '`'), std::string::npos) << word;
    std::ostringstream limits;
    limits << "| " << language.limits.seconds << " | " << language.limits.megabytes << " |";
    EXPECT_NE(row.find(limits.str()), std::string::npos) << row;
  }
}

TEST(Samples, EachHaveTheirRowInTheManual) {
  const std::string manual = judges_manual();
  for (const support::Sample& sample : support::samples()) {
    if (::judge::starts_with(sample.title(), "close-race-")) continue;  // which share a row
    EXPECT_TRUE(::judge::contains(manual, sample.name)) << sample.name;
  }
}

}  // namespace
}  // namespace running
