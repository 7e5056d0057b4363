#include "judge/checks/checked_build.hpp"

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/checks/headers.hpp"
#include "judge/solution/verdict.hpp"
#include "process/temporary.hpp"

namespace judge {
namespace {

// GCC 15 turns its assertions on at -O0. libc++'s other checks find such things as a bad
// comparator.
const std::string for_any_checks =
    " -w -gdwarf-4 -g1 -I .checks -D_GLIBCXX_NO_ASSERTIONS "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

// The checks that are left out fault harmless code, or only do worse what ASan does. object-size
// stays, since with GCC an access can jump over ASan's few guard bytes.
const std::string ubsan =
    "-fsanitize=undefined "
    "-fno-sanitize=alignment,nonnull-attribute,null,pointer-overflow,shift-base,vptr";

// It goes on after a finding, or a lesser one would hide a bad index. The macro shows it where a
// vector ends, within its capacity, as libc++ does unasked. It doesn't watch C's common globals,
// the default before GCC 10. Its sized delete would bypass a program's own plain one.
const std::string asan =
    "-fsanitize=address -fsanitize-recover=address -D_GLIBCXX_SANITIZE_VECTOR "
    "-include .checks/vectors.h -fno-common -fno-sized-deallocation";

std::string sanitizers_for(Checks checks) {
  if (checks == Checks::both) return asan + ' ' + ubsan;
  return checks == Checks::address ? asan : ubsan;
}

// To be tried in turn. Unoptimised code keeps each fault on its line, but some sources link only
// with the flags of the verdict's own build, which come last.
std::vector<std::string> flags_for(Checks checks, const Language& language) {
  // GCC finds unset reads only as it optimises plain code.
  if (checks == Checks::warnings) return {"-S -Wall -fdiagnostics-color=never"};
  const std::string as_built = sanitizers_for(checks) + for_any_checks;
  const std::string plain = as_built + " -O0 " + language.unoptimised;
  // GCC 11 can't fill variables.
  if (checks == Checks::undefined)
    return {plain + " -ftrivial-auto-var-init=pattern", plain, as_built};
  if (checks == Checks::both) return {plain + " -include .checks/stderr.h", plain, as_built};
  return {plain, as_built};
}

// Reports go to files in the run's folder, where the solution can't redirect them. handle_abort
// gives a stack for an empty container. Freeing wrongly changes no answer.
process::Variables options_for(Checks checks) {
  const std::string log = "log_path=checks-log:handle_abort=1:allow_addr2line=1";
  return {{"UBSAN_OPTIONS", log + (checks == Checks::undefined ? ":print_stacktrace=1" : "")},
          {"ASAN_OPTIONS", log + ":halt_on_error=0:malloc_context_size=0:detect_leaks=0:"
                                 "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
                                 "verify_asan_link_order=0"}};
}

}  // namespace

// A slow machine or a heavy header slows the plain build too, so the limit grows with that.
CheckedBuild::CheckedBuild(const Solution& judged, Checks checks)
    : judged_(judged),
      copy_(judged.source(), judged.language(), options_for(checks)),
      limits_{15 + 4 * judged.build_seconds(), build_limits.megabytes},
      untried_(flags_for(checks, judged.language())) {
  for (const auto& [name, text] : checking_headers()) copy_.add_file(".checks/" + name, text);
  start_next();
}

void CheckedBuild::start_next() {
  const std::string arguments = replaced(judged_.language().build, " -w ", " ");
  job_.emplace(judged_.build_command(arguments + ' ' + untried_.front()),
               process::temporary_file(""), limits_, process::Setting{copy_.folder()});
  untried_.erase(untried_.begin());
}

const std::string& CheckedBuild::trouble() {
  while (job_) {
    const process::Result build = job_->wait();
    job_.reset();
    message_ = build.err;
    cpu_seconds_ += build.cpu_seconds;
    const bool exited = build.ending == process::Ending::exited;
    if (build.succeeded()) break;
    if (exited && !untried_.empty()) {
      start_next();
    } else {
      trouble_ = "didn't run, as their build failed: " +
                 (exited && !message_.empty() ? start_of(lines_of(message_).front(), 150)
                                              : ending_of(build, limits_));
    }
  }
  return trouble_;
}

bool asan_was_refused(const RunResult& run) {
  return contains(run.err + run.in_files(), "AddressSanitizer failed to allocate");
}

std::string why_unfinished(const RunResult& run, process::Limits limits) {
  return asan_was_refused(run) ? "ASan couldn't get the memory that it needs, as under ulimit -v"
                               : ending_of(run, limits);
}

}  // namespace judge
