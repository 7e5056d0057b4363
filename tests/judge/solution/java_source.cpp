#include "judge/solution/java_source.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/base/text.hpp"

namespace judge {
namespace {

// The length of the comment, literal, name or single character that starts the text.
std::size_t token_length(std::string_view text) {
  if (text.substr(0, 2) == "//") return std::min(text.find_first_of("\r\n"), text.size());
  if (text.substr(0, 2) == "/*") return std::min(text.find("*/", 2), text.size() - 2) + 2;
  for (const std::string_view quote : {R"(""")", "\"", "'"}) {
    std::size_t at = quote.size();
    if (text.substr(0, at) != quote) continue;
    while (at < text.size() && text.substr(at, quote.size()) != quote)
      at += text[at] == '\\' ? 2 : 1;
    return std::min(at + quote.size(), text.size());
  }
  std::size_t length = 0;
  while (length < text.size() && is_in_name(text[length])) ++length;
  return std::max<std::size_t>(length, 1);
}

// Follows the declarations, to choose among the methods named main.
struct Outline {
  // Earlier fields count for more: it takes String[], is in no nested class, is static, is in Main,
  // is in the public class, and is public.
  using Rank = std::array<bool, 6>;

  std::string main_class = "Main", package;
  std::optional<Rank> best;
  bool in_public = false;
  std::vector<std::string> blocks;  // the open ones, each by its class if it is one
  std::string head = " ";           // the tokens since the last ; { or }, each followed by a blank

  void add(const std::string& token) {
    if (token == "{") {
      note_main();
      open_block();
    }
    if (token == "}" && !blocks.empty()) blocks.pop_back();
    if (head.compare(0, 9, " package ") == 0) package += token == ";" ? "." : token;
    if (token[0] != '"') head += token + ' ';
    if (token == ";" || token == "{" || token == "}") head = " ";
  }

  void open_block() {
    if (blocks.empty()) in_public = contains(head, " public ");
    const std::string declaration = replaced(head, " . class ", " ");
    std::string name;
    for (const char* kind : {" class ", " interface ", " enum ", " record "}) {
      if (name.empty()) name = after(declaration, kind, " ");
    }
    blocks.push_back(name);
  }

  void note_main() {
    const std::string parameters = after(head, " void main (", ")");
    const bool takes_strings = contains(parameters, " String ") && !contains(parameters, ",") &&
                               (contains(parameters, "[") || contains(parameters, ". . ."));
    if (!takes_strings && parameters != " ") return;
    std::string name;
    for (const std::string& block : blocks) name += (name.empty() ? "" : "$") + block;
    const Rank rank = {takes_strings,  blocks.size() <= 1, contains(head, " static "),
                       name == "Main", in_public,          contains(head, " public ")};
    if (best && rank <= *best) return;
    best = rank;
    main_class = name.empty() ? "Main" : name;
  }
};

}  // namespace

std::string prepare_java(std::string& source) {
  Outline outline;
  for (std::size_t at = 0, length = 0; at < source.size(); at += length) {
    length = token_length(std::string_view(source).substr(at));
    const std::string token = source.substr(at, length);
    if (token[0] == '/' && length > 1) {
      std::replace_if(&source[at], &source[at] + length, is_wide, ' ');
    } else if (is_wide(token[0]) || token[0] > ' ') {
      if (token == "public" && outline.blocks.empty()) source.replace(at, length, length, ' ');
      outline.add(token);
    }
  }
  return outline.package + outline.main_class;
}

}  // namespace judge
