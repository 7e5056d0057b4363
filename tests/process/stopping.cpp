#include "process/stopping.hpp"

#include <unistd.h>

#include "process/descriptor.hpp"

namespace process {
namespace {

volatile std::sig_atomic_t stopped_by = 0, alarm_writer = -1;
int alarm_reader = -1;

void note_stop(int signal) {
  if (stopped_by != 0) return;
  stopped_by = signal;
  [[maybe_unused]] const ssize_t written = write(alarm_writer, "", 1);
}

}  // namespace

void defer_stop_signals() {
  static const Pipe pipe = make_pipe();
  alarm_reader = pipe.reader.number();
  alarm_writer = pipe.writer.number();
  for (const int signal : stop_signals) {
    struct sigaction action = {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // as under nohup
    action.sa_handler = note_stop;
    action.sa_flags = 0;
    sigaction(signal, &action, nullptr);
  }
}

void throw_if_stopped() {
  if (stopped_by != 0) throw Stopped(stopped_by);
}

int stop_alarm() { return alarm_reader; }

}  // namespace process
