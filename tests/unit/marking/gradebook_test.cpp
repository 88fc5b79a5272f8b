#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

using enum Verdict;
using std::nullopt;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Book : public testing::Test, protected Classroom {
 protected:
  Book() { enrol("ID,Name\ns01,Student A\ns02,Student B\ns03,Student C\n"); }

  Assignment& assignment = record.assignment;
};

TEST_F(Book, CountsTheBestAfterItsLatePenalty) {
  assignment.problems[0].due = parse_time("2026-10-05 12:00 UTC");
  assignment.late = {30};
  send("s01", wa, 80, at("2026-10-05 12:00"));
  send("s01", ac, 100, at("2026-10-05 12:01"));
  EXPECT_EQ(points("s01"), 32);
  decide({.student = "s01", .due = parse_time("2026-10-05 13:00")});
  EXPECT_EQ(points("s01"), 40);
}

TEST_F(Book, CountsTheLastThatBuilds) {
  assignment.counts_last = true;
  send("s01", ac, 100);
  send("s01", wa, 50);
  send("s01", ce);
  EXPECT_EQ(points("s01"), 20);
}

TEST_F(Book, LeavesAGradeOpenOnlyWhileWhatHasNoResultMightCount) {
  for (const Verdict open : {je, pending}) {
    submissions.clear();
    send("s01", wa, 50);
    send("s01", open);
    send("s02", ac, 100);
    send("s02", open);
    send("s03", open);
    send("s03", wa, 50);
    const auto all = [&] { return std::vector{points("s01"), points("s02"), points("s03")}; };
    assignment.counts_last = false;
    EXPECT_THAT(all(), ElementsAre(nullopt, 40, nullopt));
    assignment.counts_last = true;
    EXPECT_THAT(all(), ElementsAre(nullopt, nullopt, 20));
    EXPECT_EQ(student("s01").work[0].result.verdict, open);
  }
}

TEST_F(Book, LetsNoCompileErrorDisplaceAJudgeError) {
  assignment.counts_last = true;
  send("s01", je);
  send("s01", ce);
  EXPECT_EQ(points("s01"), nullopt);
}

TEST_F(Book, AsksAgainAboutPointsOnlyOnceAnotherSubmissionCounts) {
  send("s01", wa, 50);
  decide({.student = "s01", .problem = "pots", .add = 5});
  send("s01", pending);
  EXPECT_EQ(student("s01").work[0].question, "");
  submissions.back().judgement = {wa, 10, 100};
  EXPECT_EQ(points("s01"), 25);
  send("s01", ac, 100);
  EXPECT_THAT(student("s01").work[0].question, HasSubstr("their work has changed"));
}

TEST_F(Book, WeighsADownloadAgainstWhatWasSentSince) {
  record.intake.submitters = {{"s01", "s01", {downloaded("s01", 75)}}};
  record.intake.submitters[0].work[0].submitted = parse_time("2026-10-05 12:00 UTC");
  send("s01", wa, 50, at("2026-10-06 12:00"));
  EXPECT_EQ(points("s01"), 30);
  assignment.counts_last = true;
  EXPECT_EQ(points("s01"), 20);
  EXPECT_EQ(book().submissions_of(0).size(), 2);
}

TEST_F(Book, GivesATeamMateTheTeamsWorkAndAsksIfThereAreTwo) {
  enrol("ID,Group\ns01,Red\ns02,Red\ns03,Red\ns04,Blue\ns05,Blue\n");
  send("s04", wa, 25);
  send("s01", wa, 50);
  EXPECT_EQ(points("s03"), 20);
  EXPECT_THAT(book().submissions_of(2), IsEmpty());
  send("s02", ac, 100);
  EXPECT_THAT(open_question(student("s03").work[0]), HasSubstr("differ"));
  decide({.student = "s03", .problem = "pots", .use = "submission-3"});
  EXPECT_THAT((std::vector{points("s01"), points("s02"), points("s03"), points("s05")}),
              ElementsAre(20, 40, 40, 10));
}

TEST_F(Book, GivesNoTeamMateAZeroHoweverManyTeamsDiffer) {
  enrol("ID,Group\ns01,Red\ns02,Red\ns03,Red\n");
  send("s01", wa, 50);
  send("s02", ac, 100);
  EXPECT_EQ(points("s03"), nullopt);
}

TEST_F(Book, LetsNothingWorseDisplaceATeamsDownload) {
  enrol("ID,Group\ns01,Red\ns02,Red\n");
  record.intake.submitters = {{"Red", "Red", {downloaded("Red", 100)}}};
  send("s02", ce);
  for (const std::optional<bool> has_teams : {std::optional<bool>(), {true}, {false}}) {
    assignment.has_teams = has_teams;
    EXPECT_THAT((std::vector{points("s01"), points("s02")}), ElementsAre(40, 40));
  }
}

TEST_F(Book, LeavesATeamWhatAMemberSentWhoHasLeft) {
  enrol("ID,Group\ns01,Red\ns02,Red\n");
  send("s02", ac, 100);
  enrol("ID,Group\ns01,Red\n");
  for (const std::optional<bool> has_teams : {std::optional<bool>(), {true}}) {
    assignment.has_teams = has_teams;
    EXPECT_EQ(points("s01"), 40);
  }
}

TEST_F(Book, HoldsATeamsUploadToTheTimeOnAnyMembersRow) {
  assignment.problems[0].due = parse_time("2026-10-05 12:00 UTC");
  assignment.late = {10};
  enrol("ID,Group,Submitted\ns01,Red,\ns02,Red,2026-10-05 13:00\n");
  record.intake.submitters = {{"Red", "Red", {downloaded("Red", 100)}}};
  EXPECT_THAT((std::vector{points("s01"), points("s02")}), ElementsAre(36, 36));
}

