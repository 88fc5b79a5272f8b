// What Moodle's worksheet says about deadlines, held against the assignment's.

#include <fmt/core.h>

#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Worksheet : public testing::Test, protected Classroom {
 protected:
  Worksheet() {
    record.assignment.problems[0].due = parse_time("2026-10-05 23:59");
    record.assignment.zone = "Europe/Berlin";
    record.assignment.late = {10};
    record.intake.site = Site::moodle;
    record.intake.submitters = {{"7", "Student A", {downloaded("7", 100)}}};
  }

  /// Student A's points with this row. Student B has the usual due date, and no files.
  std::optional<double> with(const std::string& status, const std::string& time,
                             const std::string& own_due = "", const std::string& usual_due = "",
                             const std::string& other_status = "No submission") {
    record.roster = std::make_shared<const roster::Roster>(roster::RosterFile{
        {"a.csv", fmt::format("Identifier,Full name,Status,Due date,Grade,Maximum Grade,Last "
                              "modified (submission)\nParticipant 7,Student A,{},{},,10,{}\n"
                              "Participant 8,Student B,{},{},,10,-\n",
                              status, own_due, time, other_status, usual_due)}});
    return points("7");
  }

  const std::string in_time = "Submitted for grading";
};

TEST_F(Worksheet, CountsSecondsThatTheTimeLeavesOut) {
  EXPECT_EQ(with(in_time, "2026-10-05 23:59"), 40);
  EXPECT_EQ(with(in_time + " - 30 secs late", "2026-10-05 23:59"), 36);
  EXPECT_EQ(with(in_time + " - 1 day late", "2026-10-07 00:20"), 32);
}

TEST_F(Worksheet, AsksWhereTheStatusAndTheTimeGiveDifferentPoints) {
  EXPECT_EQ(with(in_time, "2026-10-06 06:30"), std::nullopt);
  EXPECT_THAT(student("7").work[0].question, HasSubstr("site_timezone"));
  EXPECT_THAT(student("7").work[0].commands,
              ElementsAre("judge decide out 7 --days-late 0", "judge decide out 7 --days-late 1"));
  EXPECT_EQ(with(in_time + " - 1 hour late", "2026-10-05 18:59"), std::nullopt);
  EXPECT_EQ(with(in_time + " - 2 days 3 hours late", "2026-10-08 09:59"), 28);
  record.assignment.late = {10, 1};
  EXPECT_EQ(with(in_time + " - 1 day 20 hours late", "2026-10-08 02:59"), 0);
}

TEST_F(Worksheet, GoesByTheAssignmentsDeadlineOnceTheSitesZoneIsKnown) {
  record.assignment.site_zone = "Asia/Tokyo";
  EXPECT_EQ(with(in_time, "2026-10-06 06:30"), 40);
  EXPECT_EQ(with(in_time + " - 30 secs late", "2026-10-06 06:59"), 36);
  record.assignment.site_zone = "Europe/Berlin";
  EXPECT_EQ(with(in_time, "2026-10-06 06:30"), 36);
}

TEST_F(Worksheet, TakesAnOverrideButNotEverybodysDueDateForAnExtension) {
  EXPECT_EQ(with(in_time, "2026-10-07 12:00", "2026-10-08 23:59", "2026-10-05 23:59"), 40);
  EXPECT_EQ(
      with(in_time + " - 1 hour late", "2026-10-09 00:59", "2026-10-08 23:59", "2026-10-05 23:59"),
      36);
  EXPECT_EQ(with(in_time, "2026-10-07 12:00", "2026-10-08 23:59", "2026-10-08 23:59"),
            std::nullopt);
}

TEST_F(Worksheet, KeepsAnExtensionForWorkThatIsStillToCome) {
  with(in_time, "-", "", "", "No submission - Extension granted until: 8 October 2026 11:59 PM");
  EXPECT_EQ(book(marking::at("2026-10-07 12:00")).standing(1).student.work[0].grade().points,
            std::nullopt);
  EXPECT_EQ(book(marking::at("2026-10-09 12:00")).standing(1).student.work[0].grade().points, 0);
  record.opened = marking::at("2026-10-06 12:00");
  record.people = {{.id = "8", .name = "Student B", .row = 1}};
  send("8", Verdict::ac, 100, marking::at("2026-10-08 12:00"));
  EXPECT_EQ(points("8"), 40);
}

TEST_F(Worksheet, GivesNoZeroForAReopenedAttempt) {
  EXPECT_EQ(with("Reopened - 9 hours late", "2026-10-06 09:00"), std::nullopt);
  with(in_time, "-", "", "", "Reopened - 9 hours late");
  EXPECT_EQ(points("8"), std::nullopt);
  EXPECT_THAT(student("8").work[0].commands,
              ElementsAre(HasSubstr("8 pots --replace"), HasSubstr("--points 0")));
  record.replacements = {downloaded("8", 100)};
  record.decisions = {{.student = "8", .problem = "pots", .replace = "pots.c"}};
  EXPECT_THAT(student("8").work[0].question, HasSubstr("it may be late"));
  record.decisions[0].days_late = 1;
  EXPECT_EQ(points("8"), 36);
}

TEST_F(Worksheet, GivesNoZeroWhileTheTeachersOwnExtensionRuns) {
  with(in_time, "-");
  decide({.student = "8", .due = parse_time("2026-10-08 23:59")});
  EXPECT_EQ(book(marking::at("2026-10-07 12:00")).standing(1).student.work[0].grade().points,
            std::nullopt);
  EXPECT_EQ(book(marking::at("2026-10-09 12:00")).standing(1).student.work[0].grade().points, 0);
}

TEST_F(Worksheet, AsksAboutAStatusThatItCannotRead) {
  EXPECT_EQ(with("Luonnos", "2026-10-05 12:00"), std::nullopt);
  EXPECT_THAT(student("7").work[0].question, HasSubstr("set to English"));
}

}  // namespace
}  // namespace judge::marking
