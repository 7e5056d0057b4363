#include "judge/java.hpp"

#include <algorithm>
#include <vector>

#include "judge/text.hpp"

namespace judge {
namespace {

bool is_wide(char c) { return static_cast<unsigned char>(c) > 0x7F; }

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

// Follows the declarations. Of several classes with a main method, it takes one whose method is
// static, then Main, then the public one.
struct Outline {
  std::string main_class = "Main", package;
  int best_rank = -1;
  bool in_public = false;
  std::vector<std::string> blocks;  // the open ones, each by its class if it is one
  std::vector<std::string> tokens;  // since the last ; { or }

  bool has(const char* word) const { return std::count(tokens.begin(), tokens.end(), word) > 0; }

  void add(const std::string& token) {
    if (token == "main" && has("void") && !blocks.empty()) note_main();
    if (token == "{") open_block();
    if (token == "}" && !blocks.empty()) blocks.pop_back();
    if (has("package")) package += token == ";" ? "." : token;
    token == ";" || token == "{" || token == "}" ? tokens.clear() : tokens.push_back(token);
  }

  void open_block() {
    if (blocks.empty()) in_public = has("public");
    const std::vector<std::string> kinds = {"class", "interface", "enum", "record"};
    const auto kind = std::find_first_of(tokens.begin(), tokens.end(), kinds.begin(), kinds.end());
    blocks.push_back(tokens.end() - kind > 1 ? kind[1] : "");
  }

  void note_main() {
    const int rank = 4 * int(has("static")) + 2 * int(blocks.back() == "Main") + int(in_public);
    if (rank <= best_rank) return;
    best_rank = rank;
    main_class = blocks[0];
    for (std::size_t i = 1; i < blocks.size(); ++i) main_class += '$' + blocks[i];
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
