#include <sys/stat.h>

#include "fixture.hpp"
#include "model/score.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using TestData = test::PackageTest;
using Links = test::SmallPackageTest;
using Groups = test::PackageTest;

Strings names_of(const Problem& problem) {
  Strings names;
  for (const TestCase& test : problem.tests) names.push_back(test.name);
  return names;
}

TEST_F(TestData, IsInTheOrderOfTestNames) {
  add_tests({"secret/a-b", "secret/a", "secret/9", "secret/10", "secret/B/1.x", "sample/z"});
  EXPECT_THAT(names_of(read()), ElementsAre("sample/z", "secret/10", "secret/9", "secret/B/1.x",
                                            "secret/a", "secret/a-b"));
}

TEST_F(TestData, InheritsEachSettingFromTheNearestFile) {
  describe("constants: {eps: 0.5}");
  add_tests({"sample/1", "secret/g/1", "secret/g/2"});
  write("data/secret/test_group.yaml",
        "args: [a]\noutput_validator_args: [float_tolerance, {{eps}}]");
  write("data/secret/g/test_group.yaml", "args: [b]\noutput_visualizer_args: [c]");
  write("data/secret/g/2.yaml", "output_validator_args: [case_sensitive]\nfull_feedback: true");
  const std::vector<TestCase> tests = read().tests;
  ASSERT_EQ(tests.size(), 3);
  EXPECT_THAT(tests[0].comparison,
              FieldsAre(false, false, std::nullopt, std::nullopt, Lines::ignored));
  EXPECT_THAT(tests[1].comparison, FieldsAre(false, false, 0.5, 0.5, Lines::ignored));
  EXPECT_THAT(tests[2].comparison,
              FieldsAre(true, false, std::nullopt, std::nullopt, Lines::ignored));
  EXPECT_THAT(tests[2].args, ElementsAre("b"));
  EXPECT_THAT(tests[2].visualizer_args, ElementsAre("c"));
  EXPECT_TRUE(tests[0].is_public && !tests[1].is_public && tests[2].is_public);
}

TEST_F(TestData, HasItsFlagsCheckedUnlessACheckerTakesThem) {
  add_tests({"secret/1", "secret/2"});
  write("data/secret/test_group.yaml",
        "output_validator_args:\n- case_sensitiv\n- float_tolerance\n- 1\n"
        "- float_relative_tolerance\n- 1\n- float_absolute_tolerance\n- nan");
  expect_mistakes({"data/secret/test_group.yaml:2: the default comparison has no flag",
                   "data/secret/test_group.yaml:5: 'float_relative_tolerance' sets a tolerance",
                   "data/secret/test_group.yaml:7: 'float_absolute_tolerance' must be followed"});
  write("output_validator/check.py");
  EXPECT_EQ(read().tests.at(1).checker_args.size(), 7);
}

TEST_F(TestData, NeedsArgumentsAsAList) {
  add_tests({"secret/1"});
  write("data/secret/1.yaml", "args: a b");
  expect_mistakes({"data/secret/1.yaml:1: 'args' must be a list, such as [a, b]"});
}

TEST_F(TestData, ListsTheFilesOfATest) {
  add_tests({"secret/1"});
  write("data/secret/1.files/b.in");
  write("data/secret/1.files/a/c");
  const Problem problem = read();
  EXPECT_THAT(names_of(problem), ElementsAre("secret/1"));
  EXPECT_THAT(problem.tests.at(0).file_names, ElementsAre("a/c", "b.in"));
}

TEST_F(TestData, MustBeCompleteUnlessNotGeneratedYet) {
  expect_mistakes({"data/secret: there are no tests"});
  EXPECT_TRUE(read({.needs_data = false}).tests.empty());
  write("data/secret/1.in");
  write("data/secret/2.ans");
  expect_mistakes({"data/secret/1.in: there is no 1.ans", "data/secret/2.ans: there is no 2.in"});
  EXPECT_THAT(names_of(read({.needs_data = false})), ElementsAre("secret/1"));
}

TEST_F(TestData, IsNeverLeftOutInSilence) {
  add_tests({"secret/1"});
  for (const char* name : {"secret/a b.in", "secret/测试/1.in", "secret/-1.in", "secret/2.IN",
                           "samples/1.in", "secret/._1.in", "secret/.gitkeep"}) {
    write(std::string("data/") + name);
  }
  expect_mistakes({"data/secret/a b.in: warning: left out", "data/secret/测试: warning: left out",
                   "data/secret/-1.in: warning: left out", "data/secret/2.IN: warning: left out",
                   "data/samples: warning: left out"});
}

TEST_F(TestData, RefusesSettingsThatWouldNotApply) {
  add_tests({"secret/1", "sample/a/1"});
  for (const char* name : {"test_group.yaml", "secret/testdata.yaml", "secret/testgroup.yaml",
                           "sample/a/test_group.yaml"}) {
    write(std::string("data/") + name);
  }
  expect_mistakes({"data/test_group.yaml: settings belong",
                   "data/secret/testdata.yaml: this is the legacy",
                   "data/secret/testgroup.yaml: there is no testgroup.in beside it; did you mean",
                   "data/sample/a/test_group.yaml: only a folder directly in data/secret"});
}

TEST_F(TestData, KeepsValidationCasesApart) {
  add_tests({"secret/1", "valid_output/1", "invalid_output/1"});
  write("input_validators/range.py");
  write("data/invalid_input/1.in");
  write("data/invalid_input/test_group.yaml", "input_validator_args: {range: [9]}");
  write("data/valid_output/1.out");
  expect_mistakes({"data/invalid_output/1.in: there is no 1.out"});
  write("data/invalid_output/1.out");
  const Problem problem = read();
  EXPECT_EQ(problem.tests.size(), 1);
  EXPECT_THAT(problem.authoring.invalid_inputs.at(0).validator_args.by_name.at("range"),
              ElementsAre("9"));
  EXPECT_FALSE(problem.authoring.known_outputs.at(0).is_valid);
  EXPECT_EQ(problem.authoring.known_outputs.at(1).output, problem.root / "data/valid_output/1.out");
}

