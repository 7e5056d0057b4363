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

Result run(const Command& command, const Descriptor& input, Limits limits, const Descriptor* output,
           const std::string& folder) {
  Pipe& line = lifeline();
  Pipe report = make_pipe();
  const pid_t supervisor = checked(fork(), "can't start a process");
  if (supervisor == 0) {
    lifeline_writer = -1;
    line.writer.close();
    report.reader.close();
    try {
      if (!folder.empty()) enter(folder);
      send(supervise(command, input, output, limits, line.reader), report.writer);
    } catch (...) {
      _exit(1);  // never unwind into the caller's code
    }
    _exit(0);
  }
  report.writer.close();
  const std::string bytes = report.reader.read_all();
  waitpid(supervisor, nullptr, 0);
  if (stopped_by != 0) throw Stopped(stopped_by);
  Result result = parse(bytes);
  if (result.ending == Ending::not_started) throw NotStarted(result.code, command[0]);
  return result;
}

Result run(const Command& command, const std::string& input, Limits limits) {
  return run(command, temporary_file(input), limits);
}

}  // namespace process
