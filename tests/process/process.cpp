#include "process/process.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <stdexcept>

#include "process/supervisor.hpp"

namespace process {
namespace {

// What the supervisor sends back. The command's stdout and stderr follow it.
struct Header {
  Usage usage;
  std::size_t out_size;
};

void send(const Result& result, const Descriptor& to) {
  const Header header = {result, result.out.size()};
  to.write(std::string(reinterpret_cast<const char*>(&header), sizeof header) + result.out +
           result.err);
}

Result parse(const std::string& report) {
  Header header{};
  if (report.size() < sizeof header) throw std::runtime_error("the command's supervisor died");
  std::memcpy(&header, report.data(), sizeof header);
  return {header.usage, report.substr(sizeof header, header.out_size),
          report.substr(sizeof header + header.out_size)};
}

// While it lives, Ctrl-C and its like end this process only after the command is gone.
class StopInOrder {
 public:
  StopInOrder(const Descriptor& lifeline, const Descriptor& report, pid_t supervisor) {
    lifeline_ = lifeline.number();
    report_ = report.number();
    supervisor_ = supervisor;
    for (std::size_t i = 0; i < stop_signals.size(); ++i) {
      before_[i] = std::signal(stop_signals[i], stop);
      if (before_[i] == SIG_IGN) std::signal(stop_signals[i], SIG_IGN);  // as under nohup
    }
  }
  ~StopInOrder() {
    for (std::size_t i = 0; i < stop_signals.size(); ++i) std::signal(stop_signals[i], before_[i]);
  }

 private:
  static void stop(int signal) {
    close(lifeline_);
    close(report_);
    waitpid(supervisor_, nullptr, 0);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }

  static inline volatile std::sig_atomic_t lifeline_, report_, supervisor_;
  std::array<void (*)(int), stop_signals.size()> before_{};
};

}  // namespace

Result run(const Command& command, const Descriptor& input, Limits limits,
           const Descriptor* output) {
  Pipe lifeline = make_pipe();
  Pipe report = make_pipe();
  const pid_t supervisor = checked(fork(), "fork");
  if (supervisor == 0) {
    lifeline.writer.close();
    report.reader.close();
    try {
      send(supervise(command, input, output, limits, lifeline.reader), report.writer);
    } catch (...) {
      _exit(1);  // never unwind into the caller's code
    }
    _exit(0);
  }
  const StopInOrder guard(lifeline.writer, report.reader, supervisor);
  report.writer.close();
  const std::string bytes = report.reader.read_all();
  waitpid(supervisor, nullptr, 0);
  Result result = parse(bytes);
  if (result.ending == Ending::not_started) throw NotStarted(result.code, command[0]);
  return result;
}

Result run(const Command& command, const std::string& input, Limits limits) {
  return run(command, temporary_file(input), limits);
}

}  // namespace process