TEST_F(Links, AreFollowedInsideThePackage) {
  link("data/sample", "secret");
  link("data/secret/2.in", "1.in");
  link("data/secret/2.ans", root / "data/secret/1.ans");
  EXPECT_THAT(names_of(read()), ElementsAre("sample/1", "sample/2", "secret/1", "secret/2"));
}

TEST_F(Links, AreRefusedWhenTheyLeaveDangleOrLoop) {
  const fs::path outside = scratch.write("my 题目/sum2/x", "");
  write("data/secret/2.in");
  link("data/secret/2.ans", outside);
  link("data/secret/1.files/x", outside);
  link("judge.yaml", outside);
  link("data/secret/3.ans", "gone");
  link("data/secret/self", "self");
  link("data/secret/up", "../..");
  expect_mistakes({"data/secret/2.ans: this leads outside",
                   "data/secret/1.files/x: this leads outside", "judge.yaml: this leads outside",
                   "data/secret/3.ans: this link cannot", "data/secret/self: this link cannot",
                   "data/secret/up: this link leads back"});
}

TEST_F(Links, ThatLoopThroughEachOtherAreRefused) {
  link("data/secret/a/x", "../b");
  link("data/secret/b/y", "../a");
  expect_mistakes(
      {"data/secret/a/x/y: this link leads back", "data/secret/b/y/x: this link leads back"});
}

TEST_F(TestData, RefusesAFifoWithoutOpeningIt) {
  add_tests({"secret/1"});
  ASSERT_EQ(mkfifo((root / "data/secret/1.yaml").c_str(), 0600), 0);
  expect_mistakes({"data/secret/1.yaml: this is a pipe"});
}

TEST_F(Groups, ScoreByTheirOwnRules) {
  describe("type: scoring");
  add_tests({"sample/1", "secret/a/1", "secret/a-b/1", "secret/a-b/2", "secret/c/1", "secret/c/2"});
  write("data/secret/a/test_group.yaml", "max_score: 20");
  write("data/secret/a-b/test_group.yaml",
        "max_score: 30\nscore_aggregation: sum\nrequire_pass: secret/a");
  write("data/secret/c/test_group.yaml", "max_score: 50\nscore_aggregation: min");
  const Problem problem = read();
  ASSERT_EQ(problem.tests.size(), 6);
  EXPECT_EQ(problem.tests[0].worth.kind, Worth::Kind::ignored);
  EXPECT_EQ(problem.tests[1].worth.kind, Worth::Kind::pass_fail);
  EXPECT_EQ(problem.tests[2].worth.max_score, 15);
  EXPECT_EQ(problem.tests[4].worth.max_score, 50);

  const double without_each[] = {100, 50, 85, 85, 50, 50};
  for (std::size_t failed = 0; failed < 6; ++failed) {
    SubmissionResult result{.tests = std::vector(6, TestResult{.verdict = Verdict::ac})};
    result.tests[failed].verdict = Verdict::wa;
    fold_results(problem, Credit::partial, result);
    EXPECT_EQ(result.score, without_each[failed]) << failed;
  }
}

TEST_F(Groups, AreNotNeededForScoring) {
  describe("type: scoring");
  add_tests({"sample/1", "secret/1", "secret/2"});
  EXPECT_THAT(read().tests.at(1).worth, FieldsAre(Worth::Kind::scored, 50));
}

TEST_F(Groups, DoNotMixWithLooseTestsOrScoreAPassFailProblem) {
  add_tests({"secret/1", "secret/plain/1"});
  write("data/secret/empty/test_group.yaml", "max_score: 5");
  expect_mistakes({"data/secret/1.in: this must be in a group", "data/secret/plain: this needs",
                   "data/secret/empty: there are no tests",
                   "data/secret/empty/test_group.yaml:1: 'max_score' needs 'type: scoring'"});
}

TEST_F(Groups, HaveTheirRulesChecked) {
  describe("type: scoring");
  add_tests({"secret/a/1", "secret/b/1"});
  write("data/sample/test_group.yaml", "max_score: 1");
  write("data/secret/a/test_group.yaml", "score_aggregation: sum\nrequire_pass: secret/b");
  write("data/secret/b/test_group.yaml", "require_pass: [sample, secret/a]");
  expect_mistakes({"data/sample/test_group.yaml:1: 'max_score' is not allowed",
                   "data/secret/a/test_group.yaml: this group needs a number",
                   "data/secret/a/test_group.yaml:2: 'secret/b' is not a group before",
                   "data/secret/b/test_group.yaml: a pass-fail group needs a number",
                   "data/secret/b/test_group.yaml:1: 'secret/a' must have pass-fail"});
}

TEST_F(Groups, ShouldAddUpToTheMaximum) {
  describe("type: scoring");
  add_tests({"secret/a/1"});
  write("data/secret/a/test_group.yaml", "max_score: 90");
  expect_mistakes({"data/secret: warning: its groups are worth 90, but its 'max_score' is 100"});
}

TEST_F(Groups, NeedACheckerToBeUnbounded) {
  describe("type: scoring");
  add_tests({"secret/1"});
  write("data/secret/test_group.yaml", "max_score: unbounded");
  expect_mistakes({"data/secret/test_group.yaml:1: an unbounded score needs an output_validator"});
  write("output_validator/check.py");
  EXPECT_EQ(max_score(read()), unbounded);
}

}  // namespace
}  // namespace judge
