#include "judge/solution/java_source.hpp"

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
      {"public class A { static class B" + main + main.substr(1), "A"},
      {"public class A { static class Main" + main + main.substr(1), "A"},
      {"class A { static class B" + main + "} public class C" + main, "C"},
      {"public class Main { static void main(int n) {} } class A" + main, "A"},
      {"public class Main { static void main(String s) {} } class A" + main, "A"},
      {"public class Main { static void main(String[] a, int n) {} } class A" + main, "A"},
      {"public class Main { static void main() {} } class A" + main, "A"},
      {"class Main { void main(String[] a) {} } class A" + main, "A"},
      {"class B { static void main(String[] a) {} } class A" + main, "A"},
      {"class B { static void main(int n) {} } class A { void main() {} }", "A"},
      {"class A { public static void main(final java.lang.String... a) throws E {} }", "A"},
      {"class A { static public void main(String a[]) {} }", "A"},
      {"class B { void main() {} } class Main { void main() {} }", "Main"},
      {"@Use(String.class) @Say(\" class X \") public class A" + main, "A"},
      {"interface A" + main, "A"},
      {"enum A { ONE;" + main.substr(1), "A"},
      {"record A(int n)" + main, "A"},
      {"class A" + main + "class B" + main, "A"},
      {"class A" + main + "}} /* \"\\", "A"},
  };
  for (auto [source, name] : cases) EXPECT_EQ(prepare_java(source), name) << source;
}

TEST(Java, FindsTheClassPastAVeryLongStatement) {
  std::string source = "class B { int[] a = {";
  for (int i = 0; i < 200'000; ++i) source += "main, ";
  source += "}; } class A { static void main(String[] a) {} }";
  EXPECT_EQ(prepare_java(source), "A");
}

TEST(Java, BlanksOnlyWhatWouldStopJavacAndKeepsEveryPlace) {
  std::string source = "// \xB0\xC5.\npublic class A { public String s = \"\xC3\xA9\"; }";
  prepare_java(source);
  EXPECT_EQ(source, "//   .\n       class A { public String s = \"\xC3\xA9\"; }");
}

}  // namespace
}  // namespace judge
