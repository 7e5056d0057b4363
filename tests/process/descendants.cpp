#include "process/descendants.hpp"

#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

namespace process {
namespace {

// After the name, which may hold any character, /proc/PID/stat has the parent as its 2nd field and
// the resident pages as its 22nd.
std::multimap<pid_t, Descendant> processes_by_parent() {
  std::multimap<pid_t, Descendant> found;
  std::error_code no_proc;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", no_proc)) {
    if (entry.path().filename().string().find_first_not_of("0123456789") != std::string::npos)
      continue;
    std::string stat;
    std::getline(std::ifstream(entry.path() / "stat"), stat, '\0');
    std::istringstream in(stat.substr(stat.rfind(')') + 1));
    std::vector<std::string> fields(22);
    for (std::string& field : fields) in >> field;
    if (!in) continue;  // it has just gone
    const double megabytes = std::stod(fields[21]) * double(sysconf(_SC_PAGESIZE)) / (1 << 20);
    found.emplace(std::stoi(fields[1]), Descendant{std::stoi(stat), megabytes});
  }
  return found;
}

}  // namespace

void adopt_orphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<Descendant> descendants() {
  const std::multimap<pid_t, Descendant> all = processes_by_parent();
  std::vector<Descendant> found = {{getpid(), 0}};
  for (std::size_t i = 0; i < found.size(); ++i) {
    const auto [first, last] = all.equal_range(found[i].pid);
    for (auto child = first; child != last; ++child) found.push_back(child->second);
  }
  found.erase(found.begin());
  return found;
}

}  // namespace process
