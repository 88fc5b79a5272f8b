#include <gmock/gmock.h>

#include "base/error.hpp"
#include "marking/changes.hpp"
#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class Mark : public testing::Test, protected Classroom {
 protected:
  Mark() {
    pots().due = parse_time("2026-10-05T23:59+02:00");
    record.assignment.late = {10, 3};
    record.intake.submitters = {{"s01", "Student A", {downloaded("s01", 100)}}};
  }

  AssignedProblem& pots() { return record.assignment.problems[0]; }
  HandIn& hand_in() { return record.intake.submitters[0].work[0]; }
  std::optional<double>& score() { return submissions[0].judgement->score; }
  HandIn shown() const { return student(record.intake.submitters[0].id).work[0]; }
  std::string marked() const { return grade_text(shown().grade()); }

  void decide(Decision wish) {
    wish.student = "s01";
    wish.problem = "pots";
    Classroom::decide(wish);
  }
};

TEST_F(Mark, WordsTheStepsToAGrade) {
  EXPECT_EQ(marked(), "40 of 40");
  hand_in().submitted = parse_time("2026-10-06 09:00");
  EXPECT_EQ(marked(), "36 of 40: tests 100%, 1 day late −4");
  decide({.add = 2});
  EXPECT_EQ(marked(), "38 of 40: tests 100%, 1 day late −4, added by the teacher +2");
  hand_in().submitted = parse_time("2026-10-09 00:00");
  EXPECT_THAT(marked(), HasSubstr("2 of 40: tests 100%, 4 days late (over the limit of 3) −40"));
}

TEST_F(Mark, RoundsPointsButNeverUpToFullMarks) {
  score() = 200.0 / 3;
  EXPECT_EQ(shown().grade().points, 26.67);
  score() = 99.999;
  EXPECT_EQ(marked(), "39.99 of 40");
  pots().points.reset();
  EXPECT_EQ(marked(), "99.999 of 100");
}

TEST_F(Mark, AsksHowLateOnlyIfThatCouldCostPoints) {
  hand_in().late = true;
  EXPECT_EQ(marked(), "not graded yet");
  EXPECT_THAT(shown().commands, ElementsAre("judge decide out s01 --days-late 1"));
  score() = 0;
  EXPECT_EQ(marked(), "0 of 40");
  score() = 50;
  record.assignment.late.reset();
  EXPECT_EQ(marked(), "20 of 40");
  EXPECT_TRUE(shown().grade().is_late);
  EXPECT_EQ(open_question(shown()), "");
}

TEST_F(Mark, AsksAboutATimeThatCannotBeRead) {
  hand_in().unread_time = "5/10/2026 10:00";
  EXPECT_EQ(marked(), "not graded yet");
  EXPECT_THAT(shown().question, HasSubstr("'5/10/2026 10:00'"));
  decide({.days_late = 0});
  EXPECT_EQ(marked(), "40 of 40");
}

TEST_F(Mark, HoldsTheSitesSpanAgainstAnExtension) {
  hand_in().late = true;
  hand_in().late_by = 50h;
  EXPECT_THAT(marked(), HasSubstr("3 days late"));
  decide({.due = parse_time("2026-10-07 23:59")});
  EXPECT_THAT(marked(), HasSubstr("1 day late"));
}

TEST_F(Mark, TakesTheSitesExtensionOnlyIfItIsLater) {
  hand_in().submitted = parse_time("2026-10-05 20:00");
  hand_in().extension = parse_time("2026-10-01 12:00");
  EXPECT_EQ(marked(), "40 of 40");
  hand_in().submitted = parse_time("2026-10-08 12:00");
  hand_in().extension = parse_time("2026-10-08 12:00");
  EXPECT_EQ(marked(), "40 of 40");
}

TEST_F(Mark, NoExtensionMakesADeadlineEarlier) {
  hand_in().submitted = parse_time("2026-10-05 20:00");
  const auto earlier = parse_time("2026-09-01 12:00");
  EXPECT_THAT([&] { decide({.due = earlier}); },
              ThrowsMessage<InputError>(HasSubstr("is before the deadline")));
  record.decisions = {{.student = "s01", .problem = "pots", .due = earlier}};
  EXPECT_EQ(marked(), "40 of 40");
  EXPECT_THAT(book().decisions().at(0).obstacle, HasSubstr("is before the deadline"));
  // Nor does one take back another that is longer.
  hand_in().submitted = parse_time("2026-10-08 10:00");
  record.assignment.extensions["s01"] = parse_time("2026-10-08 12:00").value();
  decide({.due = parse_time("2026-10-06 12:00")});
  EXPECT_EQ(marked(), "40 of 40");
}

