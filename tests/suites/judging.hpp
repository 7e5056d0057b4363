// What the suites that run mirror-judge share.
#pragma once

#include <sys/wait.h>

#include <csignal>
#include <filesystem>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/base/writing.hpp"
#include "judge/solution/languages.hpp"
#include "process/temporary.hpp"
#include "suites/running.hpp"
#include "support/samples.hpp"

namespace running {

inline std::string fixed_sample(const std::string& name) {
  return project_folder + "/tests/fixed_samples/" + name + ".in";
}
inline const std::string first_sample = fixed_sample("01-statement");

// As words in a script.
inline const std::string sh_mirror = ::judge::for_shell(mirror_path);
inline const std::string sh_judge = ::judge::for_shell(judge_path);
inline const std::string sh_stand_in = ::judge::for_shell(stand_in_path);

// A test that fails waits no longer than this for a run, or for anything to happen.
inline constexpr int seconds_of_patience = SLOW ? 100 : 30;
inline constexpr process::Limits patient_limits = {280, 8192, seconds_of_patience};

// The time limit is generous, so that a busy machine changes no verdict. Later options override it.
inline const Command patient_judge = {judge_path, "--boards", "0", "--time-limit", "20"};

inline Seen run_in(const std::string& folder, const Command& command) {
  return seen(process::run(command, process::temporary_file(""), patient_limits, nullptr, folder));
}

// Without the lines on stderr that any pass or failure may have.
inline Seen judge(const Command& options, const Command& command) {
  const auto [status, out, err] = run_in("", patient_judge + options + Command{"--"} + command);
  std::istringstream lines(err);
  std::string rest;
  for (std::string line; std::getline(lines, line);) {
    const auto starts = [&](const char* text) { return line.rfind(text, 0) == 0; };
    if (!starts("mirror-judge: judged as ") && !starts("mirror-judge: found a failure") &&
        !starts("mirror-judge: one board is no proof"))
      rest += line + '\n';
  }
  return {status, out, rest};
}

inline Seen passed(std::size_t generated) {
  const std::string count = std::to_string(support::samples().size() + generated);
  return {0, "seed 2151\nall " + count + " boards passed\n", ""};
}

inline Seen refused(const std::string& cause) { return {2, "", "mirror-judge: " + cause + '\n'}; }

inline testing::AssertionResult ends_with_status(int expected, const Seen& result,
                                                 const std::string& text) {
  const bool holds = result.status == expected && ::judge::contains(result.out, text);
  return testing::AssertionResult(holds) << result;
}
inline testing::AssertionResult fails_with(const Seen& result, const std::string& text) {
  return ends_with_status(1, result, text);
}
inline testing::AssertionResult passes(const Seen& result) {
  return ends_with_status(0, result, " passed");
}

inline testing::AssertionResult tells(const Seen& result, const std::string& text) {
  return testing::AssertionResult(::judge::contains(result.err, text)) << result;
}

inline bool lacks(const std::string& tool) {
  const char* const version = tool == "kotlinc" || tool == "javac" ? "-version" : "--version";
  return !process::run({"env", tool, version}, "", patient_limits).succeeded();
}

// Those that a FILE may be in.
inline std::vector<::judge::Language> source_languages() {
  std::vector<::judge::Language> found;
  for (const ::judge::Language& language : ::judge::languages()) {
    if (!language.extensions.empty()) found.push_back(language);
  }
  return found;
}

inline Command source_extensions() {
  Command all;
  for (const auto& language : source_languages())
    all = all + ::judge::words_of(language.extensions);
  return all;
}

inline std::string solution_text(const std::string& name) {
  return ::judge::read_file(project_folder + "/tests/solutions/" + name);
}

// A part that isn't there fails the test, which would else judge a source with nothing planted.
inline std::string edited(const std::string& source, const std::string& part,
                          const std::string& with) {
  EXPECT_TRUE(::judge::contains(source, part)) << part;
  return ::judge::replaced(source, part, with);
}

// A right solution. That in C is C++ too.
inline std::string right(const std::string& extension) {
  return solution_text("right" + (extension == ".cpp" ? ".c" : extension));
}

// A user's folder, which is also the TMPDIR of what runs in it.
struct Desk : process::TemporaryFolder {
  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((path / name).parent_path());
    ::judge::write_file(path / name, text);
  }
  void put_program(const std::string& name, const std::string& script) const {
    put(name, "#!/bin/sh\n" + script + '\n');
    std::filesystem::permissions(path / name, std::filesystem::perms::owner_all);
  }
  std::string text(const std::string& name) const { return ::judge::read_file(path / name); }
  Seen run(const Command& command) const { return run_in(path, command); }
  std::set<std::string> names(const std::string& folder = "") const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path / folder))
      found.insert(entry.path().filename());
    return found;
  }
};

