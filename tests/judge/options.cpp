#include "judge/options.hpp"

#include <algorithm>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <type_traits>

#include "judge/languages.hpp"

namespace judge {

std::string help_text() {
  return R"(usage: mirror-judge [--seed S] [--boards K] [--time-limit SECONDS] [--memory-limit MB]
                    [--save FILE] [--input FILE]... -- COMMAND [ARG...]
Runs COMMAND on the samples and on generated boards, and shrinks the first board that it fails.

  --seed S              the seed of the generated boards (2151)
  --boards K            how many to generate ()" +
         std::to_string(default_boards()) + R"()
  --time-limit SECONDS  wall-clock time for one board (2; java, kotlin 5; python, pypy 8)
  --memory-limit MB     peak resident size (128; java, kotlin 272; python 288; pypy 384)
  --save FILE           write the failing board to FILE
  --input FILE          judge just this board; may be repeated
  -h, --help            print this text

An option's value may also follow an equals sign: --seed=7.
Exit status: 0 all passed; 1 a failure was found; 2 bad usage, a bad --input, a failed write, or
COMMAND can't be started.
)";
}

namespace {

template <class Number>
Number parse_number(const std::string& option, const std::string& text) {
  constexpr bool whole = std::is_integral_v<Number>;
  std::istringstream in(text);
  Number number{};
  const bool plain = text.find_first_not_of("0123456789.") == std::string::npos;
  if (plain && in >> number && in.eof() && (whole || number > 0)) return number;
  const std::string range =
      whole ? "a whole number from 0 to " + std::to_string(std::numeric_limits<Number>::max())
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
  } else if (option == "--time-limit") {
    options.limits.seconds = parse_number<double>(option, value());
  } else if (option == "--memory-limit") {
    options.limits.megabytes = parse_number<double>(option, value());
  } else if (option == "--save") {
    options.save = value();
  } else if (option == "--input") {
    options.inputs.push_back(value());
  } else if (option[0] == '-') {
    throw std::invalid_argument("unknown option '" + word + "'");
  } else {
    throw std::invalid_argument("put -- before the command '" + word + "'");
  }
}

}  // namespace

Options parse_options(const std::vector<std::string>& arguments) {
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> words(arguments.begin(), dashes);
  Options options;
  options.help = std::find(words.begin(), words.end(), "--help") != words.end();
  if (dashes != arguments.end()) options.command.assign(dashes + 1, arguments.end());
  if (!options.command.empty()) options.limits = limits_for(options.command[0]);
  for (auto word = words.begin(); word != words.end() && !options.help; ++word) {
    const std::string& option = *word;
    if (option == "-h") {
      options.help = true;
    } else if (const std::size_t equals = option.find('='); equals != std::string::npos) {
      set_option(options, option, option.substr(equals + 1));
    } else {
      set_option(options, option, word + 1 == words.end() ? std::nullopt : std::optional(*++word));
    }
  }
  if (options.command.empty() && !options.help) throw std::invalid_argument("expected -- COMMAND");
  return options;
}

}  // namespace judge
