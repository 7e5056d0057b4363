// Plays a user's solution for the judge's tests: stand-in BEHAVIOUR [ARGUMENT...].
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <thread>

#include "models/mistakes.hpp"

namespace {

using support::Grid;

Grid read_grid() { return Grid::from_text({std::istreambuf_iterator<char>(std::cin), {}}); }
int right_answer() { return read_grid().solve().value(); }

// Longer than a test waits for it to go, but not for ever, should a test fail to end it.
void hang() { sleep(110); }

void spin(double cpu_seconds) {
  while (double(std::clock()) < cpu_seconds * CLOCKS_PER_SEC) continue;
}

void flood(std::ostream& out, int mebibytes) {
  const std::string block(1 << 20, 'x');
  for (int i = 0; i < mebibytes; ++i) out << block;
}

void use_memory() {
  static std::vector<char> kept;
  kept.assign(200 << 20, 'x');
}

// As the JVM does.
void reserve_addresses() {
  if (mmap(nullptr, 1 << 30, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0) == MAP_FAILED) _exit(1);
}

// Leaves one child in the group and one in a session of its own, and adds all three pids to a file.
void leave_children(const char* path) {
  std::string pids = std::to_string(getpid());
  for (const bool escapes : {false, true}) {
    const pid_t child = fork();
    if (child == 0) {
      if (escapes) setsid();
      hang();
      _exit(0);
    }
    while (escapes && getsid(child) != child) usleep(100);
    pids += ' ' + std::to_string(child);
  }
  std::ofstream(path, std::ios::app) << pids << '\n';
}

void run_with_little_memory(char** command) {
  const rlimit limit = {64 << 20, 64 << 20};
  setrlimit(RLIMIT_AS, &limit);
  execv(command[0], command);
}

// Wrong on every large board, but it crashes on the small ones to which a shrinker is drawn.
void two_faults() {
  const Grid grid = read_grid();
  if (grid.size() < 4) std::raise(SIGKILL);
  std::cout << -7;
}

// Right on every sample, so that only a generated board can show it up.
void wrong_at_17() {
  const Grid grid = read_grid();
  std::cout << grid.solve().value() + int(grid.size() >= 17 && grid.size() <= 27);
}

// True the first time that it is asked with this path.
bool first_run(const char* path) { return open(path, O_CREAT | O_EXCL | O_WRONLY, 0600) != -1; }

// Always wrong, until a shrinker reaches 2x2. There it makes the file, and hangs.
void hang_at_2x2(const char* path) {
  if (read_grid().size() == 2 && first_run(path)) hang();
}

void use_stack() {
  std::array<volatile char, 32 << 20> large;
  for (std::size_t i = large.size(); i > 0; i -= 4096) large[i - 1] = 1;
}

void print_core_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_CORE, &limit);
  std::cout << limit.rlim_cur;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string behaviour = argc > 1 ? argv[1] : "";
  for (const models::Mistake& mistake : models::mistakes()) {
    if (mistake.name != behaviour) continue;
    std::cout << mistake.solve(read_grid()).value_or(-1) << '\n';
    return 0;
  }
  const std::map<std::string, std::function<void()>> behaviours = {
      {"padded", [] { std::cout << "\n \t" << right_answer() << " \r\n\n"; }},
      {"chatty", [] { flood(std::cerr, 2), std::cout << right_answer(); }},
      {"reserves", [] { reserve_addresses(), std::cout << right_answer(); }},
      {"silent", [] {}},
      {"garbled", [] { std::cout << "\x1B[2J\n\xFF"; }},
      {"floods", [] { flood(std::cout, 1000); }},
      {"fails",
       [] { std::cout << right_answer() << std::flush, std::cerr << "oh\x07\nno", _exit(3); }},
      {"killed", [] { std::raise(SIGKILL); }},
      {"hangs", hang},
      {"hogs", [] { use_memory(), std::cout << right_answer(); }},
      {"hogs-in-a-child", [] { fork() == 0 ? use_memory() : void(), hang(); }},
      {"leaves-children", [&] { leave_children(argv[2]), std::cout << right_answer(); }},
      {"hangs-with-children", [&] { leave_children(argv[2]), hang(); }},
      {"deep", [] { use_stack(), std::cout << right_answer(); }},
      {"deep-thread", [] { std::thread(use_stack).join(), std::cout << right_answer(); }},
      {"returns-minus-1", [] { _exit(-1); }},
      {"spins", [] { spin(200); }},
      {"works", [] { std::thread(spin, 0.4).join(); }},
      {"works-in-a-child", [] { fork() == 0 ? spin(200) : hang(); }},
      {"hangs-at-2x2", [&] { hang_at_2x2(argv[2]); }},
      {"core-limit", print_core_limit},
      {"wrong-once", [&] { std::cout << right_answer() + int(first_run(argv[2])); }},
      {"fails-at-length", [] { flood(std::cerr, 8), std::cerr << "\nRecursionError\n", _exit(1); }},
      {"two-faults", two_faults},
      {"wrong-at-17", wrong_at_17},
      {"little-memory", [&] { run_with_little_memory(argv + 2); }},
  };
  behaviours.at(behaviour)();
}
