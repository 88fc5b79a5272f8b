#include "report/difference.hpp"

#include <gmock/gmock.h>

namespace judge::test {
namespace {

/// The two marked tokens, as "5|6", or "none".
std::string differing(const std::string& output, const std::string& answer,
                      const report::AnswerRule& rule = {}, Verdict verdict = Verdict::wa) {
  const auto found = report::first_difference(verdict, {"", output, answer, ""}, rule);
  if (!found) return "none";
  if (!found->is_in_view) return "further on";
  return output.substr(found->output.begin, found->output.end - found->output.begin) + "|" +
         answer.substr(found->answer.begin, found->answer.end - found->answer.begin);
}

TEST(FirstDifference, PassesOverWhatTheComparisonForgives) {
  EXPECT_EQ(differing("yes  1.001\n5", "YES\n1.0 6"), "1.001|1.0");
  EXPECT_EQ(differing("yes  1.001\n5", "YES\n1.0 6", {.comparison = {.absolute_tolerance = 0.01}}),
            "5|6");
  EXPECT_EQ(differing("yes 5", "YES 6", {.comparison = {.case_sensitive = true}}), "yes|YES");
  EXPECT_EQ(differing("1  2", "1 2", {.comparison = {.space_change_sensitive = true}}), " |2");
}

TEST(FirstDifference, IsEmptyOnTheSideThatHasEnded) {
  EXPECT_EQ(differing("1\n", "1\n2\n"), "|2");
  EXPECT_EQ(differing("1 2", "1"), "2|");
}

TEST(FirstDifference, IsNeverThePlaceWhereATextWasCut) {
  EXPECT_EQ(differing("1 23…", "1 2345 6"), "further on");
  EXPECT_EQ(differing("1 2 3", "1\n…"), "further on");
  EXPECT_EQ(differing("1 99…", "1 2345"), "99…|2345");
}

TEST(FirstDifference, IsNoneWhereTheOutputWasNotWhatFailed) {
  EXPECT_EQ(differing("1", "2", {}, Verdict::tle), "none");
  EXPECT_EQ(differing("1", "2", report::answer_rule_of({.task = InteractiveTask()})), "none");
}

TEST(FirstDifference, SaysThatACheckerMayAcceptOtherAnswers) {
  const auto found =
      report::first_difference(Verdict::wa, {"", "1\nFill", "1\nFILL", ""},
                               report::answer_rule_of({.task = BatchTask{Program()}}));
  EXPECT_EQ(found.value().remark,
            "They first differ on line 2 of the output. Other answers may be right too.");
}

}  // namespace
}  // namespace judge::test
