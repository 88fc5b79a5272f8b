#include <fmt/core.h>

#include <random>

#include "fixture.hpp"
#include "model/score.hpp"
#include "support/packed.hpp"

namespace judge::test {
namespace {

using namespace package;

using testing::ElementsAre;

class Legacy : public PackageTest {
 protected:
  Legacy() {
    write("problem.yaml", "");
    add_tests({"secret/1"});
  }

  /// Two subtasks of 40 and 60 points, behind a sample that does not count.
  void add_subtasks() const {
    fs::remove_all(root / "data");
    add_tests({"sample/1", "secret/a/1", "secret/a/2", "secret/b/1"});
    write("problem.yaml", "type: scoring");
    write("data/testdata.yaml", "{on_reject: continue, range: 0 100, grader_flags: ignore_sample}");
    write("data/sample/testdata.yaml", "accept_score: 0");
    write("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted");
    write("data/secret/a/testdata.yaml", "{on_reject: break, accept_score: 40, grader_flags: min}");
    write("data/secret/b/testdata.yaml", "{on_reject: break, accept_score: 60, grader_flags: min}");
  }

  SubmissionResult fold(const std::vector<Verdict>& verdicts,
                        Credit credit = Credit::partial) const {
    const Problem problem = read();
    SubmissionResult result;
    for (const Verdict verdict : verdicts) {
      result.tests.push_back({problem.tests[result.tests.size()].name, verdict});
    }
    fold_results(problem, credit, result);
    return result;
  }
};

using enum Verdict;

TEST_F(Legacy, TakesItsTimeLimitFromDomjudgesFilesOrLeavesItToBeInferred) {
  EXPECT_TRUE(read().lacks_time_limit);
  EXPECT_EQ(read().authoring.time_margins.accepted, 5);
  write("domjudge-problem.ini", "name='Sum'\r\ntimelimit='2.5'\r\n");
  EXPECT_EQ(read().limits.time, Seconds(2.5));
  write(".timelimit", "3\n");
  EXPECT_EQ(read().limits.time, Seconds(3));
  EXPECT_FALSE(read().lacks_time_limit);
  write(".timelimit", "soon");
  expect_mistakes({".timelimit: the time limit must be a number"});
}

TEST_F(Legacy, AddsTheNearestGroupsFlagsToThoseOfTheProblem) {
  write("problem.yaml", "validator_flags: float_tolerance 0.5");
  add_tests({"secret/a/b/1", "secret/a/c/1"});
  write("data/secret/a/testdata.yaml", "output_validator_flags: case_sensitive");
  write("data/secret/a/c/testdata.yaml", "output_validator_flags: float_tolerance 2");
  const std::vector<TestCase> tests = read().tests;
  EXPECT_THAT(tests[1].checker_args, ElementsAre("float_tolerance", "0.5", "case_sensitive"));
  EXPECT_TRUE(tests[1].comparison.case_sensitive);
  EXPECT_FALSE(tests[2].comparison.case_sensitive);
  EXPECT_EQ(tests[2].comparison.absolute_tolerance, 2);
}

TEST_F(Legacy, UsesItsValidatorOnlyAsProblemYamlSays) {
  write("output_validators/v/v.cpp");
  expect_mistakes({"output_validators: warning: left out"});
  write("problem.yaml", "validation: custom");
  EXPECT_EQ(test::or_none(read().checker()).name, "output_validators/v");
  write("problem.yaml", "validation: custom interactive");
  EXPECT_FALSE(read().checker());
  EXPECT_EQ(test::or_none(read().interactor()).name, "output_validators/v");
  write("output_validators/w.py");
  expect_mistakes({"output_validators: several programs"});
  fs::remove_all(root / "output_validators");
  expect_mistakes({"output_validators: problem.yaml calls for an output validator"});
}

TEST_F(Legacy, IsNotMistakenForANewerPackageThatLacksItsVersion) {
  write("output_validator/v.cpp");
  write("data/secret/test_group.yaml");
  expect_mistakes({"output_validator: problem.yaml asks for the default",
                   "data/secret/test_group.yaml: this belongs to 2025-09"});
}

TEST_F(Legacy, WarnsOfAnUnknownKeyOnlyIfNoVerdictCanDependOnIt) {
  write("problem.yaml", "difficulty: 3\nlimts: {}\nlanguages: c\nlimits: {time_limt: 1}");
  expect_mistakes({"problem.yaml:1: warning: unknown key", "problem.yaml:2: unknown key",
                   "problem.yaml:3: unknown key", "problem.yaml:4: unknown key"});
  write("problem.yaml", "difficulty: 3");
  write("judge.yaml", "version: 1");
  expect_mistakes({"problem.yaml:1: unknown key"});
}

TEST_F(Legacy, RefusesByNameWhatItWouldScoreDifferently) {
  write("problem.yaml", "grading: {objective: min}");
  write("domjudge-problem.ini", "special_compare=float");
  write("data/testdata.yaml", "grader_flags: always_accept");
  write("data/secret/testdata.yaml", "grading: custom");
  write("include/c++/main.cpp");
  expect_mistakes({"problem.yaml:1: 'objective: min'", "domjudge-problem.ini:1: 'special_compare'",
                   "data/testdata.yaml:1: flags that accept", "include/c++: this must be",
                   "data/secret/testdata.yaml:1: 'grading: custom' needs"});
}

TEST_F(Legacy, AcceptsWithThePointsOfTheSubtasksThatPass) {
  add_subtasks();
  const SubmissionResult result = fold({wa, tle, ac, ac});
  EXPECT_EQ(result.verdict, ac);
  EXPECT_EQ(result.score, 60);
  EXPECT_EQ(result.max_score, 100);
  EXPECT_EQ(result.tests[2].verdict, skipped);
  EXPECT_EQ(fold({ac, ac, tle, wa}).verdict, tle);
  EXPECT_EQ(fold({ac, ac, ac, wa}, Credit::all_or_nothing).score, 0);
  EXPECT_EQ(fold({ac, ac, ac, ac}, Credit::all_or_nothing).score, 100);
}

TEST_F(Legacy, GivesNoGradeForAScoreOutsideItsRange) {
  add_subtasks();
  write("data/secret/b/testdata.yaml", "{accept_score: 60, range: 0 50}");
  EXPECT_EQ(fold({ac, ac, ac, ac}).verdict, je);
}

TEST_F(Legacy, GivesARejectedSubmissionTheWorstVerdictAndNoPoints) {
  add_tests({"secret/2", "secret/3"});
  write("problem.yaml", "type: scoring");
  write("data/testdata.yaml", "on_reject: continue");
  EXPECT_EQ(fold({ac, wa, rte}).verdict, rte);
  EXPECT_EQ(fold({ac, wa, rte}).score, 0);
  write("data/testdata.yaml",
        "{on_reject: continue, reject_score: -2, grader_flags: always_accept max avg}");
  EXPECT_EQ(fold({ac, wa, rte}).score, -1);
}

TEST_F(Legacy, ExpectsOfEachFolderWhatThatVersionDoes) {
  add_subtasks();
  write("submissions/partially_accepted/a.c");
  write("submissions/time_limit_exceeded/b.c");
  const std::vector<JurySolution> solutions = read().authoring.solutions;
  EXPECT_TRUE(solutions.at(0).expectations.at(0).is_partial);
  EXPECT_THAT(solutions.at(1).expectations.at(0).permitted, ElementsAre(ac, wa, tle));
}

TEST_F(Legacy, GradesAlikeWhetherOrNotTheTestsThatAreCutOffAreRun) {
  write("problem.yaml", "type: scoring");
  const Strings folders = {"sample", "secret", "secret/a", "secret/a/b", "secret/c"};
  const Strings flags = {"min", "max first_error", "avg always_accept", "accept_if_any_accepted"};
  for (const std::string& folder : folders) add_tests({folder + "/1", folder + "/b2"});
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random(seed);
    for (const std::string& folder : folders) {
      const char* policy = random() % 2 == 0 ? "break" : "continue";
      write("data/" + folder + "/testdata.yaml",
            fmt::format("{{on_reject: {}, grader_flags: {}}}", policy, flags[random() % 4]));
    }
    const Problem problem = read();
    const TestGroup tree = problem.scoring.value_or(TestGroup{});
    SubmissionResult all, few;
    for (std::size_t i = 0; i < problem.tests.size(); ++i) {
      all.tests.push_back({"", std::array{ac, ac, ac, ac, wa, tle}[random() % 6]});
      few.tests.push_back(is_cut_off(tree, few.tests, i) ? TestResult{} : all.tests.back());
    }
    fold_results(problem, Credit::partial, all);
    fold_results(problem, Credit::partial, few);
    ASSERT_LE(all.score.value_or(unbounded), all.max_score) << seed;
    ASSERT_EQ(std::pair(all.verdict, all.score), std::pair(few.verdict, few.score)) << seed;
  }
}

TEST_F(Legacy, ReportsAnyDamageToItsSettingsOrElseKeepsEveryTest) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    std::mt19937 random(seed);
    add_subtasks();
    const char* name =
        std::array{"problem.yaml", "data/testdata.yaml", "data/secret/a/testdata.yaml"}[seed % 3];
    std::string text = read_file(root / name);
    text[random() % text.size()] = std::string_view("[]{}:,-#&* \n0x\xff")[random() % 15];
    write(name, text);
    Diagnostics diagnostics;
    const Problem problem = read_package(root, diagnostics);
    ASSERT_TRUE(diagnostics.has_errors() || problem.tests.size() == 4) << text;
  }
}

