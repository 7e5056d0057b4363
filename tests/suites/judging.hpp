// What the suites that run mirror-judge share.
#pragma once

#include "suites/running.hpp"
#include "support/samples.hpp"

namespace running {

using process::Command;

// The time limit is generous, so that a busy machine changes no verdict. `options` can override it.
inline Seen judge(const Command& options, const Command& command) {
  Command all = {JUDGE, "--boards", "0", "--time-limit", "20"};
  all.insert(all.end(), options.begin(), options.end());
  all.emplace_back("--");
  all.insert(all.end(), command.begin(), command.end());
  return seen(process::run(all, "", {200, 8192}));
}

inline Seen passed(std::size_t generated) {
  const std::string count = std::to_string(support::samples().size() + generated);
  return {0, "seed 2151\nall " + count + " boards passed\n", ""};
}

inline testing::AssertionResult fails_with(const Seen& result, const std::string& text) {
  const auto& [status, out, err] = result;
  if (status == 1 && out.find(text) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "status " << status << '\n' << out << err;
}

}  // namespace running
