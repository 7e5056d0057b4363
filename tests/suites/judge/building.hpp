// A C and C++ compiler that is a script, and logs what it is asked for.
#pragma once

#include "suites/judging.hpp"

namespace running {

// A source is a shell script. A build with checks gives the script `both` after a pass, `checked`
// after a failure, `address` with ASan alone, and `light` with UBSan alone. The compiler prints
// `warnings` when it is asked for them.
struct Building : Scripted {
  void SetUp() override {
    bin.put_program("compiler", R"(case "$*" in
*=address*=undefined*) kind=both source=$DESK_DIR/both;;
*=address*) kind=address source=$DESK_DIR/address;;
*=pattern*) kind=checked source=$DESK_DIR/checked;;
*sanitize*) kind=light source=$DESK_DIR/light;;
*-Wall*) kind=warnings source=/dev/null; cat "$DESK_DIR/warnings" >&2;;
*) kind=plain source=$(echo Main.c*);;
esac
if grep -q ' - 3' "$source"; then kind=control source=$DESK_DIR/right; fi
[ $kind = both ] || printf '%s ' $kind >>"$DESK_DIR/builds"
echo "$kind $PWD" >>"$DESK_DIR/folders"
if grep -q '^# as built' "$source"; then PATH=.:$PATH . "$source"; fi
{ echo '#!/bin/sh'; cat "$source"; } >Main; chmod +x Main)");
    desk.put("right", "echo 2");
    desk.put("both", "echo 2");
    desk.put("light", "echo 2");
    desk.put("address", "echo 2");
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
    EXPECT_TRUE(fails_with(result, "first failed on"));
    return result.out;
  }
};

inline std::string reports(int line, const std::string& error) {
  return "echo \"Main.c:" + std::to_string(line) + ":1: runtime error: " + error +
         "\" >>checks-log.1; ";
}
inline std::string overruns(int line) {
  return "echo '==1==ERROR: global-buffer-overflow on Main.c:" + std::to_string(line) +
         "' >>checks-log.1; ";
}
inline std::string stops_at(int line) { return reports(line, "bad") + "exit 1"; }

inline const std::string cannot_link = "# as built\necho 'ld: cannot find -lasan' >&2; exit 1";
inline const std::string bad_index = "index 9 out of bounds for type 'int [9]'";
inline const std::string end_of_rows = "index 9 out of bounds for type 'int [9][4]'";
inline const std::string end_of_elements = "index 9 out of bounds for type 'Cell [9]'";
inline const std::string high_index = "index 10 out of bounds for type 'int [9][4]'";
inline const std::string negative_index = "index -1 out of bounds for type 'int [9]'";

}  // namespace running
