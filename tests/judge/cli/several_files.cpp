#include "judge/cli/several_files.hpp"

#include <algorithm>
#include <list>

#include "judge/base/console.hpp"
#include "judge/boards/board_files.hpp"
#include "judge/cli/usage_errors.hpp"
#include "judge/report/report.hpp"
#include "judge/solution/toolchain_check.hpp"

namespace judge {
namespace {

struct Entry {
  explicit Entry(const std::string& path) : name(escaped(path)) {
    try {
      if (is_source(path)) solution.emplace(read_source(path), *language_of_file(path));
      if (!solution) conclude(0, "not judged", why_not_judged(path));
    } catch (const std::runtime_error& error) {
      conclude(2, "not judged", error.what());
    }
  }

  void build() try {
    const auto failed = solution ? build_and_tell(*solution) : std::nullopt;
    if (!failed) return;
    conclude(1, "compile error");
    report = compile_error(*failed, *solution);
  } catch (const BrokenTools& tools) {
    blame(tools);
  }

  void run(const Boards& boards, const Options& options, const std::string& stem) try {
    const Terms terms = options.terms(*solution);
    const Outcome outcome = run_series(*solution, boards, terms);
    if (!outcome.finding)
      return conclude(0, "passed", "slowest " + rounded(outcome.seconds, 3) + " s");
    conclude(1, verdict_of(outcome.finding->failure.kind()), outcome.origin.name);
    if (!outcome.finding->cut_short.empty()) tell(outcome.finding->cut_short);
    if (outcome.finding->crowded) tell(name + " failed " + try_one_job);
    if (!options.save) return;
    write_report(outcome, *solution, terms.limits, save(stem + ".in", outcome.finding->grid.text()),
                 [this](const std::string& part) { report += part; });
  } catch (const BrokenTools& tools) {
    blame(tools);
  }

  void blame(const BrokenTools& tools) {
    tell_of(tools);
    conclude(2, "not judged", tools_at_fault(solution->language()));
  }

  void conclude(int exit_status, const std::string& verdict, const std::string& detail = "") {
    status = exit_status;
    line = trimmed(padded(verdict, 15) + escaped(detail));
  }

  std::string name, line, report;  // no line until its verdict is known
  std::optional<Solution> solution;
  int status = 0;
};

// A link to a folder isn't followed, since it may lead in a circle. It gets a line that says so.
void add_sources_under(const std::string& folder, std::list<Entry>& entries) try {
  for (const std::string& path : visible_paths_in(folder)) {
    if (is_folder(path) && !std::filesystem::is_symlink(path)) {
      add_sources_under(path, entries);
    } else if (is_folder(path) || is_source(path)) {
      entries.emplace_back(path);
    }
  }
} catch (const std::system_error& error) {
  entries.emplace_back(folder).conclude(2, "not judged", error.what());
}

}  // namespace

// All are read, and then all built, so that what is missing shows before any long wait.
int judge_group(const Boards& boards, const Options& options) {
  const std::string& first = options.files.front();
  std::list<Entry> entries;
  if (options.files.size() == 1) add_sources_under(first, entries);
  if (options.files.size() > 1)
    entries = std::list<Entry>(options.files.begin(), options.files.end());
  if (entries.empty())
    throw std::invalid_argument("'" + first + "' holds no source file; give boards with --input");
  if (options.save) make_empty_folder(*options.save);
  std::size_t widest = 0;
  for (Entry& entry : entries) {
    entry.build();
    widest = std::max(widest, columns_of(entry.name));
  }
  print(options.seed_line());
  const std::filesystem::path folder = options.save.value_or("");
  int status = 0;
  std::size_t number = 0;
  for (Entry& entry : entries) {
    const std::string name = both_ends_of(entry.name, 160);
    const std::string stem = folder / file_name(++number, entries.size(), name, true);
    if (entry.line.empty()) entry.run(boards, options, stem);
    if (options.save && entry.status == 1)
      save(stem + ".txt", options.seed_line() + std::exchange(entry.report, ""));
    print(padded(entry.name, widest + 2) + entry.line + '\n');
    status = std::max(status, entry.status);
  }
  if (std::any_of(entries.begin(), entries.end(), [](const Entry& one) { return one.status == 1; }))
    print(options.save
              ? "the reports and their boards are in " + escaped(*options.save) + '\n'
              : "judge one file alone to get its counterexample, or its compiler's message\n");
  return status == 0 && !print("") ? 2 : status;
}

}  // namespace judge
