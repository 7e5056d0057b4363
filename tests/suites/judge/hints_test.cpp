// Each solution is a shell script, and the statement's sample has the answer 2.
#include "suites/judge/hinting.hpp"

namespace running {
namespace {

// After this, the script is on any board but the simple one, where its log has the door alone.
const std::string starts_right = "read n; if [ $n = 13 ]; then echo pop 7 1 0 >&2; exit; fi; ";

TEST(Hints, EachNeedTheirEvidence) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"read n; echo 3", "print"},
      {"read n; echo -1", "print"},
      {"read n; echo inf", "print"},
      {"read n; echo None", "print"},
      {"read n", "print"},
      {"cat /dev/stdin >/dev/null", "print"},
      {"read n; echo 'input.txt: No such file, ENOENT' >&2", "print"},
      {"read n; echo 1", "print"},
      {"read n; echo 0", "print"},
      {"read n; echo 2.0", "digits"},
      {"read n; echo 2 2", "stdout"},
      {"read n; exit 1", ""},
      {"read n; while :; do :; done", "states"},
      {"while :; do :; done", "states"},
      {"read n; echo pop 1 4 0 >&2; echo -1", "log reading"},
      {starts_right + "echo pop 1 4 0 >&2; echo -1", "log pushes step"},
      {starts_right + "echo pop 1 4 0 >&2; echo $((n - 5))", "reading edges"},
      {starts_right + "echo pop 1 4 0 >&2; echo $((n - 5)); [ $n = 5 ]", "log goal pushes step"},
      {"read n; echo pop 1 4 0 >&2; exit 1", ""},
      {"read n; echo 1 4 0 >&2; echo -1", "print"},
      {starts_right + "echo 'POP (1, 4): 0' >&2; echo -1", "log pushes step"},
      {"read n; echo popped r=1 >&2; echo -1", "log"},
      {starts_right + "echo pop 1 4 0 >&2; echo pop 5 2 2 >&2; echo 3", "log answer goal"},
      {"read n; echo pop 1 4 0; echo 3", "stdout"},
      {"true", "stdin"},
      {"echo 3", "stdin"},
      {"echo FileNotFoundError >&2; exit 1", "stdin"},
      {"echo java.nio.file.NoSuchFileException >&2; exit 1", "stdin"},
      {"echo Error: ENOENT >&2; exit 1", "stdin"},
      {"exit 1", ""},
      {"echo \"python3: can't open file 'typo.py': No such file\" >&2; exit 2", ""},
      {"[ -f /dev/stdin ] || exit 1; echo 3", "print"}};  // as mmap, which reads no pipe
  for (const auto& [script, hints] : cases) {
    const char* const seconds = hints == "states" ? "0.05" : "20";
    const Seen result = judge({"--input", first_sample, "--time-limit", seconds},
                              {"sh", "-c", "echo keeps the board >&2; " + script});
    EXPECT_EQ(result.status, 1) << script;
    EXPECT_EQ(hints_in(result.out), hints) << script << '\n' << result;
  }
}

TEST(Hints, GiveNoMethodForAFailureThatComesAndGoes) {
  const ScratchFile once;
  EXPECT_EQ(hints_in(judge({}, {stand_in_path, "wrong-once", once.path}).out), "");
}

TEST(Hints, SayWhenABoardIsLargerThanBaekjoons) {
  const Desk desk;
  for (const auto& [size, hints] : {std::pair(50, "print"), {51, "size"}}) {
    desk.put("large.in", sample_grown_to(size));
    const Command words = {"--input=large.in", "--", "sh", "-c", "read n; echo x >&2; echo 7"};
    EXPECT_EQ(hints_in(desk.run(patient_judge + words).out), hints);
  }
}

TEST(Hints, PointAtTheArraysOnlyIfTheSizeAloneFails) {
  const Desk desk;
  const std::vector<std::tuple<int, std::string, std::string>> cases = {
      {50, "[ $n = 50 ] && echo 7 || echo 2", "arrays"},
      {50, "[ $n = 50 ] && exit 3 || echo 2", "arrays"},
      {49, "[ $n -ge 49 ] && echo 7 || echo 2", "arrays"},
      {49, "[ $n = 49 ] && echo 7 || echo 2", "print"},
      {48, "[ $n -ge 48 ] && echo 7 || echo 2", "print"},
      {50, "[ $n != 13 ] && echo 7 || echo 2", "print"}};
  for (const auto& [size, script, hints] : cases) {
    desk.put("large.in", sample_grown_to(size));
    const Command words = {"--input=large.in", "--", "sh", "-c", "read n; echo x >&2; " + script};
    EXPECT_EQ(hints_in(desk.run(patient_judge + words).out), hints) << size << ' ' << script;
  }
}

TEST(Hints, SeeThatACommandReadsInputTxt) {
  const Desk desk;
  desk.put("input.txt", "2");
  EXPECT_EQ(hints_in(desk.run(patient_judge + Command{"--", "cat", "input.txt"}).out), "stdin");
}

struct Files : Scripted {
  std::string report(const std::string& script) const {
    desk.put("a.py", "read n; " + script);
    return desk.run(judging({"--input", first_sample, "a.py"})).out;
  }
};

TEST_F(Files, AreNamedOnlyIfTheyHoldANumberAndStdoutHoldsNothing) {
  EXPECT_EQ(last_lines(report("echo 2 >output.txt"), 1),
            "it wrote a number to the file output.txt: the answer belongs on stdout\n");
  EXPECT_EQ(hints_in(report("echo 2 >output.txt; echo 7")), "print");
  EXPECT_EQ(hints_in(report("echo no route >error.txt; : >empty.txt")), "print");
}

TEST_F(Files, StandInForAStderrThatWentThere) {
  EXPECT_EQ(hints_in(report("echo pop 1 4 0 >error.txt")), "log reading");
}

TEST_F(Files, ThatPrintAnExceptionEndWithIt) {
  const std::string traces =
      R"(printf 'Traceback (most recent call last):\n  File "Main.py", line 1\nKeyError\n' >&2)";
  EXPECT_EQ(hints_in(report(traces)), "caught");
  EXPECT_EQ(hints_in(report(traces + "; echo 7")), "print caught");
  EXPECT_EQ(hints_in(report(traces + "; exit 1 # no logging here; goal is the exit")), "exception");
}

TEST_F(Files, GetTheStatementOfTheirLanguageAndACommandThatRuns) {
  desk.put("my a.js", "read n; echo 7");
  const auto advice = [&](const Command& words) {
    return last_lines(desk.run(judging(words)).out, 3);
  };
  const std::string again = "\nand judge it again:\n  " + sh_judge + " --time-limit 20 ";
  EXPECT_EQ(advice({"--save", "f.in", "my a.js"}),
            "  console.error(`pop ${row + 1} ${column + 1} ${cost}`);" + again +
                "--input f.in 'my a.js'\n");
  EXPECT_TRUE(::judge::contains(advice({"--input=f.in", "--", "sh", "my a.js"}),
                                "mirrors so far," + again + "--input f.in -- sh 'my a.js'\n"));
  EXPECT_TRUE(::judge::contains(advice({"--seed=7", "--save=/dev/null", "my a.js"}),
                                again + "--boards 0 --seed 7 'my a.js'\n"));
}

}  // namespace
}  // namespace running
