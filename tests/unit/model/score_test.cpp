#include "model/score.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"

namespace judge {
namespace {

using enum Verdict;
using testing::HasSubstr;
using testing::ThrowsMessage;

Problem pass_fail(std::size_t tests, Worth worth = {}) {
  Problem problem;
  for (std::size_t i = 0; i < tests; ++i) {
    problem.tests.push_back({.name = "t" + std::to_string(i), .worth = worth});
  }
  return problem;
}

Problem one_group(std::size_t tests, Aggregation aggregation, double most) {
  const double shares = aggregation == Aggregation::sum ? tests : 1;
  Problem problem = pass_fail(tests, {Worth::Kind::scored, most / shares});
  problem.scoring = TestGroup{"secret", 0, tests, aggregation, most};
  return problem;
}

/// A sample, then three groups of two tests. Each group requires the one before it.
Problem chain(double most = 100) {
  Problem problem = pass_fail(7);
  const TestGroup secret{"secret",
                         1,
                         7,
                         Aggregation::sum,
                         most,
                         {},
                         {{"a", 1, 3, Aggregation::pass_fail, 20},
                          {"b", 3, 5, Aggregation::pass_fail, 30, {"a"}},
                          {"c", 5, 7, Aggregation::pass_fail, 50, {"b"}}}};
  problem.scoring = TestGroup{"", 0, 7, Aggregation::sum, most, {}, {{"sample", 0, 1}, secret}};
  return problem;
}

SubmissionResult folded(const Problem& problem, const std::vector<Verdict>& verdicts,
                        Credit credit = Credit::partial, const std::vector<double>& scores = {}) {
  SubmissionResult result;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    result.tests.push_back({.name = problem.tests[i].name, .verdict = verdicts[i]});
    if (i < scores.size()) result.tests[i].score = scores[i];
  }
  fold_results(problem, credit, result);
  return result;
}

TEST(Folding, GivesEqualSharesAndTheFirstFailure) {
  const SubmissionResult result = folded(pass_fail(4), {ac, tle, wa, ac});
  EXPECT_EQ(result.verdict, tle);
  EXPECT_EQ(result.score, 50);
  EXPECT_EQ(result.message, "t1: time limit exceeded");
}

TEST(Folding, GivesExactlyFullMarksForAnyNumberOfTests) {
  for (std::size_t count = 1; count < 200; ++count) {
    EXPECT_EQ(folded(pass_fail(count), std::vector(count, ac)).score, 100);
    EXPECT_EQ(folded(one_group(count, Aggregation::sum, 100), std::vector(count, ac)).score, 100);
  }
  const std::size_t many = 99'991;
  EXPECT_EQ(folded(one_group(many, Aggregation::sum, 100), std::vector(many, ac)).score, 100);
}

TEST(Folding, LeavesNoScoreAfterAJudgeErrorOrALostResult) {
  for (const auto& verdicts : {std::vector{wa, je}, {ac, skipped}, {wa, skipped}, {ac}}) {
    const SubmissionResult result = folded(pass_fail(2), verdicts);
    EXPECT_EQ(result.verdict, je);
    EXPECT_EQ(result.score, std::nullopt);
  }
}

TEST(AllOrNothing, IgnoresWhateverRanPastTheFirstFailure) {
  for (const Verdict late : {ac, je, tle, skipped}) {
    const SubmissionResult result = folded(pass_fail(3), {ac, wa, late}, Credit::all_or_nothing);
    EXPECT_EQ(result.verdict, wa);
    EXPECT_EQ(result.score, 0);
    EXPECT_EQ(result.tests[2].verdict, skipped);
  }
  EXPECT_EQ(folded(pass_fail(2), {je, skipped}, Credit::all_or_nothing).verdict, je);
}

TEST(AllOrNothing, NeedsEveryPoint) {
  const Problem problem = one_group(2, Aggregation::sum, 40);
  EXPECT_EQ(folded(problem, {ac, ac}, Credit::all_or_nothing).score, 40);
  EXPECT_EQ(folded(problem, {ac, ac}, Credit::all_or_nothing, {20, 19}).score, 0);
}

TEST(Scoring, TakesTheSumOrTheMinimum) {
  EXPECT_EQ(folded(one_group(4, Aggregation::sum, 100), {ac, ac, wa, ac}, {}, {5}).score, 55);
  EXPECT_EQ(folded(one_group(2, Aggregation::min, 100), {ac, ac}, {}, {70, 40}).score, 40);
  EXPECT_EQ(folded(one_group(2, Aggregation::min, 100), {ac, rte}, {}, {70, 40}).score, 0);
}

TEST(Scoring, MayBeUnbounded) {
  const Problem problem = one_group(2, Aggregation::sum, unbounded);
  const SubmissionResult result = folded(problem, {ac, ac}, {}, {1e6, 0.5});
  EXPECT_EQ(result.score, 1'000'000.5);
  EXPECT_EQ(result.max_score, unbounded);
  EXPECT_EQ(folded(problem, {ac, ac}, {}, {1e308, 1e308}).verdict, je);
}

TEST(Scoring, CountsNoSample) {
  const SubmissionResult result = folded(chain(), {wa, ac, ac, ac, ac, ac, ac});
  EXPECT_EQ(result.verdict, wa);
  EXPECT_EQ(result.score, 100);
}

TEST(Scoring, ListsEachGroupBeforeThoseInsideIt) {
  using testing::FieldsAre;
  EXPECT_THAT(folded(chain(), {ac, ac, ac, ac, wa, ac, ac}).groups,
              testing::ElementsAre(FieldsAre("sample", ac, 0, 0), FieldsAre("secret", wa, 20, 100),
                                   FieldsAre("a", ac, 20, 20), FieldsAre("b", wa, 0, 30),
                                   FieldsAre("c", skipped, 0, 50)));
}

TEST(Scoring, IsAJudgeErrorPastTheMaximum) {
  const SubmissionResult result = folded(chain(90), std::vector(7, ac));
  EXPECT_EQ(result.verdict, je);
  EXPECT_EQ(result.message, "secret scores 100, but its maximum is 90");
}

TEST(Prerequisites, SkipDependantsInTurnEvenIfTheyRan) {
  const SubmissionResult result = folded(chain(), {ac, ac, wa, ac, ac, je, ac});
  EXPECT_EQ(result.score, 0);
  EXPECT_EQ(result.tests[3].message, "needs every test of a to pass");
  EXPECT_EQ(result.tests[5].message, "needs every test of b to pass");
}

TEST(Prerequisites, IncludeThoseOfOuterGroups) {
  Problem problem = chain();
  if (problem.scoring) problem.scoring->groups[1].required = {"sample"};
  const auto named = [](const char* name) { return testing::Field(&TestGroup::name, name); };
  EXPECT_THAT(prerequisites(problem, 4), testing::ElementsAre(named("sample"), named("a")));
  EXPECT_THAT(prerequisites(problem, 0), testing::IsEmpty());
  EXPECT_THAT(prerequisites(pass_fail(2), 1), testing::IsEmpty());
}

TestCase worth(double most) { return {.worth = {Worth::Kind::scored, most}}; }

TEST(TestScore, ComesFromEitherFileOrIsTheMaximum) {
  EXPECT_EQ(test_score(worth(8), true, {}), 8);
  EXPECT_EQ(test_score(worth(8), false, {}), 0);
  EXPECT_EQ(test_score(worth(8), true, {.score = "2.5\r\n"}), 2.5);
  EXPECT_EQ(test_score(worth(100), true, {.multiplier = "0.07\n"}), 7);
  EXPECT_EQ(test_score(worth(unbounded), true, {.score = "1e9"}), 1e9);
  EXPECT_EQ(test_score({}, true, {}), std::nullopt);
  EXPECT_EQ(test_score({.worth = {Worth::Kind::ignored}}, true, {.score = "x"}), std::nullopt);
}

TEST(TestScore, IsTheCheckersPointsUnlessScoresAreIgnored) {
  EXPECT_EQ(test_score(worth(8), true, {.points = 2.5}), 2.5);
  EXPECT_EQ(test_score({.worth = {Worth::Kind::reported}}, true, {.points = -1}), -1);
  EXPECT_EQ(test_score({.worth = {Worth::Kind::ignored}}, true, {.points = 1}), std::nullopt);
}

TEST(TestScore, RefusesWhatACheckerMustNotDo) {
  const auto refuses = [](const TestCase& test, bool accepted, const ScoreFiles& files,
                          const char* reason) {
    EXPECT_THAT([&] { test_score(test, accepted, files); },
                ThrowsMessage<JudgeError>(HasSubstr(reason)));
  };
  refuses(worth(unbounded), true, {}, "no score.txt");
  refuses(worth(unbounded), true, {.multiplier = "1"}, "no maximum");
  refuses(worth(8), false, {.score = "0"}, "rejected");
  refuses(worth(8), true, {"1", "1"}, "as well as");
  refuses({}, true, {.score = "1"}, "only passes or fails");
  refuses(worth(8), true, {.score = "8.000001"}, "the maximum is 8");
  refuses(worth(8), true, {.multiplier = "1.5"}, "the maximum is 1");
  for (const char* junk : {"", "-1", "nan", "inf", "1 2", "0x1", "1e999"}) {
    refuses(worth(unbounded), true, {.score = junk}, "one number");
  }
}

TEST(SkipSettled, GoesOnAfterAWrongAnswerThatEarnsPoints) {
  SubmissionResult result;
  result.tests = {{.name = "t0", .verdict = wa, .score = 6}, {.name = "t1", .verdict = ac}};
  fold_results(one_group(2, Aggregation::min, 10), Credit::skip_settled, result);
  EXPECT_EQ(result.score, 6);
}

TEST(SkipSettled, ChangesNoScoreOrVerdictWhateverFails) {
  for (const Problem& problem :
       {chain(), one_group(7, Aggregation::min, 70), one_group(7, Aggregation::sum, 70)}) {
    for (unsigned failures = 0; failures < 128; ++failures) {
      SubmissionResult whole;
      for (unsigned i = 0; i < 7; ++i) {
        whole.tests.push_back({problem.tests[i].name, (failures >> i & 1) != 0 ? wa : ac});
      }
      SubmissionResult cut = whole;
      fold_results(problem, Credit::partial, whole);
      fold_results(problem, Credit::skip_settled, cut);
      EXPECT_EQ(std::tie(cut.score, cut.verdict), std::tie(whole.score, whole.verdict));
      if (failures == 1 && problem.scoring->aggregation == Aggregation::min) {
        EXPECT_EQ(std::ranges::count(cut.tests, skipped, &TestResult::verdict), 6);
      }
    }
  }
}

}  // namespace
}  // namespace judge