using Draft = Legacy;

TEST_F(Draft, MayNestItsValidatorAndUseTheOlderNames) {
  write("problem.yaml",
        "{problem_format_version: 2023-07-draft, name: a, uuid: x, author: b, type: multi-pass,"
        " limits: {time_multiplier: 3, validation_passes: 4}}");
  write("output_validator/v/v.cpp");
  write("input_format_validators/i.py");
  write("data/testdata.yaml", "output_validator_args: a b");
  const Problem problem = read();
  EXPECT_EQ(test::or_none(problem.checker()).name, "output_validator/v");
  EXPECT_EQ(problem.passes(), 4);
  EXPECT_EQ(problem.authoring.time_margins.accepted, 3);
  EXPECT_EQ(problem.authoring.input_validators.size(), 1);
  EXPECT_THAT(problem.tests.at(0).checker_args, ElementsAre("a", "b"));
}

using Archive = PackageTest;

TEST_F(Archive, GivesItsStemAsTheNameAndIsUnpackedOnlyWhileTheProblemLives) {
  const std::vector<Packed> files = {
      {"x/problem.yaml"}, {"x/data/secret/1.in", "7"}, {"x/data/secret/1.ans"}, {"__MACOSX/._x"}};
  for (const fs::path& archive :
       {scratch.write("sum.kpp", zip_of(files)), scratch.write("sum.tar", tar_of(files))}) {
    root = archive;
    Problem problem = read();
    const fs::path input = problem.tests.at(0).input;
    EXPECT_EQ(problem.name, "sum");
    EXPECT_EQ(read_file(input), "7");
    problem = {};
    EXPECT_FALSE(fs::exists(input));
  }
}

}  // namespace
}  // namespace judge::test
