#include <fcntl.h>
#include <sys/socket.h>

#include "suites/running.hpp"
#include "support/grid.hpp"

namespace running {
namespace {

using namespace std::string_literals;
using process::Descriptor;

const std::string statement = "5\n***#*\n*.!.*\n*!.!*\n*.!.*\n*#***\n";
const std::string warning = "mirror: warning: ignored the text after the last row\n";

Seen mirror(process::Command arguments, const std::string& input) {
  arguments.insert(arguments.begin(), mirror_path);
  return seen(process::run(arguments, input));
}

// The writer stays open for the whole run, so a program that waits for more runs out of time.
Seen through_open_pipe(const std::string& input, std::string* left_over = nullptr) {
  process::Pipe pipe = process::make_pipe();
  pipe.writer.write(input);
  const process::Result result = process::run({mirror_path}, pipe.reader);
  pipe.writer.close();
  if (left_over != nullptr) *left_over = pipe.reader.read_all();
  return seen(result);
}

TEST(Command, ReadsStdinOrAFile) {
  const ScratchFile file;
  std::ofstream(file.path) << "2\n#!\n.#\n";
  EXPECT_EQ(mirror({}, statement), Seen(0, "2\n", ""));
  EXPECT_EQ(mirror({"-"}, statement), Seen(0, "2\n", ""));
  EXPECT_EQ(mirror({file.path}, statement), Seen(0, "1\n", ""));
  EXPECT_EQ(mirror({file.path, "--explain"}, ""), mirror({"--explain"}, file.text()));
}

TEST(Command, NoRouteIsAnAnswer) {
  EXPECT_EQ(mirror({}, "2 #. .#"), Seen(0, "-1\n", ""));
  EXPECT_EQ(mirror({"--explain"}, "2 #. .#"),
            Seen(0, "-1\nno route: no placement of mirrors lets one door see the other\n", ""));
}

TEST(Command, ExplainsTheStatement) {
  EXPECT_EQ(mirror({"--explain"}, statement), Seen(0, R"(2
   1 2 3 4 5
 1 * * * # *
 2 * . ! | *
 3 * /---/ *
 4 * | ! . *
 5 * # * * *
row 3, column 4: /
row 3, column 2: /
)",
                                                   ""));
}

TEST(Command, DrawsUpToSize100AndThenOnlyLists) {
  for (const int size : {100, 101}) {
    support::Grid grid = support::Grid::filled(size, '.');
    grid.set({0, 0}, '#');
    grid.set({0, 99}, '!');
    grid.set({99, 99}, '#');
    const std::string drawing = mirror::draw(grid.board(), {{{0, 99}, mirror::Tilt::backslash}});
    EXPECT_EQ(mirror({"--explain"}, grid.text()),
              Seen(0, "1\n" + (size == 100 ? drawing : "") + "row 1, column 100: \\\n", ""));
  }
}

TEST(Command, HelpGoesToStdout) {
  const auto [status, out, err] = mirror({"--help"}, "");
  EXPECT_EQ(Seen(status, out.substr(0, out.find('\n')), err),
            Seen(0, "usage: mirror [--explain] [FILE]", ""));
  EXPECT_EQ(mirror({"-h"}, ""), Seen(status, out, err));
}

TEST(Command, BadUsageExitsWith2) {
  const std::string usage = " (usage: mirror [--explain] [FILE])\n";
  EXPECT_EQ(mirror({"--fast"}, statement), Seen(2, "", "mirror: unknown option '--fast'" + usage));
  EXPECT_EQ(mirror({"-", "b"}, statement), Seen(2, "", "mirror: a second FILE, 'b'" + usage));
}

TEST(Command, BadInputExitsWith1) {
  const Seen refusal(1, "", "mirror: line 3, column 1: '1' is not a cell (expected # . ! or *)\n");
  EXPECT_EQ(mirror({}, "2\n#.\n1#\n"), refusal);
  EXPECT_EQ(mirror({"--explain"}, "2\n#.\n1#\n"), refusal);
}

TEST(Command, AnUnreadableFileExitsWith1) {
  EXPECT_EQ(mirror({"no\nfile"}, statement),
            Seen(1, "", "mirror: can't read 'noU+000Afile': No such file or directory\n"));
#ifdef __GLIBCXX__  // other libraries report a failed read as the end of the input
  EXPECT_EQ(mirror({"."}, statement), Seen(1, "", "mirror: can't read '.': Is a directory\n"));
#endif
}

TEST(Command, AFailedWriteExitsWith1) {
  process::Pipe closed = process::make_pipe();
  closed.reader.close();
  for (const char* argument : {"-", "--explain", "--help"}) {
    const Descriptor input = process::temporary_file(statement);
    EXPECT_EQ(seen(process::run({mirror_path, argument}, input, {}, &closed.writer)),
              Seen(1, "", "mirror: can't write the output: Broken pipe\n"));
  }
}

TEST(Command, NoMemoryExitsWith1) {
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
  GTEST_SKIP() << "the address space can't be limited here";
#endif
  EXPECT_EQ(seen(process::run({stand_in_path, "little-memory", mirror_path}, "10000\n")),
            Seen(1, "", "mirror: out of memory\n"));
}

TEST(Command, RefusesWhileThePipeIsStillOpen) {
  EXPECT_EQ(through_open_pipe("50\n#.\n"),
            Seen(1, "", "mirror: line 2, column 3: row 1 has 2 cells where N is 50\n"));
}

TEST(Command, WarnsOfTextAfterTheBoard) {
  for (const std::string& rest : {"\n2\n"s, "****\n"s, "```"s, statement, "\xE2\x80"s})
    EXPECT_EQ(mirror({}, statement + rest), Seen(0, "2\n", warning)) << rest;
}

const Seen surplus(1, "", "mirror: line 7, column 1: there are more rows than N, which is 5\n");

TEST(Command, RefusesASurplusRow) {
  const ScratchFile file;
  std::ofstream(file.path) << statement << "*****\n";
  EXPECT_EQ(mirror({}, file.text()), surplus);
  EXPECT_EQ(mirror({"--explain", file.path}, ""), surplus);
}

// As in `cat board | mirror ARGUMENT`.
Seen through_closed(process::Pipe pipe, const std::string& argument, const std::string& input) {
  pipe.writer.write(input);
  pipe.writer.close();
  return seen(process::run({mirror_path, argument}, pipe.reader));
}

// The padding makes the board end where a library's buffer does.
TEST(Command, LooksPastTheBoardInAPipe) {
  for (const std::size_t size : {statement.size(), std::size_t{4096}, std::size_t{8192}}) {
    const std::string board = std::string(size - statement.size(), ' ') + statement;
    for (const char* argument : {"-", "/dev/stdin"}) {
      SCOPED_TRACE(argument + " at "s + std::to_string(size));
      EXPECT_EQ(through_closed(process::make_pipe(), argument, board + "*****\n"), surplus);
      EXPECT_EQ(through_closed(process::make_pipe(), argument, board + "x"),
                Seen(0, "2\n", warning));
      EXPECT_EQ(through_closed(process::make_pipe(), argument, board), Seen(0, "2\n", ""));
    }
  }
}

TEST(Command, RefusesASurplusRowInASocket) {
  std::array<int, 2> ends{};
  ASSERT_EQ(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), 0);
  EXPECT_EQ(through_closed({Descriptor(ends[0]), Descriptor(ends[1])}, "-", statement + "*****\n"),
            surplus);
}