TEST_F(Book, CarriesADecisionOnARowOverToWhoeverIsSaidToBeIt) {
  record.people.clear();
  record.intake.submitters = {{"laptop", "laptop", {downloaded("laptop", 100)}}};
  decide({.student = "s01", .points = 0});
  decide({.student = "laptop", .is = "s01"});
  EXPECT_THAT(student("laptop").work[0].question, HasSubstr("their work has changed"));
  write(taken_back(book(), {"laptop", "pots"}));
  EXPECT_EQ(points("s01"), 40);
}

TEST_F(Book, AsksOnceAboutTheDownloadOfOneWhoLeft) {
  record.intake.submitters = {{"s03", "s03", {downloaded("s03", 100)}}};
  enrol("ID,Name\ns01,Student A\ns02,Student B\n");
  EXPECT_EQ(book().students().size(), 3);
  EXPECT_EQ(student("s03").attention.size(), 1);
}

TEST_F(Book, GivesALaterStudentNothingOfTheOneWhoHadTheirId) {
  enrol("ID,Name\ns01,Student A\n");
  std::vector<Person> people = record.people;
  EXPECT_EQ(follow_roster(people, {{"s01", "Student A"}, {"s02", "Student Z"}}, true),
            (Renames{{"s02", "s02 (left)"}}));
}

TEST_F(Book, KeepsAnExtensionUnderAnIdThatWasCorrected) {
  assignment.problems[0].due = parse_time("2026-10-05 12:00 UTC");
  assignment.extensions["s01"] = parse_time("2026-10-06 12:00 UTC").value();
  enrol("ID,Name\ns10,Student A\n");
  EXPECT_EQ(book().terms(0, 0).due(), at("2026-10-06 12:00"));
}

TEST_F(Book, PoolsTheSubmissionsAndAttemptsOfDeclaredTeams) {
  enrol("ID,Group\ns01,Red\ns02,Red\n");
  send("s01", wa, 50);
  assignment.has_teams = false;
  EXPECT_EQ(points("s02"), 0);
  assignment.has_teams = true;
  assignment.attempts = 2;
  send("s02", ac, 100);
  EXPECT_EQ(points("s01"), 40);
  EXPECT_EQ(book().attempts_left(0, 0), 0);
}

TEST_F(Book, KeepsTheGradeThatTheRosterHasForOneWhoSentNothing) {
  enrol("ID,Grade\ns01,8\ns02,8\n");
  send("s01", ac, 100);
  EXPECT_EQ(points("s01"), 40);
  EXPECT_EQ(points("s02"), nullopt);
}

TEST_F(Book, AsksWhetherANewcomerIsTheOneWhoLeft) {
  record.people.clear();
  enrol("Name\nStudnet A\nStudent B\n");
  send("Studnet A", ac, 100, at("2026-10-05 12:00"));
  enrol("Name\nStudent A\nStudent B\n", at("2026-10-06 12:00"));
  EXPECT_EQ(points("Student A"), nullopt);
  EXPECT_EQ(points("Student B"), 0);
  EXPECT_THAT(student("Studnet A").commands,
              ElementsAre("judge decide out 'Studnet A' --is 'Student A'",
                          "judge decide out 'Studnet A' --excuse"));
  decide({.student = "Studnet A", .excuses = true});
  EXPECT_EQ(points("Student A"), 0);
  record.decisions.clear();
  decide({.student = "Studnet A", .is = "Student A"});
  EXPECT_EQ(points("Student A"), 40);
  EXPECT_EQ(book().students().size(), 2);
}

TEST_F(Book, AsksWhetherANewProblemIsTheOneThatWent) {
  set("maze", 60);
  send("s02", ac, 100);
  send("s01", ac, 100, {}, "mase");
  EXPECT_EQ(points("s01", 1), nullopt);
  EXPECT_EQ(points("s01", 0), 0);
  EXPECT_EQ(points("s02", 1), 0);
  EXPECT_THAT(book().attention(), ElementsAre(HasSubstr("'mase'")));
}

TEST_F(Book, GivesNoZeroForAProblemThatTheDownloadWasNotSearchedFor) {
  record.intake.submitters = {{"s01", "s01", {downloaded("s01", 75)}}};
  set("maze", 60);
  EXPECT_EQ(points("s01", 1), nullopt);
}

TEST_F(Book, OpensAndClosesByTheClockThatItIsGiven) {
  assignment.start = at("2026-10-05 10:00");
  assignment.freeze = at("2026-10-05 11:00");
  assignment.problems[0].due = parse_time("2026-10-05 12:00 UTC");
  EXPECT_FALSE(book(at("2026-10-05 09:59:59")).has_started());
  EXPECT_FALSE(book(at("2026-10-05 10:59:59")).is_frozen());
  EXPECT_TRUE(book(at("2026-10-05 11:00")).is_frozen());
  EXPECT_EQ(book(at("2026-10-05 12:00") + std::chrono::milliseconds(999)).why_closed(0, 0), "");
  EXPECT_EQ(book(at("2026-10-05 12:00:01")).why_closed(0, 0), "The deadline has passed.");
  assignment.late = {10, 1};
  EXPECT_EQ(book(at("2026-10-06 12:00")).why_closed(0, 0), "");
  EXPECT_THAT(book(at("2026-10-06 12:00:01")).why_closed(0, 0), HasSubstr("too late"));
}

}  // namespace
}  // namespace judge::marking
