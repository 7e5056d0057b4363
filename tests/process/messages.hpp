// What a caller and a supervisor write to each other.
#pragma once

#include <string>
#include <vector>

#include "process/descriptor.hpp"
#include "process/process.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it

namespace process {

struct Request {
  Command command;
  Limits limits;
  std::string folder;                  // or empty, for the caller's
  std::vector<std::string> variables;  // all of them, each as NAME=value
};

// Receiving takes one message, and throws std::runtime_error if the writer went before its end.
void send(const Descriptor& pipe, const Request& request);
void send(const Descriptor& pipe, const Result& result);
Request receive_request(const Descriptor& pipe);
Result receive_result(const Descriptor& pipe);

}  // namespace process
