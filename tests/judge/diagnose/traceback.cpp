#include "judge/diagnose/traceback.hpp"

#include <cstdlib>

namespace judge {
namespace {

// 0 unless the text is a frame that begins with `start` and lies in the user's file.
std::size_t line_of_frame(const std::string& text, const char* start, const std::string& name) {
  if (trimmed(text).rfind(start, 0) != 0) return 0;
  const std::string frame = replaced(text, "\", line ", ":");
  for (const char before : {'"', '/', '(', ' '}) {
    const std::string number = after(frame, before + name + ':');
    if (!number.empty()) return std::strtoul(number.c_str(), nullptr, 10);
  }
  return 0;
}

// Python lists the frames from the outermost, indented, and then the exception.
Blames exception_last(const Lines& trace, const std::string& name) {
  std::size_t line = 0;
  for (const std::string& text : trace) {
    if (text[0] != ' ') return line == 0 ? Blames() : Blames{{line, text}};
    if (const std::size_t own = line_of_frame(text, "File \"", name)) line = own;
  }
  return {};
}

// The others begin with the exception and its innermost frame, and the JVM adds what caused it.
// Kotlin numbers the library code that it inlines past the source's `last` line.
Blames exception_first(const Lines& trace, const std::string& name, std::size_t last) {
  Blames found;
  std::string thrown = trace.empty() ? "" : trace.front();
  for (const std::string& text : trace) {
    if (text.rfind("Caused by: ", 0) == 0) thrown = after(text, ": ");
    const std::size_t line = line_of_frame(text, "at ", name);
    if (line != 0 && line <= last && !thrown.empty()) found = {{line, std::exchange(thrown, "")}};
  }
  return found;
}

// Only if nothing caught it does Node first print FILE:LINE, that line, and carets under it. That
// place stands in for the frames that a thrown string lacks.
Lines node_trace(const std::string& err) {
  const std::size_t carets = err.rfind("^\n");
  const Lines before = lines_of(err.substr(0, carets + 1));
  if (before.size() < 3 || !contains(before.end()[-3], ":")) return {};
  return lines_of(trimmed(err.substr(carets + 1)) + "\nat " + before.end()[-3]);
}

// An uncaught exception gives exit status 1, unless it ends only a thread. If the program can both
// print a traceback and choose that ending, this one may be a debug print.
bool is_uncaught(const process::Result& run, const std::string& source) {
  const bool prints = contains_any(source, {"raceback", "logging", "in thread", ".js:"});
  const bool exits = contains(replaced(replaced(source, "xit()", ""), "xit(0)", ""), "xit");
  if (run.ending != process::Ending::exited) return false;
  return run.code == 1 ? !(prints && exits) : !prints && contains(run.err, "Exception in thread ");
}

}  // namespace

Blames uncaught_exception(const process::Result& run, const Source& source,
                          const std::string& name) {
  const Language* const language = language_of_file(name);
  if (language == nullptr || language->has_checks || !is_uncaught(run, source.text)) return {};
  const std::size_t last = lines_of(source.text).size();
  if (language->name == "Node") return exception_first(node_trace(run.err), name, last);
  const std::string& mark = language->exception_marks.front();
  if (!contains(run.err, mark)) return {};
  const std::string trace = run.err.substr(run.err.rfind(mark) + mark.size());
  if (language->name == "Python") return exception_last(lines_of(trace), name);
  return exception_first(lines_of(after(trace, "\" ", "\n\n")), name, last);
}

}  // namespace judge
