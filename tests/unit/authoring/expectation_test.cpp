#include <gmock/gmock.h>

#include "authoring/verify/context.hpp"

namespace judge {
namespace {

using namespace authoring;

using enum Verdict;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Strings faults(const Expectation& expectation) {
  const SubmissionResult result{
      .score = 30,
      .tests = {{"a", ac}, {"b", mle}, {"c", ole, "too long"}, {"d", skipped}},
      .groups = {{"secret/small", ac, 30, 30}, {"secret/large", mle, 0, 70}}};
  Strings messages;
  for (const Finding& finding : unmet_expectations({.expectations = {expectation}}, result)) {
    messages.push_back(finding.message);
  }
  return messages;
}

TEST(Expectation, TooMuchMemoryIsARunTimeErrorAndTooMuchOutputAWrongAnswer) {
  EXPECT_THAT(faults({.tests = {1}, .permitted = {rte}, .required = {rte}}), IsEmpty());
  EXPECT_THAT(faults({.tests = {2}, .permitted = {wa}, .required = {wa}}), IsEmpty());
}

TEST(Expectation, ASkippedTestNeitherBreaksARuleNorMeetsOne) {
  EXPECT_THAT(faults({.tests = {0, 3}, .permitted = {ac}}), IsEmpty());
  EXPECT_THAT(faults({.tests = {3}, .required = {wa}}), ElementsAre(HasSubstr("no test gives WA")));
}

TEST(Expectation, AMessageMustComeFromATestInScope) {
  EXPECT_THAT(faults({.tests = {1, 2}, .message = "long"}), IsEmpty());
  EXPECT_THAT(faults({.tests = {0, 1}, .message = "long"}), ElementsAre(HasSubstr("'long'")));
}

TEST(Expectation, AScopedScoreHoldsForEachOfItsGroupsAndNotForTheTotal) {
  EXPECT_THAT(faults({.scope = "secret/*",
                      .score = ScoreRange{0, 0},
                      .groups = {"secret/small", "secret/large"}}),
              ElementsAre(HasSubstr("scores 30 on secret/small")));
}

}  // namespace
}  // namespace judge
