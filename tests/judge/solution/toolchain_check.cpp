#include "judge/solution/toolchain_check.hpp"

#include <set>

#include "judge/base/console.hpp"
#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/run.hpp"
#include "judge/solution/verdict.hpp"
#include "support/samples.hpp"

namespace judge {

// The limits are generous, since those that the user chose are no fault of the tools.
void check_tools(const Language& language) {
  static std::set<const Language*> sound;
  if (sound.count(&language) == 1) return;
  show_progress("checking the tools for " + language.name);
  const std::string cause = tools_at_fault(language) + ": even a right program gets ";
  Solution control({"", language.control}, language);
  if (const auto failed = control.build())
    throw BrokenTools(cause + "a compile error", failed->err);
  const support::Grid grid = support::samples().front().grid();
  const process::Limits limits = {30, 1024};
  if (const auto failure = failure_of(Run(control, grid.text(), limits).finish(), grid))
    throw BrokenTools(cause + "a " + failure->headline(limits),
                      failure->run.err + failure->run.out);
  sound.insert(&language);
}

void tell_of(const BrokenTools& tools) {
  static std::set<std::string> told;
  if (!told.insert(tools.what()).second) return;
  tell(tools.what());
  if (!tools.message) return;
  for (const std::string& line : lines_of(excerpt("their message", *tools.message))) tell(line);
  tell(
      "a FILE's tools get only the variables that find them, and all others were withheld; "
      "if they need one, build it yourself and judge it with -- COMMAND");
}

}  // namespace judge