TEST_F(Mark, AnExtensionGivesNoDeadlineToWorkThatHadNone) {
  pots().due.reset();
  hand_in().submitted = parse_time("2026-10-08 10:00");
  decide({.due = parse_time("2026-10-06 12:00")});
  EXPECT_FALSE(shown().grade().is_late);
  EXPECT_EQ(book().terms(0, 0).due(), std::nullopt);
}

TEST_F(Mark, DoesNotGuessTheZoneOfADeadline) {
  pots().due = parse_time("2026-10-05 23:59");
  hand_in().submitted = parse_time("2026-10-05 23:00 UTC");
  EXPECT_THAT([&] { marked(); }, ThrowsMessage<InputError>(HasSubstr("timezone:")));
}

TEST_F(Mark, AsksAboutADraft) {
  hand_in().is_draft = true;
  EXPECT_EQ(marked(), "not graded yet");
  EXPECT_EQ(shown().commands.at(0), "judge decide out s01 pots --accept-draft");
  decide({.accepts_draft = true});
  EXPECT_EQ(marked(), "40 of 40");
}

TEST_F(Mark, RaisesADecisionAgainWhenTheWorkChanges) {
  decide({.points = 10, .comment = "See me."});
  hand_in().source.name = "pots-1.c";
  EXPECT_EQ(marked(), "10 of 40: tests 100%, set to 10 by the teacher −30");
  hand_in().fingerprint = "second";
  EXPECT_EQ(marked(), "not graded yet");
  EXPECT_EQ(shown().comment, "See me.");
  EXPECT_EQ(book().decisions().at(0).obstacle, "their work has changed");
  EXPECT_THAT(shown().commands, ElementsAre("judge decide out s01 pots --points 10",
                                            "judge decide out s01 pots --clear"));
  // Neither a comment nor another decision revives the old points.
  decide({.comment = "Thanks."});
  EXPECT_EQ(marked(), "not graded yet");
  decide({.add = 1});
  EXPECT_EQ(marked(), "41 of 40: tests 100%, added by the teacher +1");
}

TEST_F(Mark, RaisesPointsThatTheProblemIsNoLongerWorth) {
  decide({.points = 30});
  pots().points = 20;
  EXPECT_EQ(marked(), "not graded yet");
  EXPECT_THAT(shown().question, HasSubstr("worth only 20"));
}

TEST_F(Mark, QuotesWhatAStudentNamedInACommand) {
  record.intake.submitters[0].id = "-x";
  hand_in() = {.result = {.problem = "pots", .verdict = Verdict::attention},
               .candidates = {{"$(id)'.c", {{"a.c", "a"}}}, {"-b.c", {{"b.c", "b"}}}}};
  EXPECT_THAT(shown().commands, ElementsAre(R"(judge decide --use '$(id)'\''.c' -- out -x pots)",
                                            "judge decide --use=-b.c -- out -x pots"));
}

TEST_F(Mark, ListsAChangeOfStepsThatLeavesThePoints) {
  const PublishedGrades before{{{"s01", "pots"}, {Verdict::ac, 100, 40, marked()}}};
  EXPECT_TRUE(changes_since(before, {.students = {student("s01")}}).empty());
  hand_in().submitted = parse_time("2026-10-06 09:00");
  decide({.add = 4});
  EXPECT_THAT(changes_since(before, {.students = {student("s01")}}).at(0).grade_after,
              HasSubstr("1 day late"));
}

TEST_F(Mark, ListsADecisionAboutNobody) {
  record.decisions = {{.student = "s1", .excuses = true},
                      {.student = "s01", .problem = "x", .add = 1}};
  EXPECT_EQ(marked(), "40 of 40");
  EXPECT_THAT(book().decisions().at(0).obstacle, HasSubstr("no such student"));
  EXPECT_THAT(book().decisions().at(1).obstacle, HasSubstr("no such problem"));
}

}  // namespace
}  // namespace judge::marking
