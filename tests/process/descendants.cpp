#include "process/descendants.hpp"

#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace process {
namespace {

// The fields of a process in /proc that follow its name, which may hold any character.
enum Field : std::size_t { parent = 1, first_time = 11, last_time = 14, pages = 21 };

std::multimap<pid_t, Descendant> processes_by_parent() {
  std::multimap<pid_t, Descendant> found;
  std::error_code gone;
  for (std::filesystem::directory_iterator entry("/proc", gone), end; entry != end;
       entry.increment(gone)) {
    const std::string number = entry->path().filename();
    if (number.find_first_not_of("0123456789") != std::string::npos) continue;
    std::string text;
    std::getline(std::ifstream(entry->path() / "stat"), text, '\0');
    std::istringstream in(text.substr(text.rfind(')') + 1));
    std::array<std::string, pages + 1> stat;
    for (std::string& field : stat) in >> field;
    if (!in) continue;  // it has just gone
    const double megabytes = std::stod(stat[pages]) * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
    double ticks = 0;
    for (std::size_t i = first_time; i <= last_time; ++i) ticks += std::stod(stat[i]);
    found.emplace(std::stoi(stat[parent]),
                  Descendant{std::stoi(number), megabytes, ticks / double(sysconf(_SC_CLK_TCK))});
  }
  return found;
}

}  // namespace

bool can_watch_descendants() { return access("/proc/self/stat", R_OK) == 0; }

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

}  // namespace process
