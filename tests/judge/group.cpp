#include "judge/group.hpp"

#include <algorithm>
#include <list>

#include "judge/console.hpp"
#include "judge/control.hpp"
#include "judge/report.hpp"
#include "judge/text.hpp"

namespace judge {
namespace {

struct Entry {
  explicit Entry(const std::string& path) : name(escaped(path)) {
    if (is_source(path)) solution.emplace(read_source(path), *language_of_file(path));
    if (!solution) line = in_columns("not judged", "it is not a source file");
  }

  void build() try {
    if (!solution || !build_and_tell(*solution)) return;
    line = "compile error";
    status = 1;
  } catch (const BrokenTools& tools) {
    give_up(tools);
  }

  void run(const Boards& boards, const Options& options) try {
    const Outcome outcome = run_series(*solution, boards, options.terms(*solution));
    if (outcome.finding && !outcome.finding->cut_short.empty()) tell(outcome.finding->cut_short);
    line = in_brief(outcome);
    status = outcome.finding ? 1 : 0;
  } catch (const BrokenTools& tools) {
    give_up(tools);
  }

  void give_up(const BrokenTools& tools) {
    tell_of(tools);
    line = in_columns("not judged", tools_at_fault(solution->language()));
    status = 2;
  }

  std::string name, line;  // no line until its verdict is known
  std::optional<Solution> solution;
  int status = 0;
};

}  // namespace

// All are read, and then all built, so that what is missing shows before any long wait.
int judge_group(const Boards& boards, const Options& options) {
  std::list<Entry> entries(options.files.begin(), options.files.end());
  std::size_t widest = 0;
  for (Entry& entry : entries) {
    entry.build();
    widest = std::max(widest, columns_of(entry.name));
  }
  print(options.seed_line());
  int status = 0;
  for (Entry& entry : entries) {
    if (entry.line.empty()) entry.run(boards, options);
    print(padded(entry.name, widest + 2) + entry.line + '\n');
    status = std::max(status, entry.status);
  }
  if (std::any_of(entries.begin(), entries.end(), [](const Entry& one) { return one.status == 1; }))
    print("judge one file alone to get its counterexample, or its compiler's message\n");
  return status == 0 && !print("") ? 2 : status;
}

}  // namespace judge
