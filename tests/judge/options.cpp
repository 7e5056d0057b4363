#include "judge/options.hpp"

#include <algorithm>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <type_traits>

namespace judge {

const char* const help_text =
    R"(usage: mirror-judge [--seed S] [--boards K] [--time-limit SECONDS] [--memory-limit MB]
                    [--save FILE] -- COMMAND [ARG...]
Runs COMMAND on the samples and on generated boards, and shrinks the first board that it fails.

  --seed S              the seed of the generated boards (2151)
  --boards K            how many to generate (2000)
  --time-limit SECONDS  wall-clock time for one board (2)
  --memory-limit MB     peak resident size (128)
  --save FILE           write the failing board to FILE

Exit status: 0 all passed; 1 a failure was found; 2 bad usage, or COMMAND can't be started.
)";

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

void set_option(Options& options, const std::string& option, const std::string* next) {
  const auto value = [&]() -> const std::string& {
    if (next == nullptr) throw std::invalid_argument(option + " needs a value");
    return *next;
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
  } else if (option[0] == '-') {
    throw std::invalid_argument("unknown option '" + option + "'");
  } else {
    throw std::invalid_argument("put -- before the command '" + option + "'");
  }
}

}  // namespace

Options parse_options(const std::vector<std::string>& arguments) {
  const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
  const std::vector<std::string> words(arguments.begin(), dashes);
  Options options;
  options.help = std::find(words.begin(), words.end(), "--help") != words.end();
  if (options.help) return options;
  for (std::size_t i = 0; i < words.size(); i += 2) {
    set_option(options, words[i], i + 1 < words.size() ? &words[i + 1] : nullptr);
  }
  if (arguments.end() - dashes < 2) throw std::invalid_argument("expected -- COMMAND");
  options.command.assign(dashes + 1, arguments.end());
  return options;
}

}  // namespace judge
