#include "e2e/judge.hpp"

namespace judge::test {
namespace {

/// A contest as BAPCtools lays it out. Its one checker imports a module from the contest's folder.
class ContestFolder : public testing::Test {
 protected:
  ContestFolder() {
    files.write("cup/contest.yaml", "title: The Cup\nstart_time: 2020-01-01T12:00:00Z\n");
    files.write("cup/problems.yaml",
                "- {id: same, label: B, time_limit: 3}\n- {id: twice, label: A, time_limit: 9}\n");
    for (const std::string name : {"twice", "same"}) {
      files.write("cup/" + name + "/data/secret/1.in", "21\n");
      files.write("cup/" + name + "/data/secret/1.ans", name == "twice" ? "42\n" : "21\n");
      files.write("cup/" + name + "/problem.yaml", name == "twice" ? "validation: custom" : "");
    }
    files.write("cup/twice/.timelimit", "5");
    files.write("cup/shared/codes.py", "RIGHT, WRONG = 42, 43\n");
    files.write("cup/twice/output_validators/check/__main__.py",
                "import sys, codes\nsys.exit(codes.RIGHT if input() == '42' else codes.WRONG)\n");
    fs::create_symlink("../../../shared/codes.py",
                       files / "cup/twice/output_validators/check/codes.py");
    files.write("class/s01/twice.py", "print(2 * int(input()))\n");
    files.write("class/s01/same.py", "print(0)\n");
  }

  Outcome run(const Strings& arguments) const { return judge(arguments, {.folder = files.path()}); }
  Outcome grade(const std::string& what, Strings more = {}) const {
    more.insert(more.begin(), {"grade", what, "--submissions", "class", "--out", "out"});
    return run(more);
  }
  void unmark() const {
    fs::remove(files / "cup/contest.yaml");
    fs::remove(files / "cup/problems.yaml");
  }

  Scratch files;
};

TEST_F(ContestFolder, ServesAsAnAssignmentInTheOrderOfItsLabels) {
  const Outcome outcome = grade("cup");
  EXPECT_TRUE(ends(outcome, 0, "this says 9 s, but the package's own 5 s counts"));
  const std::string grades = read_file(files / "out/grades.csv");
  EXPECT_THAT(grades, testing::ContainsRegex("twice.*same"));
  EXPECT_THAT(grades, HasSubstr(",100,0,100"));
  EXPECT_THAT(read_file(files / "out/index.html"), HasSubstr("The Cup"));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "same"}), 0, "3 s of CPU time"));
}

TEST_F(ContestFolder, GivesItsTimeLimitToAProblemThatIsNamedAlone) {
  ASSERT_TRUE(ends(run({"export", "cup/same", "--format", "legacy", "--out", "alone"}), 0));
  EXPECT_EQ(read_file(files / "alone/.timelimit"), "3\n");
  ASSERT_TRUE(ends(grade("cup/same"), 0));
  fs::remove_all(files / "cup");
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "same"}), 0, "3 s of CPU time"));
}

TEST_F(ContestFolder, AWarningNamesItsProblemAmongSeveral) {
  files.write("cup/same/problem.yaml", "colour: red\n");
  EXPECT_TRUE(
      ends(run({"grade", "cup/same", "cup/twice", "--submissions", "class", "--out", "out"}), 0,
           "cup/same/problem.yaml:1: warning"));
}

TEST_F(ContestFolder, WithoutAListHasThePackagesInIt) {
  fs::remove(files / "cup/problems.yaml");
  EXPECT_TRUE(ends(grade("cup", {"--time-limit", "5"}), 0));
  EXPECT_THAT(read_file(files / "out/grades.csv"), HasSubstr(",0,100,100"));
}

