#include "fixture.hpp"

namespace judge::roster {
namespace {

using namespace std::chrono_literals;

TEST(WrittenTime, ReadsWhatSitesAndSpreadsheetsWrite) {
  for (const char* text :
       {"Sunday, 25 October 2026, 11:58 PM", "Sunday, October 25, 2026, 11:58\u202FPM",
        "Sonntag, 25. Oktober 2026, 23:58", "mar. 25 oct. 2026, 23:58",
        "domingo, 25 de octubre de 2026, 23:58", "2026年10月25日 星期日 下午11:58",
        "25.10.2026 23:58 Uhr", "10/25/26 11:58 p.m.", "25/10/2026 23:58:00", "25-Oct-26 23:58"}) {
    EXPECT_EQ(parse_written_time(text), clock_time(2026, 10, 25, 23, 58, 0)) << text;
  }
}

TEST(WrittenTime, NeverGuesses) {
  for (const char* text : {"5/10/2026 23:58", "25 October 2026", "46320.99", "31 June 2026 10:00",
                           "25 lokakuuta 2026, 23:58", "25 Oct 2026 23:58 CEST", ":", "1 2 :3"}) {
    EXPECT_FALSE(parse_written_time(text)) << text;
  }
}

TEST(MoodleStatus, SaysHowLateWhetherADraftAndUntilWhen) {
  const auto read = [](const char* status) { return read_record(status, "-", DateOrder::unknown); };
  EXPECT_EQ(read("Submitted for grading - 1 day 2 hours late - Graded").late_by, 26h + 1s);
  EXPECT_EQ(read("Submitted for grading5 mins 3 secs late").late_by, 303s);
  EXPECT_FALSE(read("No submission - Assignment is overdue by: 3 days").is_late);
  EXPECT_TRUE(read("Draft (not submitted)").is_draft);
  EXPECT_EQ(read("Submitted for grading - Extension granted until: Friday, 9 October 2026, 5:00 PM")
                .extension,
            clock_time(2026, 10, 9, 17, 0, 0));
}

TEST(MoodleStatus, IsReadInOtherLanguages) {
  const auto read = [](const char* status) { return read_record(status, "-", DateOrder::unknown); };
  for (const char* late : {"Zur Bewertung abgegeben - 2 Stunden 5 Sekunden zu spät - Bewertet",
                           "Remis pour évaluation - En retard de 2 heures 5 s",
                           "Consegnato per la valutazione - 2 ore 5 secondi in ritardo",
                           "已提交请评分 - 迟2 小时 5 秒"}) {
    EXPECT_EQ(read(late).late_by, 2h + 6s) << late;
  }
  for (const char* extended : {"Remis pour évaluation - Prolongation : jeudi 8 octobre 2026, 06:59",
                               "已提交请评分 - 延期到：2026年10月08日 星期四 06:59"}) {
    EXPECT_EQ(read(extended).extension, clock_time(2026, 10, 8, 6, 59, 0)) << extended;
    EXPECT_EQ(read(extended).late_by, 0s) << extended;
  }
  EXPECT_TRUE(read("Borrador (no enviado)").is_draft);
  EXPECT_TRUE(read("Erneut geöffnet - 9 Stunden zu spät").is_reopened);
  EXPECT_EQ(read("Luonnos").unread_status, "Luonnos");
}

TEST_F(Rosters, LearnsTheOrderOfADateFromItsColumn) {
  submit("s1", "s1", 85);
  fill("id,Submitted\ns1,5/10/2026 9:00\ns2,9/30/2026 9:00\n");
  EXPECT_EQ(enrolled.students[0].work[0].submitted, clock_time(2026, 5, 10, 9, 0, 0));
  fill("id,Submitted\ns1,5/10/2026 9:00\n");
  EXPECT_FALSE(enrolled.students[0].work[0].submitted);
  EXPECT_EQ(enrolled.students[0].work[0].unread_time, "5/10/2026 9:00");
}

TEST_F(Rosters, FindsAColumnWhoseHeadingHasWideBrackets) {
  submit("s1", "s1", 85);
  fill("id,Last modified （submission）\ns1,2026-10-05 9:00\n");
  EXPECT_EQ(enrolled.students[0].work[0].submitted, clock_time(2026, 10, 5, 9, 0, 0));
}

TEST_F(Rosters, HoldsBackOnlyTheRowOfOneChangedName) {
  book.site = Site::moodle;
  submit("1", "One", 10);
  submit("2", "Two", 20);
  submit("3", "Renamed", 30);
  fill(moodle +
       "Participant 1,One,,,9\nParticipant 2,Two,,,9\nParticipant 3,Three,,,9\n"
       "Participant 4,Four,,,9\n");
  EXPECT_THAT(states(), ElementsAre("4 MISSING", "1 WA", "3 WA?", "3 (line 4) ATTENTION", "2 WA"));
  EXPECT_THAT(enrolled.students[2].might_be, ElementsAre("3"));
}

TEST_F(Rosters, KeepsAWorksheetsRecordFromAnotherAssignmentsWork) {
  book.site = Site::moodle;
  submit("7", "One", 85);
  book.problems.push_back(&problem);
  Student& student = book.students[0];
  student.accounts = {{Site::moodle, "7"}, {Site::moodle, "31"}};
  student.work.push_back(student.work[0]);
  student.work[0].account = "7";
  student.work[1].account = "31";
  fill(moodle + "Participant 31,One,Submitted for grading - 2 days late,,10\n");
  EXPECT_FALSE(enrolled.students[0].work[0].late);
  EXPECT_EQ(enrolled.students[0].work[1].late_by, 48h + 1s);
}

TEST_F(Rosters, NeverBlanksAGradeAndListsEachThatItReplaces) {
  submit("s1", "s1", std::nullopt);
  submit("s2", "s2", 85);
  submit("s3", "s3", 70);
  submit("s4", "s4", 0);
  book.students[3].work[0] = {.result = unjudged(problem, Verdict::missing, "an empty folder")};
  EXPECT_EQ(fill("id,grade\ns1,8\ns2,60\ns3,70.00\ns4,90\n"),
            "id,grade\ns1,8\ns2,85\ns3,70\ns4,90\n");
  EXPECT_THAT(replaced, ElementsAre("s2: 60 -> 85"));
}

TEST_F(Rosters, PrintsTheFinalGradeAndLeavesExcusedWorkAlone) {
  submit("s1", "s1", 100);
  submit("s2", "s2", 100);
  book.students[0].work[0].marked = Grade{.raw = 40, .points = 36, .max_points = 40};
  book.students[1].work[0].marked = Grade{.points = 0, .is_excused = true};
  EXPECT_EQ(fill("id\ns1\ns2\n"), "id,Grade\ns1,36\ns2,\n");
  EXPECT_EQ(fill("id\ns1\ns2\n", {.maximum = 10}), "id,Grade\ns1,9\ns2,\n");
}

TEST_F(Rosters, TakesNoRowOfTotalsForAStudent) {
  submit("s1", "s1", 85);
  EXPECT_EQ(fill("id,name,grade\ns1,One,\nsum,Student Two,\n7,Mean,\nTotal,3 students,9\n"
                 ",Class average:,4.5\n平均分,,\n"),
            "id,name,grade\ns1,One,85\nsum,Student Two,0\n7,Mean,0\nTotal,3 students,9\n"
            ",Class average:,4.5\n平均分,,\n");
}

TEST_F(Rosters, PutsItsSummaryAfterTheTeachersCommentAndReplacesItsOwn) {
  book.site = Site::moodle;
  submit("7", "One", 80);
  submit("8", "Two", 90);
  summary = [](const Student& student) { return "<" + student.id + ">, −1"; };
  const std::string header = "Identifier,Full name,Maximum Grade,Grade,Feedback comments\n";
  EXPECT_EQ(fill(header + "Participant 7,One,10,,Good. [Autograder: old] See me.\n"
                          "Participant 8,Two,10\n"),
            header +
                "Participant 7,One,10,8,\"Good. [Autograder: &lt;7&gt;, -1 Entered as 8 of 10.] "
                "See me.\"\n"
                "Participant 8,Two,10,9,\"[Autograder: &lt;8&gt;, -1 Entered as 9 of 10.]\"\n");
}

TEST_F(Rosters, FillsBrightspacesAndBlackboardsGradebooks) {
  book.site = Site::brightspace;
  submit("5", "Student One", 80);
  const std::string header =
      "OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:5 Weight:10>,"
      "End-of-Line Indicator\n";
  EXPECT_EQ(fill(header + "#5,Two,Student,,#\n#6,One,Student,,#\n"),
            header + "#5,Two,Student,0,#\n#6,One,Student,4,#\n");
  book.site = Site::blackboard;
  const std::string columns =
      "Username,Quiz [Total Pts: 9 Score] |1,Lab [Total Pts: 20 Score] |2\n";
  EXPECT_THAT(fill(columns + "5,3,\n"), AllOf(HasSubstr("--roster-grade"), HasSubstr("'Lab [")));
  EXPECT_EQ(fill(columns + "5,3,Needs Grading\n", {.grade_column = "lab"}), columns + "5,3,16\n");
}

TEST_F(Rosters, WritesWhatMoodleTakesAndListsTheRestToDoByHand) {
  book.site = Site::moodle;
  for (const char* id : {"1", "2", "3", "4"}) submit(id, std::string("S") + id, 100);
  book.students[0].work[0].marked = Grade{.points = 45, .max_points = 40};
  book.students[1].work[0].marked = Grade{.points = 0, .is_excused = true};
  book.students[2].work[0].marked = Grade{.points = 28, .max_points = 40};
  book.students[3].work[0].marked = Grade{.max_points = 40};
  summary = [](const Student&) { return "Text."; };
  const std::string header =
      "Identifier,Full name,Grade,Maximum Grade,Grade can be changed,Last modified (submission),"
      "Feedback comments\n";
  EXPECT_EQ(fill(header + "Participant 1,S1,,10,Yes,-,\nParticipant 2,S2,0,10,Yes,-,\n"
                          "Participant 3,S3,,10,No,-,\nParticipant 4,S4,,10,Yes,-,\n"),
            header +
                "Participant 1,S1,10,10,Yes,-,\"[Autograder: Text. Entered as 10, the maximum.]\"\n"
                "Participant 2,S2,0,10,Yes,-,[Autograder: Text.]\n"
                "Participant 3,S3,7,10,No,-,\n"
                "Participant 4,S4,,10,Yes,-,\n");
  const auto step = [](const char* words, const char* end) {
    return AllOf(HasSubstr(words), testing::EndsWith(end));
  };
  EXPECT_THAT(steps, ElementsAre(HasSubstr("submissions anew"), HasSubstr("Allow updating"),
                                 step("locked", ": 7 for S3 (3)."), step("erase", ": S2 (2)."),
                                 step("bonus", ": S1 (1)."), step("open", ": S4 (4).")));
}

TEST_F(Rosters, ExcusesOnCanvasAndLeavesItsTestStudentAlone) {
  book.site = Site::canvas;
  submit("5", "onestudent", 100);
  book.students[0].work[0].marked = Grade{.points = 0, .is_excused = true};
  const std::string rest =
      "\"Student, Test\",6,s6,A,,,,\nTestperson,7," + std::string(40, 'e') + ",A,,,,\n";
  EXPECT_EQ(fill(canvas + "Student One,5,s5,A,0,,,\n" + rest, {.grade_column = "11"}),
            canvas + "Student One,5,s5,A,EX,,,\n" + replace_all(rest, "s6,A,", "s6,A,0"));
  EXPECT_THAT(states(), ElementsAre("5 WA", "6 MISSING"));
}

TEST_F(Rosters, SpellsEachNameAsTheSheetDoes) {
  submit("s1", "s1", 85);
  submit("Student OB", "Student OB", 70);
  fill("id,name\n---,---\ns1,Student A\ns2,Student O’B\n");
  ASSERT_THAT(states(), ElementsAre("s1 WA", "Student OB WA"));
  EXPECT_EQ(enrolled.students[0].name, "Student A");
  EXPECT_EQ(enrolled.students[1].name, "Student O’B");
}

}  // namespace
}  // namespace judge::roster
