#include "judge/cli/options.hpp"

#include <algorithm>
#include <filesystem>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <type_traits>

#include "judge/base/files.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/cli/usage_errors.hpp"

namespace judge {

std::string help_text() {
  std::ostringstream out;
  out << R"(usage: mirror-judge [OPTION...] FILE|FOLDER...
       mirror-judge [OPTION...] -- COMMAND [ARG...]
       mirror-judge [OPTION...] --export DIR
Builds a source FILE, or takes COMMAND, runs it on the samples and on generated boards, and shrinks
the first board that it fails. Several files, and the sources under each FOLDER, get a line each.
Nothing runs in a sandbox.

  --seed S              the seed of the generated boards (2151)
  --boards K            how many to generate; the samples run too, before them ()"
      << default_boards() << R"()
  --time-limit SECONDS  CPU time for one board
  --memory-limit MB     peak resident size
  --jobs N              boards side by side (a FILE: one for each core, up to 8; a COMMAND: 1)
  --save FILE           write the failing board to FILE
  --save DIR            with several solutions: write their reports and boards to an empty DIR
  --input FILE|DIR      judge just this board, or each .in file in DIR; may be repeated
  --export DIR          write the boards and their answers to an empty DIR, and run nothing
  --version             print the version; a seed gives the same boards only within one version
  -h, --help            print this text

Examples:
  mirror-judge --save failing.in mine.cpp    judge it, and keep the board that it fails
  mirror-judge --input failing.in mine.cpp   after a fix: that board alone
  mirror-judge --boards 10 -- pypy3 mine.py  a short series: all the samples, and 10 more boards
  mirror-judge study/**/*2151*               a study group; in bash, first run: shopt -s globstar

)";
  for (const auto& language : languages()) {
    out << "  " << padded(language.name, 8) << language.limits.seconds << " s  "
        << language.limits.megabytes << " MB  "
        << (language.extensions.empty() ? "as COMMAND only" : language.extensions) << '\n';
  }
  return out.str() + R"(
An option's value may also follow an equals sign: --seed=7.
Exit status: 0 all passed; 1 a failure or a compile error was found; 2 bad usage, a bad FILE or
--input, a failed write, a COMMAND that can't be started, or tools that are missing or at fault.
)";
}

namespace {

template <class Number>
Number parse_number(const std::string& option, const std::string& text, Number least = 0) {
  constexpr bool whole = std::is_integral_v<Number>;
  std::istringstream in(text);
  Number number{};
  const bool plain = text.find_first_not_of("0123456789.") == std::string::npos;
  if (plain && in >> number && in.eof() && (whole ? number >= least : number > 0)) return number;
  const std::string range = whole ? "a whole number from " + std::to_string(least) + " to " +
                                        std::to_string(std::numeric_limits<Number>::max())
                                  : "a number above 0";
  throw std::invalid_argument(option + " takes " + range + ", not '" + text + "'");
}

// `word` is what was typed: the option, perhaps with its value.
void set_option(Options& options, const std::string& word,
                const std::optional<std::string>& given) {
  const std::string option = word.substr(0, word.find('='));
  const auto value = [&]() -> const std::string& {
    if (!given) throw std::invalid_argument(option + " needs a value");
    return *given;
  };
  if (option == "--seed") {
    options.seed = parse_number<std::uint64_t>(option, value());
  } else if (option == "--boards") {
    options.boards = parse_number<int>(option, value());
  } else if (option == "--jobs") {
    options.jobs = parse_number(option, value(), 1);
  } else if (option == "--time-limit") {
    options.seconds = parse_number<double>(option, value());
  } else if (option == "--memory-limit") {
    options.megabytes = parse_number<double>(option, value());
  } else if (option == "--save") {
    options.save = value();
  } else if (option == "--input") {
    options.inputs.push_back(value());
  } else if (option == "--export") {
    options.export_to = value();
  } else {
    throw std::invalid_argument("unknown option '" + word + "'");
  }
  const bool is_limit = option == "--time-limit" || option == "--memory-limit";
  std::vector<std::string>& typed = is_limit ? options.limit_words : options.board_words;
  if (option != "--save") typed.insert(typed.end(), {option, value()});
}

void add_file(Options& options, const std::string& word) {
  std::error_code absent;
  const bool is_there = exists(std::filesystem::symlink_status(word, absent));
  if (!is_there && (contains(word, "*") || !is_source(word)))
    throw std::invalid_argument(why_not_found(word));
  options.files.push_back(word);
}

void check_together(const Options& options) {
  const auto refuse = [](bool wrong, const char* cause) {
    if (wrong) throw std::invalid_argument(cause);
  };
  const std::vector<std::string>& files = options.files;
  const auto may_hold_one = [](const std::string& path) {
    return is_source(path) || is_folder(path);
  };
  if (!files.empty() && std::none_of(files.begin(), files.end(), may_hold_one))
    throw std::invalid_argument(why_no_source(files.front()));
  const bool has_solution = !options.files.empty() || !options.command.empty();
  refuse(!has_solution && !options.export_to, "expected -- COMMAND, or a source FILE");
  refuse(options.export_to && (has_solution || options.save),
         "--export runs nothing, so it takes no FILE, COMMAND or --save");
  refuse(!options.files.empty() && !options.command.empty(), "give FILE or -- COMMAND, not both");
  refuse(options.save && !options.is_group() && language_of_file(*options.save) != nullptr,
         "--save writes a board, not a source file; give it a name such as failing.in");
}

}  // namespace

bool Options::is_group() const {
  return files.size() > 1 || (!files.empty() && is_folder(files[0]));
}

// Each job may fill the memory limit, and holds files open.
Terms Options::terms(const Solution& solution) const {
  const process::Limits usual = solution.language().limits;
  const int usual_jobs = solution.runs_here() ? 1 : std::min(process::usable_cores(), 8);
  return {{seconds.value_or(usual.seconds), megabytes.value_or(usual.megabytes)},
          std::min(jobs.value_or(usual_jobs), 64)};
}

std::string Options::command_to_judge(const Solution& solution, const std::string& board) const {
  std::vector<std::string> words = {program};
  const auto add = [&words](const std::vector<std::string>& more) {
    words.insert(words.end(), more.begin(), more.end());
  };
  add(limit_words);
  add(board.empty() ? board_words : std::vector<std::string>{"--input", board});
  if (solution.runs_here()) add({"--"});
  add(solution.runs_here() ? command : std::vector{solution.source().path});
  for (std::string& word : words) word = escaped(for_shell(word));
  return joined(words, " ");
}

Options parse_options(const std::string& program, const std::vector<std::string>& arguments) {
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> words(arguments.begin(), dashes);
  Options options;
  options.program = program;
  options.help = std::find(words.begin(), words.end(), "--help") != words.end();
  if (dashes != arguments.end()) options.command.assign(dashes + 1, arguments.end());
  const auto only_prints = [&options] { return options.help || options.version; };
  for (auto word = words.begin(); word != words.end() && !only_prints(); ++word) {
    const std::string& option = *word;
    if (option == "-h") {
      options.help = true;
    } else if (option == "--version") {
      options.version = true;
    } else if (option[0] != '-') {
      add_file(options, option);
    } else if (const std::size_t equals = option.find('='); equals != std::string::npos) {
      set_option(options, option, option.substr(equals + 1));
    } else {
      set_option(options, option, word + 1 == words.end() ? std::nullopt : std::optional(*++word));
    }
  }
  if (!only_prints()) check_together(options);
  return options;
}

}  // namespace judge
