#include "process/process.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>

#include "process/supervisor.hpp"

namespace process {
namespace {

// What the supervisor sends back. The command's stdout and stderr follow it.
struct Header {
  Usage usage;
  std::size_t out_size;
};

Result parse(const std::string& report) {
  Header header{};
  if (report.size() < sizeof header) throw std::runtime_error("the command's supervisor died");
  std::memcpy(&header, report.data(), sizeof header);
  return {header.usage, report.substr(sizeof header, header.out_size),
          report.substr(sizeof header + header.out_size)};
}

// Every supervisor watches this pipe, and gives up when it gets a byte or its end.
Pipe& lifeline() {
  static Pipe pipe = make_pipe();
  return pipe;
}

volatile std::sig_atomic_t stopped_by = 0, lifeline_writer = -1;

void note_stop(int signal) {
  if (stopped_by != 0) return;
  stopped_by = signal;
  [[maybe_unused]] const ssize_t written = write(lifeline_writer, "", 1);
}

void enter(const std::string& folder) {
  checked(chdir(folder.c_str()), "can't enter the folder");
  setenv("TMPDIR", folder.c_str(), 1);
}

}  // namespace

void defer_stop_signals() {
  lifeline_writer = lifeline().writer.number();
  for (const int signal : stop_signals) {
    if (std::signal(signal, note_stop) == SIG_IGN) std::signal(signal, SIG_IGN);  // as under nohup
  }
}

Job::Job(const Command& command, const Descriptor& input, Limits limits, const Descriptor* output,
         const std::string& folder)
    : program_(command[0]) {
  Pipe& line = lifeline();
  // The supervisor needs as many descriptors, and only here can their lack be told.
  for (std::vector<Pipe> spare; spare.size() < 4;) spare.push_back(make_pipe());
  supervisor_ = checked(fork(), "can't start a process");
  if (supervisor_ == 0) {
    lifeline_writer = -1;
    line.writer.close();
    report_.reader.close();
    try {
      if (!folder.empty()) enter(folder);
      const Result result = supervise(command, input, output, limits, line.reader);
      const Header header = {result, result.out.size()};
      report_.writer.write({reinterpret_cast<const char*>(&header), sizeof header});
      report_.writer.write(result.out + result.err);
    } catch (...) {
      _exit(1);  // never unwind into the caller's code
    }
    _exit(0);
  }
  report_.writer.close();
}

// The report is drained, since the supervisor can't exit while it waits to write.
Job::~Job() {
  if (supervisor_ == 0) return;
  kill(supervisor_, cancel_signal);
  for (std::array<char, 4096> unused;
       read(report_.reader.number(), unused.data(), unused.size()) > 0;)
    continue;
  waitpid(supervisor_, nullptr, 0);
}

Result Job::wait() {
  const std::string bytes = report_.reader.read_all();
  waitpid(std::exchange(supervisor_, 0), nullptr, 0);
  if (stopped_by != 0) throw Stopped(stopped_by);
  Result result = parse(bytes);
  if (result.ending == Ending::not_started) throw NotStarted(result.code, program_);
  return result;
}

// After a signal, any job will do: all are ending.
std::size_t Job::first_to_end(const std::vector<const Job*>& jobs) {
  std::vector<pollfd> reports;
  reports.reserve(jobs.size());
  for (const Job* job : jobs) reports.push_back({job->report_.reader.number(), POLLIN, 0});
  poll(reports.data(), nfds_t(reports.size()), -1);
  std::size_t first = 0;
  while (first + 1 < jobs.size() && reports[first].revents == 0) ++first;
  return first;
}

int usable_cores() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  return int(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

}  // namespace process
