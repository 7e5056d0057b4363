#include "judge/solution/traceback.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "judge/base/text.hpp"

namespace judge {
namespace {

// As "java.io.IOException: why" or "TypeError: why". Java's dumpStack() throws nothing.
bool names_an_exception(const std::string& line) {
  const std::string first_word = line.substr(0, line.find_first_of(": \t"));
  return (contains(first_word, "Error") || contains(first_word, "Exception")) &&
         line != "java.lang.Exception: Stack trace";
}

class TraceReader {
 public:
  TraceReader(const Traces& traces, std::string name, std::size_t lines)
      : traces_(traces), name_(std::move(name)), lines_(lines) {}

  LinesAtFault read(const Lines& printed) {
    for (auto line = printed.begin(); line != printed.end(); ++line) {
      if (is_frame(*line)) {
        add_frame(*line);
      } else if (line - printed.begin() >= 2 && points_at_source(*line, line[-2])) {
        begin({line_in(' ' + line[-2]), ""});
      } else if (!read_lead(*line) && !line->empty() && line->front() != ' ') {
        add_text(*line);
      }
    }
    return found_;
  }

 private:
  bool is_frame(const std::string& line) const {
    return !traces_.frame.empty() && starts_with(trimmed(line), traces_.frame);
  }

  bool points_at_source(const std::string& line, const std::string& place) const {
    return !traces_.pointer.empty() && starts_with(trimmed(line), traces_.pointer) &&
           line_in(' ' + place) != 0;
  }

  // 0 unless the place is in the user's file. Kotlin numbers the code that it inlines past its end.
  std::size_t line_in(const std::string& frame) const {
    const std::string text = replaced(frame, "\", line ", ":");
    for (const char before : {'"', '/', '(', ' '}) {
      const std::size_t line = std::strtoul(after(text, before + name_ + ':').c_str(), nullptr, 10);
      if (line != 0) return line <= lines_ ? line : 0;
    }
    return 0;
  }

  void begin(LineAtFault exception) {
    found_.push_back(std::move(exception));
    is_open_ = true;
    unconfirmed_.clear();
  }

  bool read_lead(const std::string& line) {
    const auto is_here = [&line](const Traces::Lead& lead) { return contains(line, lead.start); };
    const auto lead = std::find_if(traces_.leads.begin(), traces_.leads.end(), is_here);
    if (lead == traces_.leads.end()) return false;
    begin({0, after(after(line, lead->start), lead->end)});
    return true;
  }

  // A line that only looks like an exception counts once a frame follows it.
  void add_text(const std::string& line) {
    if (is_open_ && found_.back().cause.empty()) {
      found_.back().cause = line;
      is_open_ = !traces_.innermost_last;
    } else if (!traces_.innermost_last && names_an_exception(line)) {
      unconfirmed_ = line;
    } else {
      unconfirmed_.clear();
      if (has_frames_) is_open_ = false;  // frames after this line are some other print
    }
    has_frames_ = false;
  }

  void add_frame(const std::string& frame) {
    if (!unconfirmed_.empty()) begin({0, unconfirmed_});
    has_frames_ = true;
    const std::size_t line = line_in(frame);
    if (!is_open_ || line == 0) return;
    if (traces_.innermost_last || found_.back().line == 0) found_.back().line = line;
  }

  const Traces& traces_;
  std::string name_;
  std::size_t lines_;
  LinesAtFault found_;
  std::string unconfirmed_;
  bool is_open_ = false;     // frames belong to the last exception found
  bool has_frames_ = false;  // since the last line of text
};

}  // namespace

std::optional<LineAtFault> last_exception(const std::string& printed, const Traces& traces,
                                          const std::string& name, std::size_t lines) {
  const auto is_printed = [&](const Traces::Lead& lead) { return contains(printed, lead.start); };
  const auto has = [&](const std::string& mark) {
    return !mark.empty() && contains(printed, mark);
  };
  if (!has(traces.frame) && !has(traces.pointer) &&
      std::none_of(traces.leads.begin(), traces.leads.end(), is_printed))
    return std::nullopt;  // at once, since most of what is printed is a long log
  const LinesAtFault found = TraceReader(traces, name, lines).read(lines_of(printed));
  if (found.empty()) return std::nullopt;
  const auto own = std::find_if(found.rbegin(), found.rend(), [](auto& one) { return one.line; });
  return own != found.rend() ? *own : found.back();
}

std::optional<LineAtFault> exception_in(const RunResult& run, const Source& source,
                                        const Solution& solution) {
  const Language* const language = language_of_file(source.path);
  const Traces& traces = (language != nullptr ? *language : solution.language()).traces;
  const std::string name = std::filesystem::path(source.path).filename();
  return last_exception(run.diagnostics(), traces,
                        solution.runs_here() ? name : solution.source_name(),
                        lines_of(source.text).size());
}

std::string exception_name(const std::string& printed) {
  for (const Language& language : languages()) {
    if (const std::optional<LineAtFault> found = last_exception(printed, language.traces))
      return found->cause.substr(0, found->cause.find(": "));
  }
  return "";
}

}  // namespace judge
