#include "judge/solution/environment.hpp"

#include <cstdlib>
#include <set>
#include <string>

#include "judge/base/printable.hpp"
#include "process/process.hpp"

namespace judge {
namespace {

// The endings are those of JAVA_HOME, PYENV_ROOT, DEVELOPER_DIR, CONDA_PREFIX and PYENV_VERSION.
bool finds_a_tool(const std::string& name) {
  static const std::set<std::string> names = {"PATH",
                                              "HOME",
                                              "TMPDIR",
                                              "CC",
                                              "CXX",
                                              "SDKROOT",
                                              "CPATH",
                                              "C_INCLUDE_PATH",
                                              "CPLUS_INCLUDE_PATH",
                                              "LIBRARY_PATH",
                                              "LD_LIBRARY_PATH"};
  static const std::set<std::string> endings = {"_HOME", "_ROOT", "_DIR", "_PREFIX", "_VERSION"};
  const std::size_t last_word = name.rfind('_');
  return names.count(name) == 1 ||
         (last_word != std::string::npos && endings.count(name.substr(last_word)) == 1);
}

}  // namespace

void keep_only_tool_variables() {
  for (const auto& [name, value] : process::own_variables()) {
    if (!finds_a_tool(name)) unsetenv(name.c_str());
  }
  setenv("LC_ALL", utf8_locale, 1);
}

}  // namespace judge
