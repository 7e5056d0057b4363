#include "process/launcher.hpp"

#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cstring>
#include <system_error>

#include "suites/running.hpp"

namespace running {
namespace {

// Stdin goes into the socket, and stays on its way.
bool sends_a_descriptor(int socket) {
  char byte = 0;
  iovec body = {&byte, 1};
  alignas(cmsghdr) std::array<char, 64> control{};
  msghdr message{};
  message.msg_iov = &body;
  message.msg_iovlen = 1;
  message.msg_control = control.data();
  message.msg_controllen = CMSG_SPACE(sizeof(int));
  cmsghdr* const header = CMSG_FIRSTHDR(&message);
  header->cmsg_level = SOL_SOCKET;
  header->cmsg_type = SCM_RIGHTS;
  header->cmsg_len = CMSG_LEN(sizeof(int));
  return sendmsg(socket, &message, 0) != -1;
}

// Linux counts descriptors that are on their way against the limit on open files, but not root's.
// Gives 0 where it can't be made to.
int error_of_a_launch_beyond_the_limit() {
  const process::Pipe pipe = process::make_pipe();
  process::start_launcher();
  std::array<int, 2> sockets{};
  const rlimit none = {0, 0};
  const bool is_short = (geteuid() != 0 || setuid(65534) == 0) &&
                        socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) == 0 &&
                        sends_a_descriptor(sockets[0]) && setrlimit(RLIMIT_NOFILE, &none) == 0 &&
                        !sends_a_descriptor(sockets[0]);
  try {
    if (is_short) process::launch(pipe.reader, pipe.writer, pipe.reader, nullptr);
  } catch (const std::system_error& error) {
    return error.code().value();
  }
  return 0;
}

TEST(Launcher, CallsTooManyDescriptorsOnTheirWayTooManyOpenFiles) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "the sanitizers need a spare descriptor to check the type of an exception";
#endif
  const pid_t child = process::checked(fork(), "can't start a process");
  if (child == 0) _exit(error_of_a_launch_beyond_the_limit());
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  if (status == 0) GTEST_SKIP() << "this system has no such limit";
  EXPECT_STREQ(std::strerror(WEXITSTATUS(status)), "Too many open files");
}

}  // namespace
}  // namespace running
