#include "e2e/steps.hpp"

namespace judge::test {
namespace {

using Verify = Steps;
using VerifyInputs = Steps;
using VerifyAnswers = Steps;

Strings bundled_names() {
  Strings names;
  for (const fs::path& folder : list_folder(JUDGE_CHECKOUT "/problems")) {
    names.push_back(folder.filename());
  }
  return names;
}

class VerifyBundled : public testing::TestWithParam<std::string> {};

TEST_P(VerifyBundled, IsSound) { EXPECT_TRUE(ends(judge({"verify", GetParam()}), 0, "is sound")); }

INSTANTIATE_TEST_SUITE_P(Problems, VerifyBundled, testing::ValuesIn(bundled_names()),
                         [](const auto& each) { return replace_all(each.param, "-", "_"); });

TEST_F(Verify, SaysWhatItProvedOfASoundPackage) {
  const Outcome outcome = verify();
  EXPECT_TRUE(ends(outcome, 0, "steps is sound"));
  EXPECT_THAT(outcome.out, HasSubstr("ok  the checker accepts other optimal answers: 2 tried"));
  EXPECT_THAT(outcome.out, HasSubstr("ok  the checker rejects near misses: 5 tried"));
}

TEST_F(Verify, ReportsEveryMissingPartAndWarningAtOnce) {
  for (const char* part : {"statement", "input_validators", "submissions/accepted"}) remove(part);
  write("data/secrets/1.in", "1\n");
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 4, "data/secrets: left out"));
  for (const char* part : {"no statement", "no input validator", "no accepted submission"}) {
    EXPECT_THAT(outcome.out, HasSubstr(part));
  }
}

TEST_F(Verify, APackageThatCannotBeReadIsBadInput) {
  write("problem.yaml", "[");
  EXPECT_TRUE(ends(verify(), 2, "problem.yaml"));
}

TEST_F(Verify, ACacheThatCannotBeWrittenIsTheHostsFault) {
  EXPECT_TRUE(ends(verify({}, {.environment = {"XDG_CACHE_HOME=/dev/null"}}), 3, "judge error"));
}

TEST_F(Verify, AProgramThatDoesNotBuildIsAFindingAndTheRestGoesOn) {
  write("output_validator/checker.c", "no C\n");
  write_test("secret/zero", "0", "1");
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 2, "output_validator: it does not build"));
  EXPECT_THAT(outcome.out, HasSubstr("they need the checker"));
}

TEST_F(VerifyInputs, NamesAnInvalidInputWithTheValidatorsReason) {
  write_test("secret/padded", "3 ", "12");
  EXPECT_TRUE(finds(verify(), 1,
                    "data/secret/padded.in: this input is invalid: input_validators/validator.c: "
                    "wanted a line with one digit"));
}

TEST_F(VerifyInputs, FindsADuplicate) {
  write_test("secret/again", "4", "22");
  EXPECT_TRUE(finds(verify(), 1, "secret/again.in: this input is a duplicate of sample/even"));
}

TEST_F(VerifyInputs, GroupsMayShareATestButNotRepeatIt) {
  append("problem.yaml", "type: scoring\n");
  remove("data/secret");
  for (const std::string group : {"secret/large", "secret/small"}) {
    write("data/" + group + "/test_group.yaml", "max_score: 50\n");
    write_test(group + "/even", "4", "22");
    write_test(group + "/tie", "5", "122");
  }
  EXPECT_TRUE(ends(verify(), 0));
  write_test("secret/small/twice", "5", "122");
  EXPECT_TRUE(finds(verify(), 1, "duplicate of secret/small/tie"));
}

TEST_F(VerifyInputs, AnInvalidInputMustBeRejectedAsItIsSaved) {
  write("data/invalid_input/crlf.in", "3\r\n");
  write("data/invalid_input/fine.in", "3\n");
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 1, "data/invalid_input/fine.in: every validator accepts"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("crlf")));
}

TEST_F(VerifyInputs, BlamesAValidatorThatStopsReadingEarly) {
  write("input_validators/validator.c",
        replace_all(read("input_validators/validator.c"), " && getchar() == EOF", ""));
  EXPECT_TRUE(finds(verify(), 1, "sample/even with a last line of binary junk; with junk after"));
}

