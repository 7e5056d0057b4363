#include "process/supervisor.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <libproc.h>
#endif

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "process/descendants.hpp"

namespace process {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds tick{20};  // between looks at the command

#ifdef __APPLE__
constexpr double maxrss_per_megabyte = 1 << 20;
#else
constexpr double maxrss_per_megabyte = 1 << 10;
#endif

std::vector<char*> as_c_array(std::vector<std::string>& words) {
  std::vector<char*> array;
  array.reserve(words.size() + 1);
  for (std::string& word : words) array.push_back(word.data());
  array.push_back(nullptr);
  return array;
}

// Starts the command in a process group of its own. Gives 0, or an errno.
int spawn(Request request, const std::array<int, 3>& streams, pid_t& pid) {
  if (!request.folder.empty() && chdir(request.folder.c_str()) != 0) return errno;
  const std::vector<char*> argv = as_c_array(request.command);
  std::vector<char*> variables = as_c_array(request.variables);
  char** const own_variables = std::exchange(environ, variables.data());  // its PATH is searched
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (std::size_t i = 0; i < 3; ++i)
    posix_spawn_file_actions_adddup2(&actions, streams[i], int(i));
  sigset_t none;
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
  const int error = posix_spawnp(&pid, argv[0], &actions, &attributes, argv.data(), environ);
  environ = own_variables;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Linux starts a piped core handler, which can take a second, at any limit but 1. One byte is too
// little for a core file anywhere.
void forbid_core_dumps() {
  for (const rlim_t bytes : {rlim_t{1}, rlim_t{0}}) {  // a hard limit of 0 may refuse the first
    const rlimit limit = {bytes, bytes};
    if (setrlimit(RLIMIT_CORE, &limit) == 0) return;
  }
}

void set_soft_limit(int resource, double wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = wanted < double(limit.rlim_max) ? rlim_t(wanted) : limit.rlim_max;
  setrlimit(resource, &limit);
}

double in_seconds(timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; }

// For macOS, which has no /proc to watch. 0 elsewhere, or if it won't say.
double resident_megabytes([[maybe_unused]] pid_t pid) {
#ifdef __APPLE__
  rusage_info_v0 usage{};
  if (proc_pid_rusage(pid, RUSAGE_INFO_V0, reinterpret_cast<rusage_info_t*>(&usage)) == 0)
    return double(usage.ri_resident_size) / (1 << 20);
#endif
  return 0;
}

class Supervisor {
 public:
  Supervisor(Limits limits, const Descriptor& lifeline) : limits_(limits), lifeline_(lifeline) {}

  Result run(const Request& request, const Descriptor& input, const Descriptor* output) {
    const int out = (output != nullptr ? *output : out_.writer).number();
    result_.code = spawn(request, {input.number(), out, err_.writer.number()}, pid_);
    if (result_.code != 0) {
      result_.ending = Ending::not_started;
      return result_;
    }
    while (!abandoned_ && !has_ended()) {
      sample();
      note_time();
      if (broken_limit()) break;
      collect(tick);
    }
    note_time();
    kill_all();
    for (int rounds = 0; rounds < 100 && collect({});) ++rounds;  // what is left in the pipes
    result_.read_input = lseek(input.number(), 0, SEEK_CUR) != 0;
    result_.ending = broken_limit().value_or(result_.ending);
    return result_;
  }

 private:
  // Leaves the command unreaped, so that its group's number can't be reused before kill_all().
  bool has_ended() {
    siginfo_t info{};
    waitid(P_PID, id_t(pid_), &info, WEXITED | WNOHANG | WNOWAIT);
    result_.ending = info.si_code == CLD_EXITED ? Ending::exited : Ending::signalled;
    result_.code = info.si_status & 0xFF;  // macOS keeps 24 bits of an exit value
    return info.si_pid != 0;
  }

  void note_time() {
    result_.clock_seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  }

  void sample() {
    if (Clock::now() - sampled_ < tick) return;
    sampled_ = Clock::now();
    note_memory(resident_megabytes(pid_));
    double cpu_seconds = 0;
    for (const Descendant& one : descendants()) {
      note_memory(one.megabytes);
      cpu_seconds += one.cpu_seconds;
    }
    note_cpu(cpu_seconds);
  }
  void note_cpu(double seconds) { result_.cpu_seconds = std::max(result_.cpu_seconds, seconds); }
  void note_memory(double megabytes) { result_.megabytes = std::max(result_.megabytes, megabytes); }

  std::optional<Ending> broken_limit() const {
    if (result_.megabytes > limits_.megabytes) return Ending::out_of_memory;
    if (result_.out.size() > max_output) return Ending::flooded;
    const bool was_stopped = result_.ending == Ending::signalled && result_.code == SIGXCPU;
    if (result_.cpu_seconds > limits_.seconds || was_stopped) return Ending::out_of_time;
    if (result_.clock_seconds > limits_.clock_seconds) return Ending::waited_too_long;
    return std::nullopt;
  }

  // Waits for output, SIGCHLD or the lifeline's end, and says whether any output came.
  bool collect(std::chrono::nanoseconds patience) {
    fd_set ready;
    FD_ZERO(&ready);
    for (const int number : {out_.reader.number(), err_.reader.number(), lifeline_.number()}) {
      FD_SET(number, &ready);
    }
    sigset_t none;
    sigemptyset(&none);
    const timespec timeout = {0, long(patience.count())};
    if (pselect(FD_SETSIZE, &ready, nullptr, nullptr, &timeout, &none) <= 0) return false;
    if (FD_ISSET(lifeline_.number(), &ready)) abandoned_ = true;
    const bool has_out = FD_ISSET(out_.reader.number(), &ready);
    const bool has_err = FD_ISSET(err_.reader.number(), &ready);
    if (has_out) result_.out += out_.reader.read_some();
    if (has_err) result_.err += err_.reader.read_some();
    if (result_.err.size() > 3 * max_output) {  // the middle goes, a mebibyte or so at a time
      const auto from = result_.err.begin() + max_output;
      const auto to = result_.err.end() - max_output;
      result_.lost_lines += std::size_t(std::count(from, to, '\n'));
      result_.err.erase(from, to);
    }
    return has_out || has_err;
  }

  void kill_all() {
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    reap(pid_, 0);
    for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG)) != -1;) {
      if (reaped != 0) continue;
      for (const Descendant& one : descendants()) kill(one.pid, SIGKILL);
    }
  }
  pid_t reap(pid_t pid, int options) {
    rusage usage{};
    const pid_t reaped = wait4(pid, nullptr, options, &usage);
    note_memory(double(usage.ru_maxrss) / maxrss_per_megabyte);
    note_cpu(reaped_cpu_seconds_ += in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime));
    return reaped;
  }

  Limits limits_;
  const Descriptor& lifeline_;
  Pipe out_ = make_pipe(), err_ = make_pipe();  // the writers stay open, so reads never see an end
  Clock::time_point start_ = Clock::now(), sampled_ = start_;
  double reaped_cpu_seconds_ = 0;
  bool abandoned_ = false;
  pid_t pid_ = 0;
  Result result_;
};

}  // namespace

Result supervise(const Request& request, const Descriptor& input, const Descriptor* output,
                 const Descriptor& lifeline) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);  // orphans come here and not to init, so they stay descendants
#endif
  forbid_core_dumps();
  set_soft_limit(RLIMIT_STACK, double(stack_bytes(request.limits)));
  // The system's limit counts ticks, and on a busy machine runs ahead of the true time. So it ends
  // a run that spins only where that can't be watched. It is not meant for us.
  set_soft_limit(RLIMIT_CPU,
                 can_watch_descendants() ? HUGE_VAL : std::ceil(request.limits.seconds) + 1);
  std::signal(SIGXCPU, [](int /*signal*/) {});
  // SIGCHLD is let in only during pselect, which it wakes.
  sigset_t child_ended;
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child_ended, nullptr);
  std::signal(SIGCHLD, [](int /*signal*/) {});
  return Supervisor(request.limits, lifeline).run(request, input, output);
}

}  // namespace process
