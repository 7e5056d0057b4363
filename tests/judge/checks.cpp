#include "judge/checks.hpp"

#include <algorithm>
#include <array>

#include "judge/text.hpp"

namespace judge {
namespace {

constexpr double most_seconds = 8, seconds_for_a_run = 2, megabytes_for_a_run = 1024;

// The checks that are left out fault harmless code, or only do worse what ASan does. The macros
// make each library check its containers.
constexpr const char* checked_flags =
    " -fno-sanitize=alignment,nonnull-attribute,object-size,pointer-overflow,shift-base,vptr "
    "-fno-sanitize-recover=all -w -O0 -gdwarf-4 -D_GLIBCXX_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

// Tried in turn: on some systems ASan spins or dies before main, and GCC 11 can't fill variables.
constexpr std::array sanitizers = {"-fsanitize=address,undefined -ftrivial-auto-var-init=pattern",
                                   "-fsanitize=undefined -ftrivial-auto-var-init=pattern",
                                   "-fsanitize=address,undefined"};

// handle_abort gives a stack for the library's assertions. Freeing wrongly changes no answer.
constexpr const char* checked_run =
    "env ASAN_OPTIONS=handle_abort=1:allow_addr2line=1:detect_leaks=0:alloc_dealloc_mismatch=0:"
    "new_delete_type_mismatch=0 UBSAN_OPTIONS=handle_abort=1:allow_addr2line=1:print_stacktrace=1 "
    "./Main";

}  // namespace

Explanation explain(const Finding& finding, const Solution& solution) try {
  const Failure& failure = finding.failure;
  if (!solution.has_checks()) return {};
  const std::string name = solution.source_name();
  double left = most_seconds;
  const auto timed = [&left](process::Result result) {
    left -= result.own_seconds();
    return result;
  };
  const auto rebuild = [&](const std::string& flags) {
    return timed(solution.rebuild(flags, {left, build_limits.megabytes}));
  };
  bool undefined = false;
  for (const std::string flags : sanitizers) {
    if (failure.over_a_limit()) break;  // it would never end, but a missing return may be why
    if (!rebuild(flags + checked_flags).succeeded()) continue;
    const process::Limits limits = {std::min(left, seconds_for_a_run), megabytes_for_a_run};
    const auto run = timed(solution.run(words_of(checked_run), finding.grid.text(), limits));
    if (Blames stop = sanitizer_stop(run.err, name, failure.crashed()); !stop.empty())
      return {stop};
    if (failure.same_kind({failure.expected, run}) && run.out == failure.run.out) return {};
    if (!run.succeeded()) continue;
    undefined = kind_of(run) == Kind::wrong_number && failure.kind() != Kind::extra_output;
    break;
  }
  // A build of its own, because GCC finds uninitialised reads only as it optimises plain code.
  const std::string warnings = rebuild("-S -Wall -fdiagnostics-color=never").err;
  return {likely_bugs(warnings, name, solution.source().text, undefined), undefined};
} catch (const std::exception&) {  // such as Ctrl-C, or a full disk
  return {};
}

}  // namespace judge
