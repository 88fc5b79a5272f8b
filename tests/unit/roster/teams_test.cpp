#include <fmt/core.h>

#include "fixture.hpp"

namespace judge::roster {
namespace {

const std::string with_groups = "Identifier,Full name,Group,Grade,Maximum Grade\n";
const std::string gradebook = "Student,ID,Section,Lab (11)\nPoints Possible,,,10\n";

/// The last cell but `skipped` of each row below the header.
Strings last_cells(const std::string& sheet, std::size_t skipped = 0) {
  Strings cells;
  for (const CsvRow& row : parse_csv(sheet, ',').rows) {
    cells.push_back(row.cells[row.cells.size() - 1 - skipped].text);
  }
  return {cells.begin() + 1, cells.end()};
}

TEST_F(Rosters, GivesAMoodleTeamsGradeToItsMembersAndNotToTheParticipantOfItsNumber) {
  book.site = Site::moodle;
  submit("2", "Red team", 100);
  submit("3", "Blue", 30);
  submit("Default group", "Default group", 50);
  const std::string sheet = with_groups +
                            "Participant 2,Student A,Blue,,10\n"
                            "Participant 3,Student B,Red_team,,10\n"
                            "Participant 4,Student C,Red_team,,10\n"
                            "Participant 5,Student D,Green,,10\n"
                            "Participant 6,Student E,Default group,,10\n";
  EXPECT_THAT(last_cells(fill(sheet), 1), ElementsAre("3", "10", "10", "0", "5"));
  EXPECT_THAT(states(), ElementsAre("2 WA", "3 WA", "4 WA", "5 MISSING", "6 WA"));
  EXPECT_EQ(enrolled.students[2].group, "Red_team");
}

TEST_F(Rosters, AddressesFeedbackToGroupsOrToParticipantsButNeverToBoth) {
  const auto addresses = [&] {
    fill(with_groups + "Participant 2,Student A,Blue,,10\nParticipant 3,Student B,Red,,10\n");
    Strings all;
    for (const Student& student : enrolled.students) {
      for (const SiteAccount& it : student.accounts)
        all.push_back(student.id + ">" + it.id + it.team);
    }
    return all;
  };
  EXPECT_THAT(addresses(), IsEmpty());
  book.site = Site::moodle;
  submit("2", "Red", 100);
  book.students[0].accounts = {{Site::moodle, "2"}};
  EXPECT_THAT(addresses(), ElementsAre("3>2Red"));
  // The column was added by hand to an assignment for single students.
  book.students[0].name = "Student A";
  EXPECT_THAT(addresses(), ElementsAre("2>2", "3>3"));
}

TEST_F(Rosters, GivesNoGradeWhereTheNameBeliesAMoodleId) {
  book.site = Site::moodle;
  submit("2", "Red", 100);
  const std::string sheet = moodle + "Participant 2,Student A,,,10\nParticipant 3,Student B,,,10\n";
  EXPECT_EQ(fill(sheet), sheet);
  EXPECT_THAT(enrolled.students[0].attention, ElementsAre(HasSubstr("Group column")));
  EXPECT_TRUE(enrolled.students[0].lacks_row);
}

TEST_F(Rosters, BearsAnIdOutByTheNameHoweverTheSiteSpellsIt) {
  book.site = Site::moodle;
  submit("1", "Red-Student A", 10);
  submit("2", "B Student", 20);
  submit("3", "Student O-C", 30);
  submit("4", "Student E\u0301", 40);
  submit("5", "Participant", 50);
  const std::string sheet = moodle +
                            "Participant 1,Student A,,,100\nParticipant 2,Student B,,,100\n"
                            "Participant 3,Student O'C,,,100\nParticipant 4,Student É,,,100\n"
                            "Participant 5,Student F,,,100\n";
  EXPECT_THAT(last_cells(fill(sheet), 1), ElementsAre("10", "20", "30", "40", "50"));
}

TEST_F(Rosters, MatchesBlindMarkingByIdAndBlindTeamsByName) {
  book.site = Site::moodle;
  const std::string header = "Identifier,Group,Grade,Maximum Grade\n";
  submit("2", "Participant", 80);
  EXPECT_THAT(last_cells(fill(header + "Participant 2,,,10\nParticipant 3,,,10\n"), 1),
              ElementsAre("8", "0"));
  book.students[0].name = "Red";
  EXPECT_THAT(last_cells(fill(header + "Participant 2,Blue,,10\nParticipant 3,Red,,10\n"), 1),
              ElementsAre("0", "8"));
}

TEST_F(Rosters, GivesNoZerosWhereCanvasNamesLookLikeTeams) {
  book.site = Site::canvas;
  submit("101", "red", 100);
  const std::string rows = "\"A, Student\",101,S,\n\"B, Студент\",102,S,\n";
  EXPECT_THAT(last_cells(fill(gradebook + rows)), ElementsAre("10", "10", ""));
  book.students[0] = {.id = "102", .name = "bстудент", .work = book.students[0].work};
  EXPECT_THAT(last_cells(fill(gradebook + rows)), ElementsAre("10", "0", "10"));
}

TEST_F(Rosters, FillsCanvasTeamsFromAnAddedColumn) {
  book.site = Site::canvas;
  submit("102", "team1", 90);
  book.students[0].accounts = {{Site::canvas, "102", "9001"}};
  EXPECT_THAT(last_cells(fill("Student,ID,Section,Group,Lab (11)\nPoints Possible,,,,10\n"
                              "A,101,S,Team 1,\nB,102,S,Team 1,\nC,103,S,Team 2,\n")),
              ElementsAre("10", "9", "9", "0"));
  EXPECT_THAT(enrolled.students[0].accounts, IsEmpty());
  EXPECT_EQ(enrolled.students[1].accounts.at(0).attachment, "9001");
}

TEST_F(Rosters, EntersNothingForAnAnonymousCanvasDownload) {
  book.site = Site::canvas;
  submit("anon_aB3dE", "anon_aB3dE", 90);
  EXPECT_EQ(fill(gradebook + "A,101,S,\n"), gradebook + "A,101,S,\n");
  EXPECT_THAT(enrolled.students[1].attention, ElementsAre(HasSubstr("anonymous")));
}

TEST_F(Rosters, SharesOneMembersWorkAndAsksWhereMembersDiffer) {
  submit("s1", "s1", 90);
  submit("s3", "s3", 80);
  submit("s4", "s4", 70);
  EXPECT_THAT(last_cells(fill("id,group\ns1,A\ns2,a\ns3,B\ns4,B\ns5,B\ns6,-\ns7,-\n")),
              ElementsAre("90", "90", "80", "70", "", "0", "0"));
  EXPECT_THAT(enrolled.students[1].work[0].result.notes, ElementsAre(HasSubstr("group 'A'")));
}

TEST_F(Rosters, DoesNotTakeSectionsForTeams) {
  submit("s1", "s1", 90);
  std::string large = "id,group\n";
  for (int i = 1; i <= 9; ++i) large += fmt::format("s{},Monday\n", i);
  EXPECT_EQ(last_cells(fill(large))[1], "0");
  submit("s2", "s2", 80);
  EXPECT_THAT(last_cells(fill("id,group\ns1,A\ns2,A\ns3,A\n")), ElementsAre("90", "80", "0"));
  EXPECT_EQ(enrolled.students[0].group, "A");
  EXPECT_THAT(enrolled.notices, ElementsAre(HasSubstr("not taken for teams")));
}

TEST_F(Rosters, ReadsGitHubClassroomsSheetWithItsTeamsAndTimes) {
  book.site = Site::github;
  submit("lab-red", "red", 50);
  submit("lab-u3", "u3", 100);
  const std::string header =
      "github_username,roster_identifier,student_repository_name,submission_timestamp,"
      "points_awarded,points_available\n";
  EXPECT_THAT(
      last_cells(fill(header + "u1,s1,lab-red,2026-10-05 21:59:00 UTC,0,20\n"
                               "u2,,lab-red,2026-10-05 21:59:00 UTC,0,20\nu3,s3,lab-u3,,0,0\n"),
                 1),
      ElementsAre("10", "10", "100"));
  EXPECT_EQ(enrolled.students[0].work[0].submitted, parse_time("2026-10-05T21:59:00Z"));
  EXPECT_THAT(replaced, IsEmpty());
}

TEST_F(Rosters, TakesTheTeachersWordOnWhoASubmitterIs) {
  submit("so1", "so1", 85);
  const std::string sheet = "id,group\ns01,\ns02,Red\ns03,Red\n";
  identities = {{"so1", "s01"}};
  EXPECT_THAT(last_cells(fill(sheet)), ElementsAre("85", "0", "0"));
  identities = {{"so1", "Red"}};
  EXPECT_THAT(last_cells(fill(sheet)), ElementsAre("0", "85", "85"));
  identities = {{"so1", "s1"}};
  EXPECT_THAT(last_cells(fill(sheet)), ElementsAre("", "", ""));
  EXPECT_THAT(enrolled.students.back().attention, ElementsAre(HasSubstr("'s01'?")));
}

TEST_F(Rosters, JoinsTwoSubmittersOnlyIfTheyAnsweredDifferentProblems) {
  submit("s01", "s01", 40);
  submit("so1", "so1", 85);
  identities = {{"so1", "s01"}};
  EXPECT_THAT(last_cells(fill("id\ns01\n")), ElementsAre(""));
  const Problem maze{.name = "maze"};
  book.problems.push_back(&maze);
  const HandIn none{.result = unjudged(maze, Verdict::missing, "")};
  book.students[0].work.push_back(none);
  book.students[1].work.insert(book.students[1].work.begin(), none);
  EXPECT_THAT(last_cells(fill("id\ns01\n")), ElementsAre("125"));
}

TEST_F(Rosters, FindsAGroupWhoseNameMoodleEscaped) {
  book.site = Site::moodle;
  submit("2", "Ramp;D", 100);
  EXPECT_THAT(last_cells(fill(with_groups + "Participant 7,Student A,R&D,,10\n"), 1),
              ElementsAre("10"));
}

}  // namespace
}  // namespace judge::roster
