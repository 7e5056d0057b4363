// Judges one run of a solution, and puts the verdict into words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "process/process.hpp"
#include "support/grid.hpp"

namespace judge {

struct Failure {
  int expected;
  process::Result run;

  bool same_kind(const Failure& other) const;  // the same verdict, and the same signal or status
  std::string headline(process::Limits limits) const;
  std::string stderr_excerpt() const;  // the start of stderr after a crash; otherwise empty
};

// Runs the command on a solvable board. nullopt means that it passed.
std::optional<Failure> try_board(const process::Command& command, const support::Grid& grid,
                                 process::Limits limits);

// Shows each byte that isn't printable ASCII as \n, \r, \t or \xHH.
std::string escaped(std::string_view text);

}  // namespace judge
