#include <map>

#include "suites/judging.hpp"

namespace running {
namespace {

// A folder may include itself, and those of a lower rank.
const std::map<std::string, int> ranks = {{"base", 0},     {"boards", 1}, {"solution", 1},
                                          {"series", 2},   {"checks", 3}, {"judgement", 4},
                                          {"diagnose", 4}, {"report", 5}, {"cli", 6}};

TEST(Layers, IncludeOnlyThoseBelow) {
  std::set<std::string> folders;
  for (const auto& file :
       std::filesystem::recursive_directory_iterator(project_folder + "/tests/judge")) {
    if (::judge::starts_with(file.path().filename().string(), ".")) continue;
    if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
    const std::string folder = file.path().parent_path().filename();
    ASSERT_EQ(ranks.count(folder), 1U) << file.path();
    folders.insert(folder);
    for (const std::string& line : ::judge::lines_of(::judge::read_file(file.path()))) {
      if (line.rfind("#include \"", 0) != 0) continue;
      EXPECT_FALSE(::judge::contains(line, "..")) << file.path() << ": " << line;
      EXPECT_TRUE(folder == "boards" || !::judge::contains(line, "models/")) << file.path();
      const std::string used = ::judge::after(line, "\"judge/", "/");
      EXPECT_TRUE(used.empty() || used == folder || ranks.at(used) < ranks.at(folder))
          << file.path() << ": " << line;
    }
  }
  EXPECT_EQ(folders.size(), ranks.size());
}

}  // namespace
}  // namespace running
