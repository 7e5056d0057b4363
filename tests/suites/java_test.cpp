#include "judge/java.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Java, FindsTheClassToRun) {
  const std::string main = "{ public static void main(String[] a) {} }";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "Main"},
      {"void main() {}", "Main"},
      {"class Helper {} public final class BOJ_2151 extends Helper " + main, "BOJ_2151"},
      {"package a /* . */ . b;\r\nimport java.util.*;\r\nclass A" + main, "a.b.A"},
      {"// class X {\r/* class Y { */ class A" + main, "A"},
      {R"(class X { String s = "\"{", t = """ "{ """; char c = '{', d = '"'; } class A)" + main,
       "A"},
      {"class Old" + main + "public class New" + main, "New"},
      {"public class Old" + main + "class Main" + main, "Main"},
      {"class Main { void main(int n) {} } class A" + main, "A"},
      {"@SuppressWarnings({\"all\"}) class A { static class B" + main + "}", "A$B"},
      {"class A" + main + "}} /* \"\\", "A"},
  };
  for (auto [source, name] : cases) EXPECT_EQ(prepare_java(source), name) << source;
}

TEST(Java, BlanksOnlyWhatWouldStopJavacAndKeepsEveryPlace) {
  std::string source = "// \xB0\xC5.\npublic class A { public String s = \"\xC3\xA9\"; }";
  prepare_java(source);
  EXPECT_EQ(source, "//   .\n       class A { public String s = \"\xC3\xA9\"; }");
}

}  // namespace
}  // namespace judge
