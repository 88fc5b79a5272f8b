#include "base/installation.hpp"
#include "e2e/judge.hpp"

namespace judge::test {
namespace {

using testing::ContainsRegex;

TEST(New, WritesAPackageThatIsCurrentAndSound) {
  const Scratch scratch;
  ASSERT_TRUE(
      ends(judge({"new", "my problems/lift"}, {.folder = scratch.path()}), 0, "judge verify"));
  EXPECT_TRUE(ends(judge({"generate", scratch / "my problems/lift", "--check"}), 0));
  EXPECT_TRUE(ends(judge({"verify", scratch / "my problems/lift"}), 0));
}

TEST(New, GivesEachPackageItsOwnUuid) {
  const Scratch scratch;
  for (const char* name : {"a", "b"}) ASSERT_TRUE(ends(judge({"new", scratch / name}), 0));
  const std::string first = read_file(scratch / "a/problem.yaml");
  EXPECT_THAT(first, ContainsRegex("\nuuid: [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\n"));
  EXPECT_NE(first, read_file(scratch / "b/problem.yaml"));
}

TEST(New, FillsAnEmptyFolder) {
  const Scratch scratch;
  EXPECT_TRUE(ends(judge({"new", "."}, {.folder = scratch.path()}), 0));
  EXPECT_TRUE(fs::exists(scratch / "rules/rules.hpp"));
}

TEST(New, LeavesAFileOrAFolderInUseAlone) {
  const Scratch scratch;
  const fs::path file = scratch.write("problem.yaml", "mine");
  EXPECT_TRUE(ends(judge({"new", scratch.path()}), 2, "is not an empty folder"));
  EXPECT_TRUE(ends(judge({"new", file}), 2, "is not an empty folder"));
  EXPECT_TRUE(ends(judge({"new", file / "below"}), 2, "cannot create"));
  EXPECT_EQ(list_folder(scratch.path()), std::vector{file});
  EXPECT_EQ(read_file(file), "mine");
}

TEST(New, WorksFromAnInstalledPrefix) {
  const Scratch scratch;
  const std::string build = Installation::of_this_program().prefix;
  ASSERT_TRUE(ends(run_process({"cmake", "--install", build, "--prefix", scratch / "prefix"}), 0));
  const std::string installed = scratch / "prefix/bin/judge";
  const Launch launch = for_judge({.folder = scratch.path()});
  ASSERT_TRUE(ends(run_process({installed, "new", "lift"}, launch), 0));
  EXPECT_TRUE(ends(run_process({installed, "verify", "lift"}, launch), 0));
}

/// The code block that the guide gives for a file.
std::string from_the_guide(const std::string& name) {
  const std::string guide = read_file(JUDGE_CHECKOUT "/docs/authoring.md");
  const std::string heading = "`" + name + "`:\n\n```";
  const std::string rest = guide.substr(guide.find(heading)).substr(heading.size());
  const std::size_t start = rest.find('\n') + 1;
  return rest.substr(start, rest.find("```") - start);
}

TEST(AuthoringGuide, LeadsToASoundProblemWithRulesUnder80Lines) {
  const Scratch knight;
  ASSERT_TRUE(ends(judge({"new", knight.path()}), 0));
  fs::remove_all(knight / "submissions");
  for (const char* name : {"rules/rules.hpp", "generators/random.cpp", "generators/generators.yaml",
                           "submissions/accepted/bfs.py"}) {
    knight.write(name, from_the_guide(name));
  }
  EXPECT_LT(std::ranges::count(from_the_guide("rules/rules.hpp"), '\n'), 80);
  const Launch inside{.input = "8 1 1 2 2\n", .folder = knight.path()};
  EXPECT_TRUE(ends(judge({"solve", ".", "-", "--all"}, inside), 0, "4\n2 3\n"));
  ASSERT_TRUE(ends(judge({"generate", "."}, inside), 0));
  EXPECT_TRUE(ends(judge({"verify", "."}, inside), 0));
}

}  // namespace
}  // namespace judge::test
