#include "judge/cli/group.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "judge/base/console.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/base/writing.hpp"
#include "judge/boards/board_files.hpp"
#include "judge/boards/saving.hpp"
#include "judge/cli/group_files.hpp"
#include "judge/cli/one_solution.hpp"
#include "judge/judgement/judgement.hpp"
#include "judge/report/sheet.hpp"
#include "judge/solution/toolchain_check.hpp"

namespace judge {
namespace {

struct Line {
  int status;
  SheetEntry entry;
};

class Group {
 public:
  Group(const Boards& boards, const Options& options) : boards_(boards), options_(options) {}

  // `stem` starts the names of its saved files.
  Line judge_entry(const GroupEntry& entry, const std::string& stem) try {
    if (!entry.trouble.empty()) return {2, not_judged(entry.trouble)};
    if (!is_source(entry.path))
      return {0, not_judged("it is a link to a folder; name it, to judge the sources under it")};
    Source source;
    try {
      source = read_source(entry.path);
    } catch (const std::runtime_error& error) {
      return {2, not_judged(error.what())};
    }
    Solution solution(std::move(source), *language_of_file(entry.path));
    const Terms terms = options_.terms(solution);
    const Judgement judged = judge_solution(solution, boards_, terms);
    for (const auto& [text, topic] : judged.notes)
      notes_.push_back({starts_with(text, entry.path) ? text : entry.path + ": " + text, topic});
    failures_ += std::size_t(!judged.passed());
    if (!judged.passed() && options_.save) save_report(judged, solution, stem);
    return {judged.passed() ? 0 : 1, sheet_entry(judged, solution, terms.limits)};
  } catch (const BrokenTools& tools) {
    tell_of(tools);
    return {2, not_judged(tools_at_fault(*language_of_file(entry.path)))};
  }

  const std::vector<Note>& notes() const { return notes_; }

  std::string ending() const {
    if (!options_.save) {
      if (failures_ == 0) return "";
      return "judge one file alone to get its counterexample, or its compiler's message\n";
    }
    const std::string place = " in " + escaped(*options_.save);
    if (failures_ == 0) return "nothing failed, so nothing was saved" + place + '\n';
    const std::size_t lost = failures_ - reports_ + boards_found_ - boards_saved_;
    return "saved " + counted(reports_, "report") + " and " + counted(boards_saved_, "board") +
           place + (lost == 0 ? "" : "; " + counted(lost, "file") + " could not be written") + '\n';
  }

 private:
  void save_report(const Judgement& judged, const Solution& solution, const std::string& stem) {
    const std::string path = std::filesystem::path(*options_.save) / stem;
    std::string report = escaped(solution.source().path) + '\n' + options_.seed_line();
    const auto write = [&report](const std::string& part) { report += part; };
    boards_found_ += std::size_t(!judged.failed_build);
    boards_saved_ += std::size_t(report_failure(judged, solution, options_, path + ".in", write));
    reports_ += std::size_t(save(path + ".txt", report));
  }

  const Boards& boards_;
  const Options& options_;
  std::vector<Note> notes_;
  std::size_t failures_ = 0, reports_ = 0, boards_found_ = 0, boards_saved_ = 0;
};

std::string name_of(const GroupEntry& entry) { return without_tabs(escaped(entry.path)); }

// Says whether all of the sheet was written.
bool close_sheet(const Group& group, const std::vector<SheetEntry>& sheet,
                 const GroupFiles& files) {
  for (const std::string& note : once_each(group.notes())) tell(without_tabs(note));
  const std::string left_out = files.left_out();
  return print(without_tabs(totals(sheet) + group.ending() +
                            (left_out.empty() ? "" : escaped(left_out) + '\n')));
}

}  // namespace

int judge_group(const Boards& boards, const Options& options) {
  const GroupFiles files = find_sources(options.files);
  if (options.save) make_empty_folder(*options.save);
  std::size_t widest = 0;
  for (const GroupEntry& entry : files.entries)
    widest = std::max(widest, columns_of(name_of(entry)));

  Group group(boards, options);
  int status = 0;
  std::vector<SheetEntry> sheet;
  bool is_read = print(options.seed_line());
  try {
    for (const GroupEntry& entry : files.entries) {
      if (!is_read && !options.save) break;
      const std::string short_name = both_ends_of(escaped(entry.path), 160);
      const Line line = group.judge_entry(
          entry, file_name(sheet.size() + 1, files.entries.size(), short_name, true));
      is_read = print(padded(name_of(entry), widest + 2) + line.entry.text() + '\n');
      sheet.push_back(line.entry);
      status = std::max(status, line.status);
    }
  } catch (const std::exception&) {  // such as Ctrl-C: what was judged still holds
    if (!sheet.empty()) {
      tell("stopped after " + std::to_string(sheet.size()) + " of " +
           counted(files.entries.size(), "source"));
      close_sheet(group, sheet, files);
    }
    throw;
  }
  is_read = close_sheet(group, sheet, files);
  return status == 0 && !is_read ? 2 : status;
}

}  // namespace judge
