#include "fixture.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using ProblemYaml = test::SmallPackageTest;
using JudgeYaml = test::SmallPackageTest;
using Package = test::SmallPackageTest;

TEST_F(Package, NeedsNoStatementValidatorOrSubmission) {
  const Problem problem = read();
  EXPECT_EQ(problem.name, "sum");
  EXPECT_EQ(problem.title, "Sum");
  EXPECT_EQ(problem.limits.time, Seconds(2));
  EXPECT_EQ(problem.rules.max_source_size, mib(1));
  EXPECT_FALSE(problem.checker() || problem.scoring || problem.authoring.reference);
}

TEST_F(Package, RecordsItsStatementsAndPrograms) {
  for (const char* name :
       {"statement/problem.en.md", "statement/problem.pt-BR.tex", "statement/a.png",
        "input_validators/range.py", "output_validator/check.cpp", "output_visualizer/draw.py"}) {
    write(name);
  }
  const Problem problem = read();
  EXPECT_THAT(problem.materials.statements, ElementsAre(testing::Key("en"), testing::Key("pt-BR")));
  EXPECT_EQ(problem.authoring.input_validators.at(0).name, "input_validators/range.py");
  EXPECT_EQ(test::or_none(problem.checker()).path, problem.root / "output_validator");
  EXPECT_EQ(problem.authoring.visualizer.value_or(Program{}).path,
            problem.root / "output_visualizer");
}

TEST_F(Package, RefusesByNameWhatItCannotJudge) {
  describe("type: submit-answer");
  write("static_validator/a.py");
  write("output_validators/a/a.py");
  write("data/secret/test_group.yaml", "static_validation_score: 5");
  expect_mistakes({"problem.yaml:5: submit-answer", "static_validator: static",
                   "output_validators: this is the legacy name",
                   "data/secret/test_group.yaml:1: static"});
}

TEST_F(Package, NeverFallsBackToTheDefaultComparisonForAnEmptyChecker) {
  write("output_validator/.gitkeep");
  expect_mistakes({"output_validator: this holds no program"});
}

TEST_F(Package, GetsOneMessageWhenItIsNoPackage) {
  write("problem.yaml", "a: [");
  expect_mistakes({"problem.yaml:1: cannot be read as YAML"});
  fs::remove(root / "problem.yaml");
  expect_mistakes({"problem.yaml: a package needs this file"});
  fs::remove_all(root);
  expect_mistakes({root.string() + ": No such file"});
}

TEST_F(ProblemYaml, IsReadInFullWithBomAndCrlf) {
  write("problem.yaml", "\xEF\xBB\xBF" + replace_all(R"(problem_format_version: 2025-09
name: {zh: 和, en: Sum}
uuid: x
version: 1.2
credits:
  authors: [A <a@a.example>, {name: B, orcid: 1}]
  translators: {zh: C}
source: [{name: Cup, url: u}, Camp]
license: cc by
embargo_until: 2028-02-29T10:00:00Z
keywords: [easy]
languages: [cpp, python3]
allow_file_writing: true
limits:
  time_limit: 0.3
  time_resolution: 0.1
  time_multipliers: {ac_to_time_limit: 3}
  memory: 064
  output: 2
  code: 10
  compilation_time: 5
  validation_memory: 7
)",
                                                     "\n", "\r\n"));
  const Problem problem = read();
  EXPECT_EQ(problem.title, "Sum");
  EXPECT_THAT(problem.limits, testing::FieldsAre(Seconds(0.3), mib(64), mib(2)));
  EXPECT_EQ(problem.rules.max_source_size, kib(10));
  EXPECT_EQ(problem.rules.compile_limits.time, Seconds(5));
  EXPECT_EQ(problem.jury.limits.memory, mib(7));
  EXPECT_EQ(problem.authoring.time_margins.accepted, 3);
  EXPECT_THAT(problem.languages, ElementsAre("cpp", "python3"));
  EXPECT_TRUE(problem.rules.allows_file_writing);
}

TEST_F(ProblemYaml, HasEveryMistakeReportedWithItsLine) {
  describe(
      "limts: 1\ntype: [scoring, pass-fail]\nlicense: mit\nembargo_until: 2027-02-29\n"
      "credits: {authors: {email: e}}\nconstants: {9x: 1, k: {tex: 1}}\nlanguages: []");
  expect_mistakes({"problem.yaml:5: unknown key 'limts'; did you mean 'limits'?",
                   "problem.yaml:6: a problem cannot be both", "problem.yaml:7: 'license' must",
                   "problem.yaml:8: 'embargo_until' must", "problem.yaml:9: 'name' is required",
                   "problem.yaml:10: the name '9x'", "problem.yaml:10: 'value' is required",
                   "problem.yaml:11: 'languages' must"});
}

TEST_F(ProblemYaml, OnlyWarnsOfWhatCannotChangeAGrade) {
  write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.5}");
  expect_mistakes({"problem.yaml: warning: the format requires 'name'",
                   "problem.yaml: warning: the format requires 'uuid'",
                   "problem.yaml:2: warning: 'time_limit' should be a multiple"});
}

TEST_F(ProblemYaml, OfAnUnknownVersionGetsOneMessage) {
  write("problem.yaml", "problem_format_version: 2031-01");
  expect_mistakes({"problem.yaml:1: format version '2031-01' is not supported"});
}

TEST_F(ProblemYaml, LeavesATimeLimitToBeInferredUnlessTheCallerGivesOne) {
  write("problem.yaml", "problem_format_version: 2025-09\nname: a\nuuid: x");
  EXPECT_TRUE(read().lacks_time_limit);
  EXPECT_EQ(read({.time_limit = Seconds(3)}).limits.time, Seconds(3));
}

TEST_F(JudgeYaml, NamesTheReferenceAndIncludeFolders) {
  write("rules/solve.cpp");
  write("judge.yaml",
        "version: 1\nreference: {program: ./rules/solve.cpp, modes: [list]}\ninclude: [rules/]");
  const Problem problem = read();
  const Reference reference = problem.authoring.reference.value_or(Reference{});
  EXPECT_EQ(reference.program.name, "rules/solve.cpp");
  EXPECT_THAT(reference.modes, ElementsAre("list"));
  EXPECT_EQ(problem.jury.include_folders.at(0).name, "rules");
}

TEST_F(JudgeYaml, IsStrict) {
  write("judge.yaml",
        "reference: {program: gone.cpp, modes: [all]}\ninclude: [../x, problem.yaml]\nx: 1");
  expect_mistakes({"judge.yaml: 'version' is required",
                   "judge.yaml:1: the package has no 'gone.cpp'",
                   "judge.yaml:1: this must be one of count, list", "judge.yaml:2: '../x' must be",
                   "judge.yaml:2: 'problem.yaml' must be a folder", "judge.yaml:3: unknown key"});
}

TEST_F(JudgeYaml, OfANewerVersionGetsOneMessage) {
  write("judge.yaml", "version: 2\nnovelty: 1");
  expect_mistakes({"judge.yaml:1: version 2 needs a newer judge"});
}

}  // namespace
}  // namespace judge
