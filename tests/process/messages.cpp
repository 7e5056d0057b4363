#include "process/messages.hpp"

#include <cstring>
#include <stdexcept>

namespace process {
namespace {

// Both ends are one program, so a plain value travels as its bytes.
template <class Plain>
std::string bytes_of(const Plain& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string counted_text(const std::string& text) { return bytes_of(text.size()) + text; }

std::string counted_list(const std::vector<std::string>& list) {
  std::string bytes = bytes_of(list.size());
  for (const std::string& text : list) bytes += counted_text(text);
  return bytes;
}

class Receiver {
 public:
  explicit Receiver(const Descriptor& pipe) : pipe_(pipe) {}

  template <class Plain>
  Plain plain() {
    Plain value{};
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }
  std::string text() { return take(plain<std::size_t>()); }
  std::vector<std::string> list() {
    std::vector<std::string> all(plain<std::size_t>());
    for (std::string& one : all) one = text();
    return all;
  }

 private:
  std::string take(std::size_t count) {
    while (arrived_.size() < taken_ + count) {
      const std::string more = pipe_.read_some();
      if (more.empty()) throw std::runtime_error("the command's supervisor died");
      arrived_ += more;
    }
    taken_ += count;
    return arrived_.substr(taken_ - count, count);
  }

  const Descriptor& pipe_;
  std::string arrived_;
  std::size_t taken_ = 0;
};

}  // namespace

void send(const Descriptor& pipe, const Request& request) {
  pipe.write(counted_list(request.command) + bytes_of(request.limits) +
                 counted_text(request.folder) + counted_list(request.variables),
             "can't start a process");
}

void send(const Descriptor& pipe, const Result& result) {
  pipe.write(bytes_of<Usage>(result) + counted_text(result.out) + counted_text(result.err));
}

// A braced list is evaluated in order.
Request receive_request(const Descriptor& pipe) {
  Receiver in(pipe);
  return {in.list(), in.plain<Limits>(), in.text(), in.list()};
}

Result receive_result(const Descriptor& pipe) {
  Receiver in(pipe);
  return {in.plain<Usage>(), in.text(), in.text()};
}

}  // namespace process