TEST_F(VerifyInputs, AValidatorInAnUnknownLanguageIsNotTried) {
  write("input_validators/grammar.ctd", "INT(1, 9) NEWLINE\n");
  EXPECT_TRUE(ends(verify(), 0, "not tried  input_validators/grammar.ctd: its language"));
}

TEST_F(VerifyInputs, DataWithoutATieIsBlamedWithAnInputThatHasOne) {
  write_test("secret/tie", "2", "2");
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 1, "no test has a second optimal answer"));
  EXPECT_THAT(outcome.out, testing::ContainsRegex("Input:\n +[3579]\n"));
}

TEST_F(VerifyInputs, DataWithoutATieIsSoundWhenNoValidInputHasOne) {
  write("input_validators/validator.c",
        replace_all(read("input_validators/validator.c"), "'9'", "'2'"));
  remove("data/sample");
  write_test("secret/tie", "2", "2");
  EXPECT_TRUE(ends(verify(), 0, "not tried  a test with a second optimal answer"));
}

TEST_F(VerifyAnswers, TheCheckerMustAcceptTheJurysAnswer) {
  write_test("secret/tie", "5", "222");
  EXPECT_TRUE(finds(verify(), 1, "data/secret/tie.ans: the checker does not accept"));
}

TEST_F(VerifyAnswers, AnAnswerLongerThanTheReferencesIsFoundThoughTheCheckerTakesBoth) {
  write_test("secret/tie", "5", "1112");
  EXPECT_TRUE(finds(verify(), 1, "data/secret/tie.ans: this answer disagrees with the reference"));
}

TEST_F(VerifyAnswers, AnotherOptimalAnswerAgreesWithTheReference) {
  write_test("secret/tie", "5", "221");
  EXPECT_TRUE(ends(verify(), 0, "agrees with the reference"));
}

TEST_F(VerifyAnswers, ACrashingReferenceIsOneFinding) {
  write("generators/reference.c", "int main(void) { return 7; }\n");
  EXPECT_TRUE(finds(verify(), 1, "generators/reference.c: on sample/even, the reference failed"));
}

TEST_F(VerifyAnswers, KnownOutputsMustGetTheirVerdicts) {
  for (const std::string folder : {"valid_output", "invalid_output"}) {
    write_test(folder + "/right", "3", "12");
    write("data/" + folder + "/right.out", "21\n");
    write_test(folder + "/long", "3", "12");
    write("data/" + folder + "/long.out", "111\n");
  }
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 2, "data/valid_output/long.out: this valid output is rejected"));
  EXPECT_THAT(outcome.out, HasSubstr("data/invalid_output/right.out: this invalid output is"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("Likewise")));
}

class VerifyChecker : public Steps {
 protected:
  void plant(const std::string& fault) const {
    write("output_validator/checker.c", read("faulty_checkers/" + fault + ".c"));
    remove("submissions/wrong_answer");
  }
};

TEST_F(VerifyChecker, CatchesOneThatOnlyComparesLengths) {
  plant("only_lengths");
  const Outcome outcome = verify();
  EXPECT_TRUE(ends(outcome, 1, "the checker accepts a near miss (a step changed) on sample/even"));
  EXPECT_THAT(outcome.out, HasSubstr("Output:\n    12\n"));
  EXPECT_THAT(outcome.out, HasSubstr("Likewise: secret/one, secret/tie\n"));
}

TEST_F(VerifyChecker, CatchesOneThatOnlyComparesWithTheJurysText) {
  plant("only_jury_text");
  EXPECT_TRUE(finds(verify(), 1, "the checker rejects another optimal answer on secret/tie"));
}

TEST_F(VerifyChecker, CatchesOneThatIgnoresOptimality) {
  plant("ignores_optimality");
  EXPECT_TRUE(finds(verify(), 1, "the checker accepts a near miss (a legal detour)"));
}

TEST_F(VerifyChecker, CatchesOneThatCrashesOnEmptyOutput) {
  plant("crashes_on_empty");
  EXPECT_TRUE(finds(verify(), 1, "the checker fails on an empty output on sample/even"));
}

