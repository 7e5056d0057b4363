// A C and C++ compiler that is a script, and logs what it is asked for.
#pragma once

#include "suites/judging.hpp"

namespace running {

// A source is a shell script, `checked` is the one that a build with sanitizers gives, and `light`
// the one for the checks after a pass. The compiler prints `warnings` when it is asked for them.
struct Building : Scripted {
  void SetUp() override {
    bin.put_program("compiler", R"(case "$*" in
*=undefined\ -fno*) kind=light source=$DESK/light;;
*sanitize*) kind=checked source=$DESK/checked;;
*-Wall*) kind=warnings source=/dev/null; cat "$DESK/warnings" >&2;;
*) kind=plain source=$(echo Main.c*);;
esac
if grep -q ' - 3' "$source"; then kind=control source=$DESK/right; fi
[ $kind = light ] || printf '%s ' $kind >>"$DESK/builds"
echo "$kind $PWD" >>"$DESK/folders"
if grep -q '^# as built' "$source"; then PATH=.:$PATH . "$source"; fi
{ echo '#!/bin/sh'; cat "$source"; } >Main; chmod +x Main)");
    desk.put("right", "echo 2");
    desk.put("light", "echo 2");
    desk.put("warnings", "");
  }

  Seen judged(const Command& words) const {
    desk.put("builds", "");
    return desk.run(Command{"env", "CC=compiler", "CXX=compiler"} + judging(words));
  }

  std::string report(const std::string& source, const std::string& checked = "") const {
    desk.put("a.c", source);
    desk.put("checked", checked.empty() ? source : checked);
    const Seen result = judged({"a.c"});
    EXPECT_TRUE(fails_with(result, "a right route"));
    return result.out;
  }
};

inline std::string stops_at(int line) {
  return "echo 'Main.c:" + std::to_string(line) + ":1: runtime error: bad' >&2; exit 1";
}

}  // namespace running
