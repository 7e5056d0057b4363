#include "process/process.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "process/launcher.hpp"
#include "process/messages.hpp"
#include "process/stopping.hpp"

namespace process {
namespace {

std::vector<std::string> variables_for(const Setting& setting) {
  Variables all = setting.variables;
  if (!setting.folder.empty()) all["TMPDIR"] = setting.folder;
  all.merge(own_variables());
  std::vector<std::string> list;
  for (const auto& [name, value] : all) list.push_back((name + '=').append(value));
  return list;
}

}  // namespace

// As on Baekjoon, only the memory limit should bound the stack. glibc gives each thread a stack of
// this size too, so it can't be unlimited, which means 2 MB, or more than the machine would grant.
std::size_t stack_bytes(Limits limits) {
  rlimit system{};
  getrlimit(RLIMIT_STACK, &system);
  const double machine = double(sysconf(_SC_PHYS_PAGES)) * double(sysconf(_SC_PAGESIZE));
  const double megabytes = std::min(limits.megabytes + 64, machine / 2 / (1 << 20));
  return std::min(system.rlim_max, rlim_t(megabytes) << 20U);
}

Variables own_variables() {
  Variables all;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    const std::size_t equals = text.find('=');
    if (equals != std::string::npos) all.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return all;
}

Job::Job(const Command& command, const Descriptor& input, Limits limits, const Setting& setting)
    : program_(command[0]) {
  throw_if_stopped();
  launch(request_.reader, result_.writer, input, setting.output);
  request_.reader.close();
  result_.writer.close();
  send(request_.writer, Request{command, limits, setting.folder, variables_for(setting)});
}

// The supervisor gives up when the request's pipe ends, and the result's pipe ends once it is done.
Job::~Job() {
  request_.writer.close();
  std::array<char, 4096> unused;
  while (retried([&] { return read(result_.reader.number(), unused.data(), unused.size()); }) > 0)
    continue;
}

Result Job::wait() {
  first_to_end({this});
  Result result = receive_result(result_.reader);
  if (result.ending != Ending::not_started) return result;
  if (result.code != EAGAIN) throw NotStarted(result.code, program_);
  throw std::system_error(EAGAIN, std::generic_category(), "can't start a process");
}

std::size_t Job::first_to_end(const std::vector<const Job*>& jobs) {
  std::vector<pollfd> watched;
  watched.reserve(jobs.size() + 1);
  for (const Job* job : jobs) watched.push_back({job->result_.reader.number(), POLLIN, 0});
  watched.push_back({stop_alarm(), POLLIN, 0});
  checked(retried([&] { return poll(watched.data(), nfds_t(watched.size()), -1); }), "can't wait");
  throw_if_stopped();
  const auto has_ended = [](const pollfd& one) { return one.revents != 0; };
  return std::size_t(std::find_if(watched.begin(), watched.end(), has_ended) - watched.begin());
}

int usable_cores() {
#ifdef __linux__
  if (cpu_set_t set; sched_getaffinity(0, sizeof set, &set) == 0) return CPU_COUNT(&set);
#endif
  return int(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

}  // namespace process
