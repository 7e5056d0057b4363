// Boards side by side. The scripts wait for each other's files, so the order of events is certain.
#pragma once

#include "suites/judging.hpp"

namespace running {

struct Jobs : Scripted {
  // The boards are 2x2 to 5x5, and each has the answer 0. A script has the size in $n, and `await`
  // waits for a file in $DESK_DIR.
  Command with_script(const std::string& script, const Command& options) const {
    for (int size = 2; size <= 5; ++size) {
      support::Grid grid = support::Grid::filled(size, '.');
      grid.paste({{"##", ".."}}, {0, 0});
      bin.put(std::to_string(size) + ".in", grid.text());
    }
    desk.put("a.py", R"(read n; here=$PWD; cd "$DESK_DIR"
await() { until [ -e "$1" ]; do sleep 0.01; done; }
)" + script + "\necho 0");
    return judging(Command{"--input", bin.path} + options);
  }

  Seen judge_script(const std::string& script, const Command& options = {}) const {
    return desk.run(with_script(script, Command{"--jobs=3", "a.py"} + options));
  }

  bool is_gone(const std::string& pid_file) const {
    return kill(std::stoi(desk.text(pid_file)), 0) != 0;
  }
};

}  // namespace running
