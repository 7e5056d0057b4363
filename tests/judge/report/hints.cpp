#include "judge/report/hints.hpp"

#include <iomanip>
#include <sstream>

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/report/log_hints.hpp"

namespace judge {
namespace {

constexpr const char* another_answer =
    "a build with checks gives another answer: look for an unset variable, or a bad index";

// Python, the JVM and Node say so. C and C++ say nothing of a file that they can't open.
bool missed_a_file(const RunResult& run) {
  return contains_any(run.err, {"FileNotFound", "NoSuchFile", "ENOENT"});
}

}  // namespace

std::string count_of_states(const ShrunkFailure& shrunk) {
  if (!shrunk.failure.over_a_limit()) return "";
  const auto size = std::size_t(shrunk.grid.size());
  const std::size_t states = 4 * (size * size - shrunk.grid.find('*').size());
  return "this board has " + std::to_string(states) +
         " states (a cell and a direction), and a correct search pops each only a few times\n";
}

// A smaller board is told of in the verdict's own line.
std::string about_simplifying(const NamedBoard& first, const support::Grid& shown) {
  if (shown.size() != first.grid.size() || shown.rows == first.grid.rows) return "";
  return "the board above was simplified from that one, so its numbers may differ\n";
}

std::string about_size(const support::Grid& grid) {
  if (grid.size() <= largest_legal_size) return "";
  return "this board has N=" + std::to_string(grid.size()) +
         ", which is above Baekjoon's N=" + std::to_string(largest_legal_size) +
         ", so a correct solution may fail it\n";
}

std::string about_doubts(const Outcome& outcome, const ShrunkFailure& shrunk) {
  if (!shrunk.cut_short.empty()) {
    return "checking stopped early (" + escaped(shrunk.cut_short) +
           "): this is the smallest failing board so far, and it is not confirmed\n";
  }
  if (outcome.only_beside_others) {
    return "this failure comes and goes: it came beside other runs, but not when the board ran "
           "alone.\nA program that writes to a fixed path needs --jobs 1. If yours doesn't, look "
           "for an unset\nvariable, a random number or a thread\n";
  }
  if (!shrunk.comes_and_goes) return "";
  return "this failure comes and goes: another run on this board did not repeat it\n";
}

std::string about_limit(const FailedRun& failure, const HintEvidence& found,
                        const Language& language, process::Limits limits) {
  if (!failure.over_a_limit()) return "";
  std::ostringstream out;
  out << "judged as " << language.name << "; to change the limit, use "
      << (failure.too_slow() ? "--time-limit SECONDS\n" : "--memory-limit MB\n");
  if (failure.run.ending == process::Ending::waited_too_long) {
    out << "it was waiting, so it was stopped after " << limits.clock_seconds << " s. It had used "
        << std::setprecision(2) << failure.run.cpu_seconds << std::setprecision(6) << " s of its "
        << limits.seconds << " s of CPU time\n";
  } else if (!found.unread && !found.checks.found_any()) {
    out << R"(count your pops, and stop at ten times the number of states. If you get there, look at when a state
is marked as visited, and at whether equal costs are queued again. If not, look for an endless loop,
slow work for each pop, or a huge array
)";
  }
  return out.str();
}

std::string about_output(const FailedRun& failure, const HintEvidence& found) {
  if (failure.kind() == FailureKind::extra_output)
    return "stdout must hold the answer alone: debug prints belong on stderr\n";
  if (has_the_right_value(failure)) return "the value is correct: print only its digits\n";
  if (found.answer_file.empty()) return "";
  return "it wrote a number to the file " + escaped(found.answer_file) +
         ": the answer belongs on stdout\n";
}

