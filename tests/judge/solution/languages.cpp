#include "judge/solution/languages.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "judge/base/files.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/java_source.hpp"

namespace judge {
namespace {

// Read before a C or C++ source, so it must declare no name. Clang makes errors of some warnings
// that Baekjoon's GCC lets pass. The warnings that stay are for the checks. Clang 14 miscompiles a
// deque once it has seen that a program's own operator delete does nothing, so it may not look.
constexpr const char* prelude = R"(#ifdef __clang__
#pragma clang diagnostic ignored "-Weverything"
#pragma clang diagnostic warning "-Wreturn-type"
#pragma clang diagnostic warning "-Wuninitialized"
#pragma clang diagnostic warning "-Wconditional-uninitialized"
#if __cplusplus >= 201103L
__attribute__((optnone)) void operator delete(void*) noexcept;
__attribute__((optnone)) void operator delete(void*, __SIZE_TYPE__) noexcept;
#endif
#endif
)";

// With Baekjoon's GCC, <string> and <iostream> bring uint8_t and its like. Since GCC 13 they don't.
constexpr const char* string_header = "#include_next <string>\n#include <stdint.h>\n";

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

// As "192", for a limit of 256 MB.
std::string heap_within(double megabytes) {
  constexpr double outside_the_heap = 64;
  constexpr double least = 36;  // under -Xmn, the JVM warns on stdout
  return std::to_string(std::llround(std::max(megabytes - outside_the_heap, least)));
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

// Looks past the variables and options of env, which is the word at `place`.
Recognised recognise_from(const process::Command& command, std::size_t place) {
  if (place >= command.size()) return {};
  std::string name = std::filesystem::path(command[place]).filename();
  if (name != "env") {
    name.erase(name.find_last_not_of("0123456789.-") + 1);  // a version, as in python3.11
    if (const Language* named = listing(name, &Language::programs)) return {named, place};
    return {language_of_file(command[place])};
  }
  for (++place; place < command.size(); ++place) {
    const std::string& word = command[place];
    if (command[place - 1] == "-S") return {recognise(words_of("env " + word)).language};
    const bool is_value = is_among(command[place - 1], "-u --unset -C --chdir -P");
    if (!is_value && word[0] != '-' && !contains(word, "=")) break;
  }
  return recognise_from(command, place);
}

// The flags follow Baekjoon's, but for two: macOS can't link with -static, and warnings would push
// the error out of sight.
Language built_by_gcc(const std::string& source) {
  Language language;
  language.limits = {2, 128};
  language.build = source + " -include .judge/prelude.h -O2 -w -DONLINE_JUDGE -DBOJ -o Main -lm";
  language.run = "./Main";
  language.files = {{".judge/prelude.h", prelude}};
  language.log_statement = R"(fprintf(stderr, "pop %d %d %d\n", row + 1, column + 1, cost);)";
  language.has_checks = true;
  return language;
}

Language cpp() {
  Language language = built_by_gcc("-isystem .judge Main.cpp");
  language.name = "C++";
  language.extensions = ".cpp .cc .cxx";
  language.traces = {{{"throwing an instance of", " "}, {"uncaught exception of type", " "}}};
  language.tool = "c++";
  language.tool_variable = "CXX";
  language.install = "g++ or clang++, or set CXX";
  language.standards = {{"C++17", "-std=gnu++17"},
                        {"C++20", "-std=gnu++20"},
                        {"C++14", "-std=gnu++14"},
                        {"C++23", "-std=gnu++2b"}};
  language.control =
      "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << n - 3; }";
  language.files[".judge/bits/stdc++.h"] = every_header();
  language.files[".judge/string"] = string_header;
  language.checks_returns = true;
  return language;
}

Language c() {
  Language language = built_by_gcc("-fpermissive Main.c");  // or GCC 14 refuses old-fashioned C
  language.name = "C";
  language.extensions = ".c";
  language.traces = {{{"Assertion", " "}}};
  language.unoptimised = "-fgnu89-inline";  // in C99, plain `inline` makes no function to call
  language.tool = "cc";
  language.tool_variable = "CC";
  language.install = "gcc or clang, or set CC";
  language.control =
      "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n - 3); }";
  language.standards = {{"C99", "-std=gnu99"}};
  return language;
}

// The heap starts small, so that garbage seldom reaches the limit. The -J flags keep a compiler's
// files out of /tmp.
Language run_by_jvm(const std::string& build, const std::string& run) {
  Language language;
  language.limits = {5, 272};
  language.traces = {{{"Exception in thread \"", "\" "}, {"Caused by:", " "}}, "at "};
  language.build = "-J-XX:-UsePerfData -J-Djava.io.tmpdir=. " + build;
  language.run = "java " + run;
  language.runtime_flags = [](process::Limits /*limits*/) -> std::string {
    return "-Xss512m -XX:-UsePerfData -Dfile.encoding=UTF-8 -DONLINE_JUDGE=1 -DBOJ=1";
  };
  language.usual_heap = "-XX:+UseSerialGC -Xmn32m -Xms128m -Xmx1920m";
  language.capped_heap = [](double megabytes) {
    const std::string size = heap_within(megabytes);
    return "-XX:+UseSerialGC -Xmn32m -Xms" + size + "m -Xmx" + size +
           "m -XX:+ExitOnOutOfMemoryError";
  };
  return language;
}

Language java() {
  Language language = run_by_jvm("-encoding UTF-8 -cp . -d . Main.java", "-cp .");
  language.name = "Java";
  language.extensions = ".java";
  language.programs = "java";
  language.log_statement =
      R"(System.err.println("pop " + (row + 1) + " " + (column + 1) + " " + cost);)";
  language.tool = "javac";
  language.install = "a JDK";
  language.control =
      "class Main { public static void main(String[] arguments) {"
      "System.out.println(new java.util.Scanner(System.in).nextInt() - 3); } }";
  language.prepare = prepare_java;
  return language;
}

Language kotlin() {
  Language language = run_by_jvm("-nowarn -include-runtime -d Main.jar Main.kt", "-jar Main.jar");
  language.name = "Kotlin";
  language.extensions = ".kt";
  language.programs = "kotlin";
  language.flag_prefix = "-J";
  language.log_statement = R"kt(System.err.println("pop ${row + 1} ${column + 1} ${cost}"))kt";
  language.control = "fun main() = println(readLine()!!.toInt() - 3)";
  language.tool = "kotlinc";
  language.install = "Kotlin and a JDK";
  return language;
}

// The compiled file is run, because Python checks the encoding of comments when it runs a source.
Language python() {
  Language language;
  language.name = "Python";
  language.limits = {8, 288};
  language.extensions = ".py";
  language.programs = "python";
  language.traces = {{{"Traceback (most recent call last)", ":"}}, "File \"", true};
  // Many solutions make `print` stand for sys.stdout.write.
  language.log_statement =
      R"py(__import__('sys').stderr.write('pop %d %d %d\n' % (row + 1, column + 1, cost)))py";
  language.tool = "python3";
  language.install = "Python 3";
  language.locate = "-c print(__import__('sys').executable)";
  language.build = "-W ignore -m compileall -q -b Main.py";
  language.control = "print(int(input()) - 3)";
  language.run = "python3 -W ignore Main.pyc";
  return language;
}

Language pypy() {
  Language language;
  language.name = "PyPy";
  language.limits = {8, 384};
  language.programs = "pypy";
  language.traces = python().traces;
  language.log_statement = python().log_statement;
  return language;
}

// Solutions often choose between stdin and input.txt by the platform. The empty package.json hides
// any above TMPDIR, which could forbid require().
Language node() {
  Language language;
  language.name = "Node";
  language.limits = {8, 256};
  language.extensions = ".js";
  language.programs = "node nodejs";
  language.traces = {{}, "at ", false, "^"};
  language.log_statement = "console.error(`pop ${row + 1} ${column + 1} ${cost}`);";
  language.tool = "node";
  language.install = "Node.js";
  language.locate = "-p process.execPath";
  language.build = "--check Main.js";
  language.run = "node -r ./.judge/linux.js Main.js";
  language.control = "console.log(parseInt(require('fs').readFileSync('/dev/stdin')) - 3)";
  language.files = {
      {".judge/linux.js", "Object.defineProperty(process, 'platform', {value: 'linux'});"},
      {"package.json", "{}"}};
  // Baekjoon's figure, unless the system's stack is smaller: past that, Node dies without a word.
  language.runtime_flags = [](process::Limits limits) {
    const std::size_t kilobytes = process::stack_bytes(limits) / 1024 / 16 * 15;
    return "--stack-size=" + std::to_string(std::min<std::size_t>(kilobytes, 65536));
  };
  language.capped_heap = [](double megabytes) {
    return "--max-semi-space-size=4 --max-old-space-size=" + heap_within(megabytes);
  };
  return language;
}

}  // namespace

bool is_error(const std::string& line) { return contains(line, error_mark); }

const std::vector<Language>& languages() {
  static const std::vector table = {cpp(), c(), java(), kotlin(), python(), pypy(), node()};
  return table;
}

const Language* language_of_file(const std::string& path) {
  return listing(extension_of(path), &Language::extensions);
}

bool is_source(const std::string& path) {
  return language_of_file(path) != nullptr && !is_folder(path);
}

Recognised recognise(const process::Command& command) { return recognise_from(command, 0); }

}  // namespace judge