TEST_F(ContestFolder, NamesNoProblemThatIsMissingOrOutsideIt) {
  files.write("cup/problems.yaml", "- {id: gone}\n- {id: ../class}\n- {id: far}\n");
  fs::create_directory_symlink("../class", files / "cup/far");
  const Outcome outcome = grade("cup");
  EXPECT_TRUE(ends(outcome, 2, "problems.yaml:1: the contest has no folder 'gone'"));
  EXPECT_TRUE(ends(outcome, 2, "problems.yaml:2: the contest has no folder"));
  EXPECT_TRUE(ends(outcome, 2, "cup/far: this leads outside the contest"));
  EXPECT_TRUE(ends(grade("cup/contest.yaml"), 2, "name its folder"));
}

TEST_F(ContestFolder, IsNeverTheHomeFolder) {
  const Launch at_home{.environment = {"HOME=" + (files / "cup").string()}, .folder = files.path()};
  EXPECT_TRUE(ends(judge({"run", "cup/twice", "class/s01/twice.py"}, at_home), 2, "leads outside"));
}

TEST_F(ContestFolder, GivesItsTimeLimitsWhenGradedAsTheHomeFolder) {
  files.write("cup/problems.yaml", "- {id: same, time_limit: 3}\n");
  const Launch at_home{.environment = {"HOME=" + (files / "cup").string()}, .folder = files.path()};
  ASSERT_TRUE(ends(judge({"grade", "cup", "--submissions", "class", "--out", "out"}, at_home), 0));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "same"}), 0, "3 s of CPU time"));
}

TEST_F(ContestFolder, IsOutOfAnArchivesReach) {
  ASSERT_EQ(run_process({"tar", "cf", "twice.tar", "twice"}, {.folder = files / "cup"}).status, 0);
  EXPECT_TRUE(ends(run({"run", "cup/twice.tar", "class/s01/twice.py", "--follow-links", "/"}), 2,
                   "codes.py"));
}

TEST_F(ContestFolder, IsNotNeededToReplayAndNoRefusedLinkIsKept) {
  fs::create_directory(files / "cup/twice/input_validators");
  fs::create_symlink(files.write("key", "PRIVATE"), files / "cup/twice/input_validators/v.py");
  EXPECT_TRUE(
      ends(grade("cup"), 0, "cup/twice/input_validators/v.py: warning: this leads outside"));
  for (const fs::directory_entry& kept :
       fs::recursive_directory_iterator(files / "out/.packages")) {
    EXPECT_NE(kept.path().filename(), "v.py");
  }
  fs::remove_all(files / "cup");
  const Outcome outcome = run({"replay", "out", "s01", "twice"});
  EXPECT_TRUE(ends(outcome, 0, "Now: AC"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("changed")));
}

TEST_F(ContestFolder, AFolderThatWasNamedIsRememberedForReplay) {
  unmark();
  EXPECT_TRUE(ends(grade("cup/twice"), 2, "--follow-links"));
  EXPECT_TRUE(ends(grade("cup/twice", {"--follow-links", "cup/shared"}), 0));
  const Outcome outcome = judge({"replay", files / "out", "s01", "twice"});
  EXPECT_TRUE(ends(outcome, 0, "Now: AC"));
  EXPECT_THAT(outcome.err, Not(HasSubstr("copy")));
}

TEST_F(ContestFolder, ItsLinksAreResolvedInAnExport) {
  ASSERT_TRUE(ends(run({"export", "cup/twice", "--format", "2025-09", "--out", "alone"}), 0));
  fs::remove_all(files / "cup");
  EXPECT_TRUE(ends(run({"run", "./alone", "class/s01/twice.py"}), 0));
}

TEST_F(ContestFolder, ABrokenValidatorIsAWarningForRunAFindingForVerifyAndStopsAnExport) {
  fs::create_directory(files / "cup/twice/input_validators");
  fs::create_symlink("nowhere", files / "cup/twice/input_validators/v.py");
  EXPECT_TRUE(ends(run({"run", "cup/twice", "class/s01/twice.py"}), 0, "v.py: warning:"));
  EXPECT_TRUE(ends(run({"verify", "cup/twice"}), 1, "cannot be followed"));
  EXPECT_TRUE(ends(run({"export", "cup/twice", "--format", "legacy", "--out", "x"}), 2, "v.py"));
}

}  // namespace
}  // namespace judge::test
