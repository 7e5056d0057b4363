#include "process/descendants.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace process {
namespace {

// The fields of a process or thread in /proc that follow its name, which may hold any character.
enum Field : std::size_t { state = 0, parent = 1, first_time = 11, last_time = 14, pages = 21 };
using Stat = std::array<std::string, pages + 1>;

// By number, for all in the folder.
std::map<pid_t, Stat> stats_in(const std::string& folder) {
  std::map<pid_t, Stat> found;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry(folder, gone), end; entry != end;
       entry.increment(gone)) {
    const std::string number = entry->path().filename();
    if (number.find_first_not_of("0123456789") != std::string::npos) continue;
    std::string text;
    std::getline(std::ifstream(entry->path() / "stat"), text, '\0');
    std::istringstream in(text.substr(text.rfind(')') + 1));
    Stat stat;
    for (std::string& field : stat) in >> field;
    if (in) found.emplace(std::stoi(number), std::move(stat));  // or it has just gone
  }
  return found;
}

std::multimap<pid_t, Descendant> processes_by_parent() {
  std::multimap<pid_t, Descendant> found;
  for (const auto& [pid, stat] : stats_in("/proc")) {
    const double megabytes = std::stod(stat[pages]) * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
    double ticks = 0;
    for (std::size_t i = first_time; i <= last_time; ++i) ticks += std::stod(stat[i]);
    found.emplace(std::stoi(stat[parent]),
                  Descendant{pid, megabytes, ticks / double(sysconf(_SC_CLK_TCK))});
  }
  return found;
}

}  // namespace

std::vector<Descendant> descendants() {
  const std::multimap<pid_t, Descendant> all = processes_by_parent();
  std::vector<Descendant> found = {{getpid(), 0, 0}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [first, last] = all.equal_range(found[i].pid);
    for (auto child = first; child != last; ++child) found.push_back(child->second);
  }
  found.erase(found.begin());
  return found;
}

bool is_ready(const Descendant& one) {
  const std::map<pid_t, Stat> threads = stats_in("/proc/" + std::to_string(one.pid) + "/task");
  return std::any_of(threads.begin(), threads.end(), [](const auto& thread) {
    return thread.second[state] == "R" || thread.second[state] == "D";
  });
}

}  // namespace process
