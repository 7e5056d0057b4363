#include "process/launcher.hpp"

#include <fcntl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>

#include "process/messages.hpp"
#include "process/stopping.hpp"
#include "process/supervisor.hpp"

namespace process {
namespace {

// The descriptors of one launch, as a message for a socket.
class Parcel {
 public:
  enum Place : std::size_t { request, result, input, output };
  using Numbers = std::array<int, 4>;

  Parcel() {
    message_.msg_iov = &body_;
    message_.msg_iovlen = 1;
    message_.msg_control = control_.data();
    message_.msg_controllen = CMSG_SPACE(sizeof(Numbers));
  }
  Parcel(const Parcel&) = delete;

  void send(const Descriptor& socket, const Numbers& numbers) {
    cmsghdr* const header = CMSG_FIRSTHDR(&message_);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(sizeof numbers);
    std::memcpy(CMSG_DATA(header), numbers.data(), sizeof numbers);
    const int sent = retried([&] { return sendmsg(socket.number(), &message_, 0); });
    if (sent == -1 && errno == ETOOMANYREFS) errno = EMFILE;  // those on their way count as open
    checked(sent, "can't start a process");
  }

  std::optional<Numbers> receive(const Descriptor& socket) {  // nullopt once the caller has gone
    if (retried([&] { return recvmsg(socket.number(), &message_, 0); }) <= 0) return std::nullopt;
    const cmsghdr* const header = CMSG_FIRSTHDR(&message_);
    if (header == nullptr || (message_.msg_flags & MSG_CTRUNC) != 0) return std::nullopt;
    Numbers numbers{};
    std::memcpy(numbers.data(), CMSG_DATA(header), sizeof numbers);
    return numbers;
  }

  bool has_output = false;  // if not, that place holds the input again

 private:
  iovec body_ = {&has_output, sizeof has_output};
  alignas(cmsghdr) std::array<char, 64> control_{};
  msghdr message_{};
};

// Serves the next launch, and says whether there was one.
bool serve(Descriptor& socket) {
  Parcel parcel;
  const std::optional<Parcel::Numbers> numbers = parcel.receive(socket);
  if (!numbers) return false;
  const Descriptor request((*numbers)[Parcel::request]);
  const Descriptor result((*numbers)[Parcel::result]);
  const Descriptor input((*numbers)[Parcel::input]);
  const Descriptor output((*numbers)[Parcel::output]);
  const pid_t supervisor = fork();
  if (supervisor == 0) {
    socket.close();
    send(result, supervise(receive_request(request), input, parcel.has_output ? &output : nullptr,
                           request));
    _exit(0);
  }
  if (supervisor == -1) {
    const Result refusal = {{Ending::not_started, errno}, "", ""};
    receive_request(request);
    send(result, refusal);
  }
  return true;
}

// A copy of one of the caller's pipes would keep its reader from ever seeing the end.
void close_private_descriptors(const Descriptor& but) {
  for (int number = 3; number < FD_SETSIZE; ++number) {
    if (number != but.number() && fcntl(number, F_GETFD) == FD_CLOEXEC) close(number);
  }
}

[[noreturn]] void be_launcher(Descriptor& socket) {
  close_private_descriptors(socket);
  setpgid(0, 0);  // out of the reach of Ctrl-C, so that the supervisors can clean up after it
  // Nor may a signal meant for the caller, as from killall, end them first.
  for (const int signal : stop_signals) std::signal(signal, [](int /*signal*/) {});
  std::signal(SIGCHLD, SIG_IGN);  // so that no supervisor need be waited for
  try {
    while (serve(socket)) continue;
  } catch (...) {
    _exit(1);  // never unwind into the caller's code
  }
  _exit(0);
}

Pipe make_sockets() {
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()), "can't make a socket");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

struct Launcher {
  Launcher() {
    if (pid == 0) be_launcher(sockets.reader);
    sockets.reader.close();
  }
  ~Launcher() {
    sockets.writer.close();
    waitpid(pid, nullptr, 0);
  }

  Pipe sockets = make_sockets();
  pid_t pid = checked(fork(), "can't start a process");
};

const Launcher& launcher() {
  static Launcher only;
  return only;
}

}  // namespace

void start_launcher() { launcher(); }

void launch(const Descriptor& request, const Descriptor& result, const Descriptor& input,
            const Descriptor* output) {
  Parcel parcel;
  parcel.has_output = output != nullptr;
  parcel.send(launcher().sockets.writer, {request.number(), result.number(), input.number(),
                                          (output != nullptr ? *output : input).number()});
}

}  // namespace process
