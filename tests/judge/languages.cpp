#include "judge/languages.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>

#include "judge/files.hpp"
#include "judge/java.hpp"

namespace judge {
namespace {

// Read before a C or C++ source, so that other compilers take what Baekjoon's GCC takes. Clang
// makes errors of some of its warnings, and since GCC 13, <iostream> no longer brings uint8_t.
constexpr const char* prelude = R"(#ifdef __clang__
#pragma clang diagnostic ignored "-Weverything"
#endif
#ifdef __cplusplus
#include <stdint.h>
#endif
)";

// Apple's compiler has no <bits/stdc++.h>, and that of a new GCC leaves out <cassert>.
std::string every_header() {
  std::string text =
      "#if __has_include_next(<bits/stdc++.h>)\n#include_next <bits/stdc++.h>\n#endif\n";
  for (const std::string& name : words_of(
           "algorithm any array atomic bit bitset cassert cctype cfloat charconv chrono cinttypes "
           "climits cmath compare complex concepts cstdint cstdio cstdlib cstring ctime deque "
           "forward_list fstream functional iomanip iostream iterator limits list map memory mutex "
           "numbers numeric optional queue random ranges regex set span sstream stack stdexcept "
           "string string_view thread tuple unordered_map unordered_set utility valarray variant "
           "vector")) {
    text.append("#if __has_include(<" + name).append(">)\n#include <" + name).append(">\n#endif\n");
  }
  return text;
}

// JDK 25 fills its heap before it collects. The last flag wins, and the last word is the program.
void cap_jvm_heap(process::Command& run, double megabytes) {
  constexpr double outside_the_heap = 64;
  constexpr double least = 36;  // under -Xmn, the JVM warns on stdout
  const double heap = std::max(megabytes - outside_the_heap, least);
  const std::string size = std::to_string(std::llround(heap)) + 'm';
  run.insert(run.end() - 1, {"-Xms" + size, "-Xmx" + size, "-XX:+ExitOnOutOfMemoryError"});
}

bool is_among(const std::string& word, const std::string& list) {
  const std::vector<std::string> words = words_of(list);
  return std::find(words.begin(), words.end(), word) != words.end();
}

const Language* listing(const std::string& word, std::string Language::*list) {
  for (const Language& language : languages()) {
    if (is_among(word, language.*list)) return &language;
  }
  return nullptr;
}

process::Command run_by_env(const process::Command& command) {
  for (auto word = command.begin() + 1; word != command.end(); ++word) {
    if (word[-1] == "-S") return words_of("env " + *word);
    const bool is_value = is_among(word[-1], "-u --unset -C --chdir -P");
    if (!is_value && (*word)[0] != '-' && word->find('=') == std::string::npos)
      return {word, command.end()};
  }
  return {};
}

}  // namespace

// The flags follow Baekjoon's. macOS can't link with -static, warnings would push the error out of
// sight, and since GCC 14 old-fashioned C needs -fpermissive. The JVM starts with a small heap, so
// that garbage seldom reaches the limit.
const std::vector<Language>& languages() {
  static const std::string gcc = " -include prelude.h -O2 -w -DONLINE_JUDGE -DBOJ -o Main -lm";
  static const std::string java =
      "java -XX:+UseSerialGC -Xms128m -Xmn32m -Xmx1920m -Xss512m "
      "-XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
  static const std::string tidy = "-J-XX:-UsePerfData -J-Djava.io.tmpdir=. ";  // or /tmp is used
  // clang-format off
  static const std::vector<Language> table = {
      {"C++", {2, 128}, ".cpp .cc .cxx", "", {"an instance of ", "exception of type "},
       "c++", "CXX", "g++ or clang++, or set CXX",
       {"-std=gnu++17 -isystem . Main.cpp" + gcc, "-std=gnu++20 -isystem . Main.cpp" + gcc},
       "./Main", {{"prelude.h", prelude}, {"bits/stdc++.h", every_header()}}},
      {"C", {2, 128}, ".c", "", {"Assertion "},
       "cc", "CC", "gcc or clang, or set CC",
       {"-std=gnu99 -fpermissive Main.c" + gcc}, "./Main", {{"prelude.h", prelude}}},
      {"Java", {5, 272}, ".java", "java", {"Exception in thread \""},
       "javac", "", "a JDK",
       {tidy + "-encoding UTF-8 -cp . -d . Main.java"},
       java + " -cp .", {}, prepare_java, cap_jvm_heap},
      {"Kotlin", {5, 272}, ".kt", "kotlin", {},  // Java's mark serves
       "kotlinc", "", "Kotlin and a JDK",
       {tidy + "-nowarn -include-runtime -d Main.jar Main.kt"},
       java + " -jar Main.jar", {}, nullptr, cap_jvm_heap},
      // Python runs the compiled file: up to 3.11 at least, only that may have CP949 in comments.
      {"Python", {8, 288}, ".py", "python", {"Traceback (most recent call last):\n"},
       "python3", "", "Python 3",
       {"-W ignore -m compileall -q -b Main.py"}, "python3 -W ignore Main.pyc"},
      {"PyPy", {8, 384}, "", "pypy"},
      // Node has no build. Its solutions often choose between stdin and input.txt by the platform.
      // The empty package.json hides any above TMPDIR, which could forbid require().
      {"Node", {8, 256}, ".js", "node nodejs", {"^\n\n"},
       "node", "", "Node.js",
       {"--version"}, "node --stack-size=65536 -r ./linux.js Main.js",
       {{"linux.js", "Object.defineProperty(process, 'platform', {value: 'linux'});"},
        {"package.json", "{}"}}},
  };
  // clang-format on
  return table;
}

std::vector<std::string> words_of(const std::string& text) {
  std::istringstream in(text);
  return {std::istream_iterator<std::string>(in), {}};
}

const Language* language_of_file(const std::string& path) {
  return listing(extension_of(path), &Language::extensions);
}

const Language& language_of(const process::Command& command) {
  if (command.empty()) return languages().front();
  std::string name = std::filesystem::path(command[0]).filename();
  if (name == "env") return language_of(run_by_env(command));
  name.erase(name.find_last_not_of("0123456789.-") + 1);  // a version, as in python3.11
  const Language* named = listing(name, &Language::programs);
  if (named == nullptr) named = language_of_file(command[0]);
  return named != nullptr ? *named : languages().front();
}

}  // namespace judge
