#include "suites/judging.hpp"

namespace running {
namespace {

TEST(Usage, BadUsageExitsWith2) {
  const std::vector<std::pair<Command, std::string>> cases = {
      {{judge_path}, "expected -- COMMAND, or a source FILE"},
      {{judge_path, "--"}, "expected -- COMMAND, or a source FILE"},
      {{judge_path, "a.py", "--", "x"}, "give FILE or -- COMMAND, not both"},
      {{judge_path, "--save", "a.py", "b.py"},
       "--save writes a board, not a source file; give it a name such as failing.in"},
      {{judge_path, "--export", "d", "a.py"},
       "--export runs nothing, so it takes no FILE, COMMAND or --save"},
      {{judge_path, "--export", "d", "--save", "f.in"},
       "--export runs nothing, so it takes no FILE, COMMAND or --save"},
      {{judge_path, "--fast\n", "--", "x"}, "unknown option '--fast\\n'"},
      {{judge_path, "--save", "--", "x"}, "--save needs a value"},
      {{judge_path, "--boards", "1.5"},
       "--boards takes a whole number from 0 to 2147483647, not '1.5'"},
      {{judge_path, "--jobs", "0"}, "--jobs takes a whole number from 1 to 2147483647, not '0'"},
      {{judge_path, "--seed", "-1"},
       "--seed takes a whole number from 0 to 18446744073709551615, not '-1'"},
      {{judge_path, "--time-limit", "0"}, "--time-limit takes a number above 0, not '0'"},
      {{judge_path, "--memory-limit", "1G"}, "--memory-limit takes a number above 0, not '1G'"},
  };
  for (const auto& [command, cause] : cases) {
    EXPECT_EQ(seen(process::run(command, "")),
              Seen(2, "", "mirror-judge: " + cause + " (see --help)\n"));
  }
  const auto [status, out, err] = seen(process::run({judge_path, "--help"}, ""));
  EXPECT_EQ(Seen(status, out.substr(0, 19), err), Seen(0, "usage: mirror-judge", ""));
}

TEST(Usage, OffersDashesOnlyForANameThatCanBeRun) {
  std::string none = "' ends in none of";
  for (const std::string& extension : source_extensions()) none += ' ' + extension;
  const std::string missing = "there is no such file or folder as '";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"wek/", missing + "wek/'"},
      {"wek", missing + "wek'"},
      {"week/2151.a", missing + "week/2151.a'"},
      {"./sh", missing + "./sh'"},
      {"on-path.1", missing + "on-path.1'; if it is a command, put -- before it"},
      {"./mine", "put -- before the command './mine'"},
      {"mine", "put -- before the command './mine'"},
      {"notes", "'notes" + none + "; put -- before the command that runs it"},
      {"a.rs", "'a.rs" + none + "; put -- before the command that runs it"},
      {"a.in", "'a.in' is not a source file; if it is a board, put --input before it"}};
  const Desk desk;
  const Desk bin;
  desk.put_program("mine", "");
  bin.put_program("on-path.1", "");
  bin.put("wek/a", "");  // a folder on PATH is no command
  for (const char* name : {"notes", "a.rs", "a.in"}) desk.put(name, "");
  for (const auto& [word, cause] : cases) {
    EXPECT_EQ(desk.run(with_variables({path_with(bin)}) + Command{judge_path, word}),
              refused(cause + " (see --help)"));
  }
}

TEST(Usage, ACommandThatCannotStartExitsWith2) {
  EXPECT_EQ(judge({}, {"./no such; program"}),
            Seen(2, "seed 2151\n",
                 "mirror-judge: can't start './no such; program': No such file or directory\n"));
}

TEST(Usage, SaysWhatToTypeForAFileThatCannotStart) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"a.py", "leave out the --: mirror-judge a.py\n"},
      {"./a x.CPP", "leave out the --: mirror-judge './a x.CPP'\n"},
      {"it's.c", "leave out the --: mirror-judge 'it'\\''s.c'\n"},
      {"x.jar", "type: -- java -jar x.jar\n"},
      {"X.class", "type: -- java X\n"},
      {"./Y.class", "type: -- java -cp . Y\n"},
      {"mine", "if it is a program, run chmod +x mine, then type: -- ./mine;"},
  };
  const Desk desk;
  for (const auto& [typed, advice] : cases) {
    desk.put(typed, "text");
    const auto [status, out, err] = desk.run({judge_path, "--", typed});
    EXPECT_EQ(status, 2);
    EXPECT_EQ(err.rfind("mirror-judge: can't start '" + typed + "': ", 0), 0U) << err;
    EXPECT_NE(err.find("\nmirror-judge: " + advice), std::string::npos) << err;
  }
  std::filesystem::permissions(desk.path / "mine", std::filesystem::perms::owner_all);
  EXPECT_TRUE(tells(desk.run({judge_path, "--", "mine"}), "\nmirror-judge: type: -- ./mine\n"));
  desk.put("mine", "#!/no/such\n");
  EXPECT_TRUE(tells(desk.run({judge_path, "--", "./mine"}), "check its #! line\n"));
  EXPECT_NE(judge({}, {"python3 mine.py"}).err.find("without quotes: -- python3 mine.py\n"),
            std::string::npos);
}

TEST(Usage, HasAVersionAndExamples) {
  const std::string project = ::judge::read_file(project_folder + "/CMakeLists.txt");
  const std::string version = ::judge::after(project, "project(mirror VERSION ", " ");
  EXPECT_EQ(run_in("", {judge_path, "--version"}), Seen(0, "mirror-judge " + version + '\n', ""));
  EXPECT_TRUE(ends_with_status(0, run_in("", {judge_path, "-h"}), "\n  mirror-judge --boards 10 "));
}

}  // namespace
}  // namespace running