// Or lacks the compiler, or has one too old to fill unset variables.
inline bool lacks_sanitizers(const std::string& compiler) {
  const Desk desk;
  desk.put("a.c", "int main() { return 0; }");
  const Command build = {"env", compiler, "-fsanitize=address,undefined",
                         "-ftrivial-auto-var-init=pattern", "a.c"};
  return desk.run(build).status != 0 || !process::run({desk.path / "a.out"}, "").succeeded();
}

// A variable by which the programs in `bin` hide any others.
inline std::string path_with(const Desk& bin) {
  const char* const usual = std::getenv("PATH");
  return "PATH=" + bin.path.string() + ':' + (usual != nullptr ? usual : "");
}

// For tests that need no real tools. A .py or .js file holds a shell script, which a stand-in for
// python3 or node runs, with the user's folder in $DESK_DIR. One that says "typo" doesn't build.
struct Scripted : testing::Test {
  Scripted() {
    const std::string tool = R"(case "$*" in
*compileall*|*--check*) ! grep -q typo $SOURCE;;
*Main*) if grep -q ' - 3)' $SOURCE; then echo 2; else . ./$SOURCE; fi;;
esac)";
    bin.put_program("python3", "SOURCE=Main.py\n" + tool);
    bin.put_program("node", "SOURCE=Main.js\n" + tool);
  }

  Command judging(const Command& words) const {
    return with_variables({path_with(bin), "DESK_DIR=" + desk.path.string()}) + patient_judge +
           words;
  }

  Desk desk, bin;
};

// On the statement's sample, and any that `options` add. The user's folder must stay as it was.
inline Seen judge_source(const std::string& name, const std::string& source,
                         const Command& variables = {}, const Command& options = {}) {
  const Desk desk;
  desk.put(name, source);
  Seen result = desk.run(with_variables(Command{"LC_ALL=C"} + variables) + patient_judge +
                         Command{"--input", first_sample, name} + options);
  EXPECT_EQ(desk.names(), std::set<std::string>{name});
  EXPECT_EQ(desk.text(name), source);
  return result;
}

// In a group of its own, with its output in the files out and err. Not through process::run, whose
// own cleaning up would hide the judge's failure to.
inline pid_t start(const Desk& desk, const Command& arguments) {
  desk.put("err", "");
  Command command =
      Command{"sh", "-c", R"(cd "$0" && TMPDIR="$0" exec "$@" >out 2>err)", desk.path} + arguments;
  std::vector<char*> argv;
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);
  const pid_t pid = process::checked(fork(), "can't start a process");
  if (pid == 0) {
    setpgid(0, 0);
    for (const int signal : {SIGINT, SIGHUP}) std::signal(signal, SIG_DFL);
    execvp(argv[0], argv.data());
    _exit(127);
  }
  return pid;
}

inline pid_t start_judge(const Desk& desk, const Command& arguments) {
  return start(desk, patient_judge + arguments);
}

template <class Condition>
bool eventually(Condition condition) {
  for (int tries = 0; tries < 100 * seconds_of_patience; ++tries) {
    if (condition()) return true;
    usleep(10'000);
  }
  return false;
}

// The exit status, or minus the signal that ended it.
inline int wait_for(pid_t pid) {
  int status = 0;
  const auto has_ended = [&](int flags) {
    return process::checked(waitpid(pid, &status, flags), "can't wait for a process") != 0;
  };
  if (!eventually([&] { return has_ended(WNOHANG); })) {
    ADD_FAILURE() << "it didn't end";
    kill(-pid, SIGKILL);
    has_ended(0);
  }
  return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

}  // namespace running
