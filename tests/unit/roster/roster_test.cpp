#include "base/encoding.hpp"
#include "fixture.hpp"

namespace judge::roster {
namespace {

TEST_F(Rosters, ScalesAWorksheetAndKeepsNamesakesApartById) {
  book.site = Site::moodle;
  submit("8", "Student One", 85);
  submit("7", "Student One", 50);
  submit("9", "Student Two", std::nullopt);
  EXPECT_EQ(fill(moodle + "\"Participant 7\",Student One,,,20.00\n"
                          "Participant 8,Student One,,\"\",10.00\n"
                          "Participant 9,Student Two,,3.00,20.00\n"
                          "Participant 6,Student Three,No submission,,20.00"),
            moodle +
                "\"Participant 7\",Student One,,10,20.00\n"
                "Participant 8,Student One,,\"8.5\",10.00\n"
                "Participant 9,Student Two,,3.00,20.00\n"
                "Participant 6,Student Three,No submission,0,20.00");
  EXPECT_THAT(states(), ElementsAre("7 WA", "8 WA", "6 MISSING", "9 JE"));
}

TEST_F(Rosters, GivesNoGradeOnTheWorksheetOfAnotherAssignment) {
  book.site = Site::moodle;
  submit("1", "Student One", 85);
  const std::string sheet = moodle + "Participant 7,Student One,,,20\nParticipant 8,Two,,,20\n";
  EXPECT_EQ(fill(sheet), sheet);
  EXPECT_THAT(states(), ElementsAre("1 WA?", "7 ATTENTION", "8 ATTENTION"));
}

TEST_F(Rosters, GivesNoZeroWhereTheSheetShowsASubmissionOrAGrade) {
  const std::string sheet = moodle +
                            "Participant 7,One,Submitted for grading,,20\n"
                            "Participant 8,Two,,15.00,20\n";
  EXPECT_EQ(fill(sheet), sheet);
  EXPECT_THAT(states(), ElementsAre("7 ATTENTION", "8 ATTENTION"));
}

TEST_F(Rosters, ReadsATranslatedWorksheet) {
  book.site = Site::moodle;
  submit("7", "Student One", 85);
  const std::string header =
      "ID,Vollständiger Name,Status,Bewertung,Bestwertung,A,Zuletzt geändert (Abgabe)\n";
  const std::string start = header + "Teilnehmer/in7,Student One,Zur Bewertung abgegeben,";
  const std::string end = ",\"10,00\",Ja,\"Montag, 5. Oktober 2026, 11:00\"\n";
  EXPECT_EQ(fill(start + end), start + "\"8,5\"" + end);
  EXPECT_EQ(enrolled.students[0].work[0].submitted, clock_time(2026, 10, 5, 11, 0, 0));
}

TEST_F(Rosters, ReadsAWorksheetInAnUnknownLanguageOnceItsColumnsAreNamed) {
  book.site = Site::moodle;
  submit("7", "Student One", 85);
  const std::string header = "ID,Name,Tila,Arvosana,Enintään,A,B\n";
  const std::string sheet = header + "Osallistuja 7,Student One,Luonnos,,\"10,00\",,\n";
  EXPECT_THAT(fill(sheet), AllOf(HasSubstr("--roster-grade"), HasSubstr("'Arvosana'")));
  EXPECT_THAT(fill(sheet, {.grade_column = "Arvosana"}), HasSubstr("--roster-max-column"));
  EXPECT_EQ(fill(sheet, {.grade_column = "Arvosana", .maximum_column = "enintään"}),
            header + "Osallistuja 7,Student One,Luonnos,\"8,5\",\"10,00\",,\n");
  EXPECT_TRUE(enrolled.students[0].work[0].is_draft);
}

TEST_F(Rosters, FillsOnlyTheChosenCanvasAssignmentAndKeepsAnExcuse) {
  book.site = Site::canvas;
  submit("5", "onestudent", 85);
  submit("7", "threestudent", 85);
  const std::string excused = "\"Two, Student\",6,s2,A,,EX,,\n\"Three, Student\",7,s3,A,,EX,,\n";
  EXPECT_EQ(fill(canvas + "\"One, Student\",5,s1,A,1,,2,3\n" + excused, {.grade_column = "12"}),
            canvas + "\"One, Student\",5,s1,A,1,850,2,3\n" + excused);
  EXPECT_THAT(states(), ElementsAre("5 WA", "7 WA?", "6 MISSING"));
}

TEST_F(Rosters, ReadsACanvasIdThatWasSavedAsADecimal) {
  book.site = Site::canvas;
  submit("5", "onestudent", 85);
  EXPECT_EQ(fill(canvas + "One,5.0,s1,A,,,,\n", {.grade_column = "11"}),
            canvas + "One,5.0,s1,A,8.5,,,\n");
}

TEST_F(Rosters, ListsTheCandidatesForAnAmbiguousCanvasAssignment) {
  const std::string sheet = canvas + "One,5,s1,A,,,,\n";
  EXPECT_THAT(fill(sheet), testing::EndsWith("'Lab (11)', 'Lab (12)', 'Quiz (13)'"));
  EXPECT_THAT(fill(sheet, {.grade_column = "lab"}), testing::EndsWith("'Lab (11)', 'Lab (12)'"));
  EXPECT_THAT(fill(sheet, {.grade_column = "Exam"}), HasSubstr("no assignment 'Exam'"));
  EXPECT_THAT(fill(sheet, {.grade_column = "Quiz"}), HasSubstr("class.csv:3: the maximum grade"));
}

TEST_F(Rosters, AddsAGradeColumnToAPlainList) {
  submit("S01", "S01", 85);
  submit("002", "002", 99.999);
  submit("学生丙", "学生丙", 50);
  submit("s04_学生丁", "s04_学生丁", 40);
  EXPECT_EQ(
      fill("学号,姓名\ns01,学生甲\n2\ns03,学生丙\ns04,学生丁\ns05,学生戊\n"),
      "学号,姓名,Grade\ns01,学生甲,85\n2,,99.999\ns03,学生丙,50\ns04,学生丁,40\ns05,学生戊,0\n");
}

TEST_F(Rosters, KeepsTheTitleBomSeparatorAndLineEnds) {
  submit("s1", "s1", 85);
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const auto saved = [&](std::string_view text) { return replace_all(text, "\n", end); };
    EXPECT_EQ(fill(saved("\uFEFFName;Class 1, autumn\n\n ID ;NAME;grade\n;;\ns1;One; \n\n"),
                   {.maximum = 10}),
              saved("\uFEFFName;Class 1, autumn\n\n ID ;NAME;grade\n;;\ns1;One;8,5\n\n"));
    EXPECT_EQ(fill(saved("id\tscore\tx\ns1\t\t\n")), saved("id\tscore\tx\ns1\t85\t\n"));
  }
}

TEST_F(Rosters, NeverGuessesBetweenNamesakes) {
  submit("学生甲", "学生甲", 85);
  EXPECT_EQ(fill("id,name\ns1,学生甲\ns2,学生甲\ns3,学生乙\n"),
            "id,name,Grade\ns1,学生甲,\ns2,学生甲,\ns3,学生乙,0\n");
  EXPECT_THAT(states(), ElementsAre("s3 MISSING", "s1 ATTENTION", "s2 ATTENTION", "学生甲 WA?"));
}

TEST_F(Rosters, GivesARowThatFitsTwoSubmittersToNeither) {
  submit("One", "One", 10);
  submit("s1", "s1", 85);
  EXPECT_EQ(fill("id,name\ns1,One\n"), "id,name,Grade\ns1,One,\n");
  EXPECT_THAT(states(), ElementsAre("One WA?", "s1 (line 2) ATTENTION", "s1 WA?"));
}

TEST_F(Rosters, GivesNoZeroWhileASubmitterOrAFileHasNoRow) {
  book.attention = {"pots.cpp names nobody"};
  EXPECT_EQ(fill("id\ns01\n"), "id,Grade\ns01,\n");
  book.attention.clear();
  submit("so1", "so1", 85);
  EXPECT_EQ(fill("id\ns01\n"), "id,Grade\ns01,\n");
  EXPECT_THAT(enrolled.students[0].work[0].result.message, HasSubstr("'so1'"));
}

TEST_F(Rosters, DoesNotTakeASitesNumberForAStudentNumber) {
  book.site = Site::canvas;
  submit("2", "onestudent", 85);
  EXPECT_EQ(fill("id,name\n1,Student One\n2,Student Two\n"),
            "id,name,Grade\n1,Student One,85\n2,Student Two,0\n");
}

TEST_F(Rosters, KeepsTheUtf16ThatAByteOrderMarkDeclares) {
  const auto wide = [](const char* text) { return convert(text, "UTF-8", "UTF-16BE").value(); };
  submit("学生甲", "学生甲", 85);
  EXPECT_EQ(fill(wide("\uFEFF姓名\t成绩\n学生甲\t\n")), wide("\uFEFF姓名\t成绩\n学生甲\t85\n"));
}

TEST_F(Rosters, ReadsAndWritesGbkOnlyWhenTold) {
  submit("学生甲", "学生甲", 85);
  const std::string sheet = convert("姓名,成绩\n学生甲,\n", "UTF-8", "GBK").value();
  EXPECT_THAT(fill(sheet), HasSubstr("--encoding gbk"));
  EXPECT_EQ(fill(sheet, {}, "gbk"), convert("姓名,成绩\n学生甲,85\n", "UTF-8", "GBK"));
  EXPECT_EQ(fill("\uFEFF姓名\n学生甲\n", {}, "gbk"), "\uFEFF姓名,Grade\n学生甲,85\n");
}

TEST_F(Rosters, NamesWhatIsWrongWithAFile) {
  EXPECT_THAT(fill("PK\x03\x04"), HasSubstr(".xlsx"));
  EXPECT_THAT(fill("\n"), HasSubstr("empty"));
  EXPECT_THAT(fill("s1\ns2\n"), HasSubstr("found no header"));
  EXPECT_THAT(fill("id\n"), HasSubstr("no student"));
  EXPECT_THAT(fill("id\n\"s1\ns2\n"), HasSubstr("class.csv:2: a cell starts with a quote"));
  EXPECT_THAT(fill("name,id\nOne, Student,s1\n"), HasSubstr("class.csv:2: this row has 3 cells"));
  EXPECT_THAT(fill("id,maximum\ns1,1.000\n"), HasSubstr("'1.000' is ambiguous"));
  EXPECT_THAT(fill("id\ns1\n", {.grade_column = "id"}), HasSubstr("overwrite"));
  EXPECT_THAT(fill(std::string(max_sheet_size.count + 1, 'a')), HasSubstr("8 MiB"));
}

TEST_F(Rosters, RefusesARowOfASitesSheetThatIsNoStudents) {
  EXPECT_THAT(fill(moodle + "(text),,,,\nParticipant 7,One,,,20\n"), HasSubstr(":2: '(text)'"));
  EXPECT_THAT(fill(canvas + "Visitor,,,,9,,,\n", {.grade_column = "11"}),
              HasSubstr("'Visitor' has no id"));
}

TEST_F(Rosters, NamesIdsThatASpreadsheetRounded) {
  EXPECT_THAT(fill("id\n2.023E+11\n"), HasSubstr(":2: '2.023E+11' is an id that a spreadsheet"));
  EXPECT_THAT(fill("id;name\n2,023e+11;One\n"), HasSubstr("Excel"));
  EXPECT_EQ(fill("id\njoe+11\n"), "id,Grade\njoe+11,0\n");
}

TEST_F(Rosters, MatchesAnIdThatWasSavedAsADecimal) {
  submit("101", "101", 85);
  EXPECT_EQ(fill("id\n101.0\n"), "id,Grade\n101.0,85\n");
}

TEST_F(Rosters, RefusesToScaleAnUnboundedScore) {
  problem.scoring = TestGroup{.max_score = unbounded};
  EXPECT_THAT(fill("id\ns1\n", {.maximum = 10}), HasSubstr("no maximum score"));
}

}  // namespace
}  // namespace judge::roster
