#include "judge/base/console.hpp"

#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <iostream>
#include <system_error>

#include "judge/base/printable.hpp"

namespace judge {

bool print(const std::string& text) {
  show_progress("");
  if (std::cout && !(std::cout << text << std::flush)) {
    tell("can't write the output: " + std::generic_category().message(errno));
  }
  return bool(std::cout);
}

void tell(const std::string& message) {
  show_progress("");
  std::cerr << "mirror-judge: " + escaped(message) + '\n';
}

void show_progress(const std::string& text) {
  if (isatty(STDERR_FILENO) != 0) std::cerr << "\r\033[K" + text;
}

std::string time_left(std::int64_t done, std::int64_t count, double seconds_spent) {
  if (done == 0) return "";
  const double seconds = std::ceil(seconds_spent / double(done) * double(count - done));
  const bool short_wait = seconds < 100;
  return ", about " + std::to_string(std::llround(short_wait ? seconds : seconds / 60)) +
         (short_wait ? " s left" : " min left");
}

}  // namespace judge