TEST_F(VerifyChecker, ItsCrashOnASubmissionIsAFindingAndNoJudgeError) {
  plant("crashes_on_empty");
  write("submissions/wrong_answer/silent.c", "int main(void) {}\n");
  EXPECT_TRUE(finds(verify(), 2, "silent.c: it gets no verdict"));
}

TEST_F(VerifyChecker, WithoutAReferenceItTriesJunkAndSaysWhatItDidNotTry) {
  plant("ignores_the_rest");
  write("judge.yaml", "version: 1\ninclude: [rules]\n");
  const Outcome outcome = verify();
  EXPECT_TRUE(finds(outcome, 1, "the checker accepts an answer followed by junk"));
  EXPECT_THAT(outcome.out, HasSubstr("not tried  the checker on near misses"));
  EXPECT_THAT(outcome.out, HasSubstr("not tried  the checker on other optimal answers"));
}

TEST_F(VerifyChecker, AProblemWithTiesNeedsOne) {
  remove("output_validator");
  EXPECT_TRUE(finds(verify(), 1, "the default comparison rejects another optimal answer"));
}

class VerifyExamples : public Steps {
 protected:
  /// A right solution that first uses that much CPU time on secret/tie.
  void add_slow(const std::string& name, double seconds) const {
    const std::string wait =
        fmt::format("while (stairs == 5 && clock() < {} * CLOCKS_PER_SEC) {{}}\nprintf", seconds);
    write("submissions/" + name,
          "#include <time.h>\n" +
              replace_all(read("submissions/accepted/single_first.c"), "printf", wait));
  }
};

TEST_F(VerifyExamples, EachMustGetTheVerdictOfItsFolder) {
  write("submissions/accepted/bad.c", read("submissions/wrong_answer/only_pairs.c"));
  write("submissions/wrong_answer/good.c", read("submissions/accepted/single_first.c"));
  write("submissions/accepted/broken.c", "no C\n");
  const Outcome outcome = verify();
  EXPECT_TRUE(
      finds(outcome, 3, "bad.c: WA on secret/one, but submissions/accepted permits only AC"));
  EXPECT_THAT(outcome.out, HasSubstr("good.c: no test gives WA"));
  EXPECT_THAT(outcome.out, HasSubstr("broken.c: it does not build"));
}

TEST_F(VerifyExamples, EachMustGetItsScore) {
  append("problem.yaml", "type: scoring\n");
  write("submissions/submissions.yaml", "wrong_answer/only_pairs.c:\n  score: [40, 60]\n");
  EXPECT_TRUE(
      finds(verify(), 1, "it scores 0, but submissions/submissions.yaml:1 requires 40 to 60"));
}

TEST_F(VerifyExamples, OneInALanguageThatIsNotInstalledIsNotTried) {
  const Scratch scratch;
  const fs::path table = scratch.write(
      "languages.yaml", "version: 1\nlanguages: {python3: {run: [no-such-python]}}\n");
  write("submissions/accepted/other.py", "print(0)\n");
  EXPECT_TRUE(ends(verify({"--languages", table}), 0, "not tried  submissions/accepted/other.py"));
}

TEST_F(VerifyExamples, AnAcceptedOneMustBeWellWithinTheLimit) {
  append("problem.yaml", "  time_multipliers: {ac_to_time_limit: 10}\n");
  add_slow("accepted/slow.c", 0.15);
  EXPECT_TRUE(finds(verify(), 1, "accepted/slow.c: the time limit is too close"));
}

TEST_F(VerifyExamples, ASlowOneMustBeWellPastTheLimitEvenWhereRunsAreStoppedSooner) {
  append("problem.yaml", "  time_multipliers: {time_limit_to_tle: 4}\n");
  add_slow("time_limit_exceeded/endless.c", 1000);
  add_slow("time_limit_exceeded/close.c", 0.4);
  EXPECT_TRUE(finds(verify({"--time-limit", "0.2"}), 1, "close.c: the time limit is too close"));
}

}  // namespace
}  // namespace judge::test
