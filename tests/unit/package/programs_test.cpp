#include "base/error.hpp"
#include "fixture.hpp"
#include "package/icpc/constants.hpp"
#include "package/icpc/glob.hpp"

namespace judge {
namespace {

using namespace package;

using enum Verdict;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Examples = test::SmallPackageTest;

class LoadProgram : public test::SmallPackageTest {
 protected:
  Source load(const std::string& name) const {
    const Problem problem = read();
    return load_program(problem, {.name = name, .path = problem.root / name});
  }
  void expect_refusal(const std::string& name, const char* reason) const {
    EXPECT_THAT([&] { load(name); }, ThrowsMessage<InputError>(HasSubstr(reason)));
  }
};

TEST_F(LoadProgram, ReadsAFileOrASortedFolder) {
  write("tool/z.cpp", "z");
  write("tool/lib/a.hpp", "a");
  write("tool/._z.cpp");
  EXPECT_THAT(load("tool").files, ElementsAre(FieldsAre("lib/a.hpp", "a", false, ""),
                                              FieldsAre("z.cpp", "z", false, "")));
  EXPECT_THAT(load("tool/z.cpp").files, ElementsAre(FieldsAre("z.cpp", "z", false, "")));
  EXPECT_EQ(load("tool/z.cpp").name, "z.cpp");
}

TEST_F(LoadProgram, SubstitutesEachDefinedConstantOnce) {
  describe("constants: {n: 010, k: {value: '{{n}}', tex: K}}");
  write("a.cpp", "{{n}} {{{n.value}}} {{k}} {{k.tex}} {{1, 2}} {{m}} {{ n }} {{n");
  EXPECT_EQ(load("a.cpp").files.at(0).bytes, "010 {010} {{n}} K {{1, 2}} {{m}} {{ n }} {{n");
  EXPECT_THROW(substitute("{{a}}{{a}}", {{"a", "123456"}}, {11}), InputError);
}

TEST_F(LoadProgram, RefusesWhatIsMissingOutsideOrPastItsBounds) {
  expect_refusal("gone", "does not exist");
  write("empty/.gitkeep");
  expect_refusal("empty", "holds no files");
  link("leaky/a.hpp", scratch.write("outside", ""));
  expect_refusal("leaky", "leaky/a.hpp: this leads outside");
  write(join(Strings(19, "deep"), "/"));
  expect_refusal("deep", "more than 16 deep");
  for (std::size_t i = 0; i <= max_program_files; ++i) write("many/" + std::to_string(i));
  expect_refusal("many", "more than 1000 files");
  write("huge");
  fs::resize_file(root / "huge", max_program_size.count + 1);
  expect_refusal("huge", "limit of 64 MiB");
}

TEST(Glob, MatchesWithinANameAndExpandsBraces) {
  EXPECT_TRUE(Glob("*/a.{py,c{,pp}}").matches("accepted/a.cpp"));
  EXPECT_TRUE(Glob("*/a.{py,c{,pp}}").matches("accepted/a.c"));
  EXPECT_FALSE(Glob("*.py").covers("accepted/a.py"));
  EXPECT_TRUE(Glob("secret/*-easy").covers("secret/1-easy/7"));
  EXPECT_FALSE(Glob("secret/a").covers("secret/ab/7"));
  EXPECT_FALSE(Glob("secret").matches("secret/a"));
}

TEST(Glob, RefusesWhatTheFormatLacksAndVastExpansions) {
  for (const char* pattern : {"**/a", "[ab]", "a?", "{a", "a}"}) {
    EXPECT_THROW(Glob{pattern}, InputError) << pattern;
  }
  EXPECT_THROW(Glob(join(Strings(40, "{a,b}"), "")), InputError);
}

TEST_F(Examples, GetTheExpectationOfTheirFolder) {
  write("submissions/accepted/a/Main.java");
  write("submissions/brute_force/b.py");
  write("submissions/time_limit_exceeded/c.py");
  const std::vector<JurySolution> solutions = read().authoring.solutions;
  ASSERT_EQ(solutions.size(), 3);
  EXPECT_EQ(solutions[0].program.name, "submissions/accepted/a");
  EXPECT_THAT(solutions[0].expectations.at(0).permitted, ElementsAre(ac));
  EXPECT_TRUE(solutions[0].expectations.at(0).is_below_time_limit);
  EXPECT_FALSE(solutions[1].expectations.at(0).is_above_time_limit);
  EXPECT_TRUE(solutions[2].expectations.at(0).is_above_time_limit);
}

TEST_F(Examples, HaveADefaultReplacedByItsNameAndAddedToByAPattern) {
  write("submissions/wrong_answer/a.py");
  write("submissions/submissions.yaml",
        "wrong_answer: {permitted: [AC, WA, RTE], use_for_time_limit: false}\n"
        "wrong_answer/*: {message: short}\n'*/a.py': {language: python3, authors: A}");
  const JurySolution solution = read().authoring.solutions.at(0);
  ASSERT_EQ(solution.expectations.size(), 2);
  EXPECT_THAT(solution.expectations[0].permitted, ElementsAre(ac, wa, rte));
  EXPECT_THAT(solution.expectations[0].required, ElementsAre(wa));
  EXPECT_FALSE(solution.expectations[0].is_below_time_limit);
  EXPECT_EQ(solution.expectations[1].message, "short");
  EXPECT_EQ(solution.program.language, "python3");
}

TEST_F(Examples, MayHaveRulesForSomeTests) {
  describe("type: scoring");
  add_tests({"sample/1", "secret/2-hard"});
  write("submissions/partial/a.py");
  write("submissions/submissions.yaml",
        "partial:\n  secret/*-hard: {use_for_time_limit: upper}\n  secret: {score: [40, 60]}");
  const std::vector<Expectation> rules = read().authoring.solutions.at(0).expectations;
  ASSERT_EQ(rules.size(), 2);
  EXPECT_THAT(rules[0].tests, ElementsAre(2));
  EXPECT_THAT(rules[0].required, ElementsAre(tle));
  EXPECT_THAT(rules[1].groups, ElementsAre("secret"));
  EXPECT_THAT(rules[1].score, testing::Optional(FieldsAre(40, 60)));
}

TEST_F(Examples, HaveTheirRulesChecked) {
  write("submissions/accepted/a.py");
  write("submissions/submissions.yaml",
        "accepted/*:\n  permited: [AC]\n  required: [MLE]\n  score: 5\n  secret/9: {message: x}\n"
        "  secret: {permitted: [WA]}\na.py: {message: x}\n'**': {message: x}");
  const std::string at = "submissions/submissions.yaml:";
  expect_mistakes({at + "2: unknown key 'permited'; did you mean", at + "3: this must be one of AC",
                   at + "4: 'score' needs", at + "5: warning: 'secret/9' matches no test",
                   at + "6: warning: submissions/accepted/a.py cannot meet",
                   at + "7: warning: 'a.py' matches no submission", at + "8: a pattern may use"});
}

}  // namespace
}  // namespace judge
