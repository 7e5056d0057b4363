#include "judge/diagnose/checked_build.hpp"

#include <array>

#include "judge/solution/run.hpp"

namespace judge {
namespace {

constexpr process::Limits run_limits = {4, 1024};  // for one failing board, or all after a pass

// The checks that are left out fault harmless code, or only do worse what ASan does. A run goes on
// after a bad index, since the first may be harmless too. The macros make each library check its
// containers.
const std::string checked_flags =
    " -fno-sanitize=alignment,nonnull-attribute,object-size,pointer-overflow,shift-base,vptr "
    "-fno-sanitize-recover=all -fsanitize-recover=bounds -w -O0 -gdwarf-4 -D_GLIBCXX_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

// Tried in turn: on some systems ASan spins or dies before main, and GCC 11 can't fill variables.
constexpr std::array sanitizers = {"-fsanitize=address,undefined -ftrivial-auto-var-init=pattern",
                                   "-fsanitize=undefined -ftrivial-auto-var-init=pattern",
                                   "-fsanitize=address,undefined"};

// handle_abort gives a stack for the library's assertions. Freeing wrongly changes no answer.
// Without verify_asan_link_order=0, any LD_PRELOAD stops GCC's ASan from starting.
constexpr const char* checked_run =
    "env ASAN_OPTIONS=handle_abort=1:allow_addr2line=1:detect_leaks=0:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0:verify_asan_link_order=0 "
    "UBSAN_OPTIONS=handle_abort=1:allow_addr2line=1:print_stacktrace=1 ./Main";

// A stack as small as the verdict's shows an overflow that the checks' larger one would hide.
Explanation run_checked(const Solution& checked, const Finding& finding, process::Limits limits) {
  const Failure& plain = finding.failure;
  const auto run = [&, text = finding.grid.text()](double megabytes) {
    return Run(checked, text, {run_limits.seconds, megabytes}, words_of(checked_run)).finish();
  };
  const process::Result first = run(run_limits.megabytes);
  Blames blames = sanitizer_stop(first.err, checked, plain.kind());
  if (blames.empty() && plain.run.ending == process::Ending::signalled)
    blames = sanitizer_stop(run(limits.megabytes).err, checked, plain.kind());
  if (!blames.empty() || plain.over_a_limit()) return {blames};
  if (!first.succeeded() && !plain.same_kind({plain.expected, first}))
    return {{}, "didn't finish: " + ending_of(first, run_limits)};
  const bool differs = plain.run.succeeded() && plain.kind() != Kind::extra_output &&
                       trimmed(first.out) != trimmed(plain.run.out);
  if (!differs || run(run_limits.megabytes).out == first.out) return {{}, "", differs};
  return {{}, "didn't settle: their answer changes from run to run"};
}

}  // namespace

Rebuild::Rebuild(const Solution& judged)
    : Rebuild(judged, "-fsanitize=undefined" + checked_flags) {}

// A slow machine or a heavy header slows the plain build too, so the limit grows with that.
Rebuild::Rebuild(const Solution& judged, const std::string& flags)
    : copy(judged.source(), judged.language()),
      limits{15 + 4 * judged.build_seconds(), build_limits.megabytes},
      job(judged.build_command(replaced(judged.language().build, " -w ", " ") + ' ' + flags),
          process::temporary_file(""), limits, nullptr, copy.folder()) {}

std::string Rebuild::finish() {
  build = job.wait();
  if (build.succeeded()) return "";
  const bool says_why = build.ending == process::Ending::exited && !build.err.empty();
  return "didn't run, as their build failed: " +
         (says_why ? start_of(lines_of(build.err).front(), 150) : ending_of(build, limits));
}

// The warnings need a build of their own: GCC finds unset reads only as it optimises plain code.
Explanation explain(const Finding& finding, const Solution& solution, process::Limits limits) try {
  Explanation found;
  for (const char* flags : sanitizers) {
    Rebuild checked(solution, flags + checked_flags);
    found = {{}, checked.finish()};
    if (found.trouble.empty()) found = run_checked(checked.copy, finding, limits);
    if (found.trouble.empty() || checked.build.ending == process::Ending::out_of_time) break;
  }
  const bool doubts = found.undefined || !found.trouble.empty();
  if (!found.blames.empty() || !(doubts || finding.failure.over_a_limit())) return found;
  Rebuild warned(solution, "-S -Wall -fdiagnostics-color=never");
  const std::string trouble = warned.finish();
  if (found.trouble.empty()) found.trouble = trouble;
  (found.undefined ? found.blames : found.warnings) =
      unset_variable(warned.build.err, solution, doubts);
  if (finding.comes_and_goes && found.blames.empty()) found.undefined = false;  // it may be chance
  // In C++, a run that reached a missing return would have stopped there.
  const bool unchecked = !found.trouble.empty() || solution.language().name == "C";
  if (unchecked && found.blames.empty())
    add_missing_returns(warned.build.err, solution, found.warnings);
  return found;
} catch (const std::exception& error) {  // such as Ctrl-C, or a full disk
  return {{}, "didn't finish: " + escaped(error.what())};
}

// These runs print no stack, which is slow. So a fault inside the library is left to explain().
Explanation doubt_pass(Boards boards, const Solution& solution, process::Limits limits,
                       Rebuild& checked) try {
  if (const std::string trouble = checked.finish(); !trouble.empty()) return {{}, trouble};
  process::Limits left = run_limits;
  for (std::int64_t count = boards.count(); count > 0; --count) {
    const NamedBoard board = boards.next();
    const process::Result run = Run(checked.copy, board.grid.text(), left).finish();
    left.seconds -= run.own_seconds();
    Explanation found = {sanitizer_stop(run.err, solution, Kind::wrong_number)};
    if (found.blames.empty()) {
      const std::optional<Failure> failure = failure_of(run, board.grid);
      if (!failure) continue;
      if (failure->over_a_limit()) return {{}, "didn't finish: " + ending_of(run, run_limits)};
      const Failure right = {failure->expected, {{}, std::to_string(failure->expected), ""}};
      found = explain({board.grid, right}, solution, limits);
    }
    found.board = board.name;
    return found;
  }
  return {};
} catch (const std::exception& error) {
  return {{}, "didn't finish: " + escaped(error.what())};
}

}  // namespace judge