TEST(Command, LooksAtWhatHasArrivedInAnOpenPipe) {
  EXPECT_EQ(through_open_pipe(statement + "2\n"), Seen(0, "2\n", warning));
  EXPECT_EQ(through_open_pipe(statement + "*****\n"), surplus);
}

TEST(Command, NeverRefusesBlanksAfterTheBoard) {
  EXPECT_EQ(mirror({}, statement + std::string(3 << 20, '\n')), Seen(0, "2\n", ""));
}

TEST(Command, LooksOnlyABoundedWayForTextAfterTheBoard) {
  const auto after_blanks = [](std::size_t count) {
    return mirror({}, statement + std::string(count, ' ') + "text");
  };
  EXPECT_EQ(after_blanks(1'000'000), Seen(0, "2\n", warning));
  EXPECT_EQ(after_blanks(1'100'000), Seen(0, "2\n", ""));
}

// Only libstdc++ can tell what is waiting in a pipe.
#ifdef __GLIBCXX__

TEST(Command, AnswersWhileThePipeIsStillOpen) {
  for (const std::string& input : {"2\n##\n..\n"s, "2\r##\r..\r"s, "2\r\n##\r\n..\r\n"s,
                                   "2 ## .. "s, "2\n##\n..\n \n\xC2\xA0\x1A"s,
                                   "\xFF\xFE"
                                   "2\0 \0#\0#\0 \0.\0.\0\r\0\n\0 "s}) {
    EXPECT_EQ(through_open_pipe(input), Seen(0, "0\n", "")) << input;
  }
}

TEST(Command, DiscardsTheRestOfAPaste) {
  for (const auto& [start, status] : {std::pair("5\n*x"s, 1), std::pair(statement, 0)}) {
    std::string left_over = "not read";
    const Seen result = through_open_pipe(start + std::string(12000, 'x'), &left_over);
    EXPECT_EQ(result.status, status);
    EXPECT_EQ(left_over, "");
  }
}

TEST(Command, DiscardsOnlyABoundedAmount) {
  const Descriptor input = process::temporary_file("5\nx" + std::string(3 << 20, '*'));
  EXPECT_EQ(process::run({mirror_path}, input).code, 1);
  EXPECT_GT(input.read_all().size(), 1U << 20);
}

#endif

TEST(Command, AnswersAtATerminalWithoutCtrlD) {
  const Descriptor keyboard(posix_openpt(O_RDWR | O_NOCTTY));
  ASSERT_EQ(grantpt(keyboard.number()), 0);
  ASSERT_EQ(unlockpt(keyboard.number()), 0);
  const Descriptor terminal(open(ptsname(keyboard.number()), O_RDWR | O_NOCTTY));
  keyboard.write(statement);
  EXPECT_EQ(seen(process::run({mirror_path}, terminal)), Seen(0, "2\n", ""));
}

}  // namespace
}  // namespace running
