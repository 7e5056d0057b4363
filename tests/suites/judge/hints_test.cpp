// Each solution is a shell script, and the statement's sample has the answer 2.
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

TEST(Hints, EachNeedTheirEvidence) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"read n; echo 3", "tables route"},
      {"read n; echo -1", "tables route"},
      {"read n; echo inf", "tables route"},
      {"read n; echo None", "tables route"},
      {"read n", "tables route"},
      {"cat /dev/stdin >/dev/null", "tables route"},
      {"read n; echo 'input.txt: No such file, ENOENT' >&2", "tables route"},
      {"read n; echo 1", "tables cheaper"},
      {"read n; echo 0", "tables cheaper"},
      {"read n; echo 2.0", "tables digits"},
      {"read n; echo 2 2", "stdout"},
      {"read n; exit 1", ""},
      {"read n; sleep 100", "states"},
      {"sleep 100", "states"},
      {"true", "stdin"},
      {"echo 3", "stdin"},
      {"echo FileNotFoundError >&2; exit 1", "stdin"},
      {"echo java.nio.file.NoSuchFileException >&2; exit 1", "stdin"},
      {"echo Error: ENOENT >&2; exit 1", "stdin"},
      {"exit 1", ""},
      {"echo \"python3: can't open file 'typo.py': No such file\" >&2; exit 2", ""},
      {"[ -f /dev/stdin ] || exit 1; echo 3", "tables route"}};  // as mmap, which reads no pipe
  for (const auto& [script, hints] : cases) {
    const char* const seconds = ::judge::contains(script, "sleep") ? "0.02" : "20";
    const Seen result = judge({"--input", first_sample, "--time-limit", seconds},
                              {"sh", "-c", "echo keeps the board >&2; " + script});
    EXPECT_EQ(result.status, 1) << script;
    EXPECT_EQ(hints_in(result.out), hints) << script << '\n' << result;
  }
}

TEST(Hints, PointToNoTableThatIsNotThere) {
  const Seen result = judge({"--input", SAMPLES_FOLDER "/26-answer-above-500.in"},
                            {"sh", "-c", "read n; echo 7; echo log >&2"});
  EXPECT_EQ(hints_in(result.out), "");
}

TEST(Hints, GiveNoMethodForAFailureThatComesAndGoes) {
  const ScratchFile once;
  EXPECT_EQ(hints_in(judge({}, {STAND_IN, "wrong-once", once.path}).out), "tables");
}

TEST(Hints, SeeThatACommandReadsInputTxt) {
  const Desk desk;
  desk.put("input.txt", "2");
  EXPECT_EQ(hints_in(desk.run(patient_judge + Command{"--", "cat", "input.txt"}).out), "stdin");
}

}  // namespace
}  // namespace running