std::string about_log(const HintEvidence& found, const Solution& solution,
                      const std::string& again) {
  if (!found.log) return "";
  if (!std::holds_alternative<NoLog>(found.log->facts)) return in_words(*found.log);
  const std::string where = "just after each pop, or at the start of a recursive search,\n";
  const std::string how = solution.knows_language()
                              ? "put this " + where +
                                    "and change row, column (both from 0) and cost (the mirrors "
                                    "so far) to your own names:\n  " +
                                    solution.language().log_statement
                              : "print the line \"pop ROW COLUMN COST\" to stderr " + where +
                                    "with the row and the column from 1, and the mirrors so far,";
  return "to find the step that goes wrong, " + how + "\nand judge it again:\n  " + again + '\n';
}

std::string about_the_code(const HintEvidence& found) {
  if (!found.fails_only_at_full_size) return about_checks(found.checks, found.source);
  return "it solves a simple board, but not the same one in the bottom right corner of 50x50 "
         "walls.\nSo look at the sizes of your arrays: a row of 50 needs 51 characters\n";
}

// A COMMAND such as `python3 typo.py` leaves stdin unread too, but no program of the user's ran.
bool never_read_the_board(const FailedRun& failure, const HintEvidence& found) {
  const bool unexplained = !found.thrown && found.checks.causes.empty();
  return found.unread && (missed_a_file(failure.run) || (failure.run.succeeded() && unexplained));
}

std::string about_input(const FailedRun& failure, const HintEvidence& found,
                        const Solution& solution) {
  if (never_read_the_board(failure, found))
    return "it never read the board: check first that the program reads stdin, and not a file\n";
  if (!found.unread || !solution.has_checks()) return "";
  return "by then it had read nothing from stdin: if it opens a file such as input.txt, fix that "
         "first\n";
}

std::string about_checks_that_prove_nothing(const CheckResults& checks, const Source& source) {
  return (checks.trouble.empty() ? "" : "the checks " + checks.trouble + '\n') +
         lines_at_fault("the compiler warns of this, which may not be the cause", checks.warnings,
                        source) +
         lines_at_fault("a build with checks found this, which may not be the cause", checks.asides,
                        source);
}

std::string about_checks(const CheckResults& checks, const Source& source) {
  if (checks.undefined && checks.causes.empty()) return another_answer + std::string("\n");
  return lines_at_fault("a build with checks found this, so look here first", checks.causes,
                        source);
}

std::string about_bad_index(const FailedRun& failure, const Source& source) {
  if (!failure.bad_index) return "";
  return lines_at_fault("its answers were correct, but a build with checks found this on the board",
                        {*failure.bad_index}, source);
}

std::string about_exception(const FailedRun& failure, const HintEvidence& found) {
  if (!found.thrown) return "";
  const bool stopped = failure.run.ending == process::Ending::exited && failure.run.code == 1;
  if (found.thrown->line == 0) {
    return stopped ? "" : "it printed this exception: " + start_of(found.thrown->cause, 200) + '\n';
  }
  return lines_at_fault(stopped ? "an exception stopped it here" : "it printed this exception",
                        {*found.thrown}, found.source);
}

std::string in_brief(const LineAtFault& at_fault, std::size_t width) {
  return (at_fault.line == 0 ? "" : "line " + std::to_string(at_fault.line) + ": ") +
         start_of(at_fault.cause, width);
}

std::string in_brief(const LuckWarning& warning) {
  if (!warning.found.found_any())
    return "a build with checks gave a wrong answer: " + warning.wrong_answer;
  if (warning.found.causes.empty()) return another_answer;
  return in_brief(warning.found.causes.front(), short_start.width);
}

std::string lines_at_fault(const std::string& heading, const LinesAtFault& causes,
                           const Source& source) {
  const Lines lines = lines_of(source.text);
  std::string text;
  for (const auto& [line, cause] : causes) {
    if (line == 0 || line > lines.size()) continue;
    text += "  " + escaped(source.path) + ':' + std::to_string(line) + ": " +
            start_of(cause, short_start.width) + "\n    " +
            start_of(trimmed(lines[line - 1]), short_start.width) + '\n';
  }
  return text.empty() ? "" : heading + ":\n" + text;
}

}  // namespace judge
