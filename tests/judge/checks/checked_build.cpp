#include "judge/checks/checked_build.hpp"

#include "judge/base/printable.hpp"
#include "judge/base/text.hpp"
#include "judge/solution/verdict.hpp"
#include "process/temporary.hpp"

namespace judge {
namespace {

// The macros make each library check its containers.
const std::string with_assertions =
    " -w -gdwarf-4 -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";

// The checks that are left out fault harmless code, or only do worse what ASan does.
const std::string ubsan =
    "-fsanitize=undefined "
    "-fno-sanitize=alignment,nonnull-attribute,object-size,pointer-overflow,shift-base,vptr";

// To be tried in turn. GCC 11 can't fill variables. Unoptimised code keeps each fault on its line,
// but some sources link only with the flags of the verdict's own build, which come last. There, a
// check for null would still ask for the address of a constant that was never defined.
std::vector<std::string> flags_for(Checks checks, const Language& language) {
  // GCC finds unset reads only as it optimises plain code.
  if (checks == Checks::warnings) return {"-S -Wall -fdiagnostics-color=never"};
  const std::string checked =
      (checks == Checks::address ? "-fsanitize=address" : ubsan) + with_assertions;
  const std::string plain = checked + " -O0 " + language.unoptimised;
  const std::string as_built = checked + " -fno-sanitize=null";
  if (checks != Checks::undefined) return {plain, as_built};
  return {plain + " -ftrivial-auto-var-init=pattern", plain, as_built};
}

// Reports go to files in the run's folder, where the solution can't redirect them. handle_abort
// gives a stack for the library's assertions. Freeing wrongly changes no answer.
process::Variables options_for(Checks checks) {
  const std::string log = "log_path=checks-log";
  if (checks == Checks::light) return {{"UBSAN_OPTIONS", log + ":symbolize=0"}};
  const std::string stacks = log + ":handle_abort=1:allow_addr2line=1";
  if (checks == Checks::undefined) return {{"UBSAN_OPTIONS", stacks + ":print_stacktrace=1"}};
  return {{"ASAN_OPTIONS", stacks + ":detect_leaks=0:alloc_dealloc_mismatch=0:"
                                    "new_delete_type_mismatch=0:verify_asan_link_order=0"}};
}

}  // namespace

// A slow machine or a heavy header slows the plain build too, so the limit grows with that.
CheckedBuild::CheckedBuild(const Solution& judged, Checks checks)
    : judged_(judged),
      copy_(judged.source(), judged.language(), options_for(checks)),
      limits_{15 + 4 * judged.build_seconds(), build_limits.megabytes},
      untried_(flags_for(checks, judged.language())) {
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

}  // namespace judge
