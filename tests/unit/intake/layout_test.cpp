#include <fmt/core.h>
#include <sys/stat.h>

#include "fixture.hpp"

namespace judge::test {
namespace {

TEST_F(Intake, ReadsFoldersAndContestFoldersBesideBinariesAndTests) {
  const Files files{{"s02/pots/pots.cpp", code}, {"s02/pots/pots", "\177ELF"},
                    {"s02/pots/pots.exe", "MZ"}, {"s02/maze/maze.in", "1"},
                    {"s01/pots.c", code},        {"s01/maze.py", "print(1)"},
                    {"s03/.DS_Store", ""},       {"s03/README.md", ""}};
  const ClassResults book = folder(files);
  EXPECT_THAT(rows(book), ElementsAre("s01: pots.c maze.py", "s02: pots/pots.cpp MISSING",
                                      "s03: MISSING MISSING"));
  EXPECT_EQ(rows(zipped(files)), rows(book));
  EXPECT_EQ(book.students[0].work[1].source.language, "python3");
  EXPECT_THAT(book.students[1].work[0].result.notes, IsEmpty());
  EXPECT_THAT(book.attention, IsEmpty());
}

TEST_F(Intake, LooksBelowWrappersButNotIntoALoneStudent) {
  for (const char* path : {"pots.cpp", "pots/pots.cpp", "pots/a.cpp", "src/pots.cpp"}) {
    EXPECT_THAT(rows(folder({{fmt::format("term/week/s01/{}", path), code}})),
                ElementsAre(fmt::format("s01: {} MISSING", path)));
  }
  const std::string inner = zip_of({{"all/s01/pots.c", code}, {"all/s02/maze.c", code}});
  EXPECT_THAT(rows(zipped({{"inner.zip", inner}, {"__MACOSX/._inner.zip", ""}})),
              ElementsAre("s01: pots.c MISSING", "s02: MISSING maze.c"));
}

TEST_F(Intake, ReadsALemonContest) {
  EXPECT_THAT(rows(folder({{"day1.cdf", ""}, {"data/pots/1.in", ""}, {"source/s01/pots.c", code}})),
              ElementsAre("s01: pots.c MISSING"));
}

TEST_F(Intake, ReadsAFlatFolderForOneProblem) {
  problems = {&pots};
  const ClassResults book = folder({{"pots/s01.cpp", code},
                                    {"pots/s01.exe", "MZ"},
                                    {"pots/s02_pots.py", ""},
                                    {"pots/s03.zip", zip_of({{"a.c", code}})},
                                    {"pots/s04.docx", ""},
                                    {"pots/roster.csv", ""},
                                    {"pots/pots.cpp", code}});
  EXPECT_THAT(rows(book), ElementsAre("s01: s01.cpp", "s02: s02_pots.py", "s03: s03.zip/a.c",
                                      "s04: ATTENTION"));
  EXPECT_THAT(book.attention, ElementsAre("'pots/pots.cpp' names no student"));
}

TEST_F(Intake, ReadsMoodleInFoldersAndFlatAndKeepsNamesakesApart) {
  const ClassResults book =
      zipped({{"Student One_12_assignsubmission_file/pots.cpp", code},
              {"Student One_11_assignsubmission_file_/maze.cpp", code},
              {"A_B_13_assignsubmission_file_my_work.zip", zip_of({{"pots.c", code}})},
              {"A_B_13_assignsubmission_file_maze.c", code},
              {"Typed_14_assignsubmission_onlinetext/onlinetext.html", code},
              {"extra/pots.cpp", code}});
  EXPECT_EQ(book.site, Site::moodle);
  EXPECT_THAT(rows(book), ElementsAre("13: my_work.zip/pots.c maze.c", "11: MISSING maze.cpp",
                                      "12: pots.cpp MISSING", "14: ATTENTION ATTENTION"));
  EXPECT_EQ(book.students[0].name, "A_B");
  EXPECT_THAT(book.attention, ElementsAre(HasSubstr("extra/pots.cpp")));
}

TEST_F(Intake, ReadsCanvasWithLateMarksAndRenamedFiles) {
  const ClassResults book = zipped({{"onestudent_LATE_7_101_pots-1.cpp", code},
                                    {"onestudent_7_102_maze_1_2_final.cpp", code},
                                    {"two_student_8_text.html", code}});
  EXPECT_EQ(book.site, Site::canvas);
  EXPECT_THAT(rows(book),
              ElementsAre("7: pots-1.cpp maze_1_2_final.cpp", "8: ATTENTION ATTENTION"));
  EXPECT_EQ(book.students[0].name, "onestudent");
  EXPECT_TRUE(book.students[0].work[0].late);
  EXPECT_FALSE(book.students[0].work[1].late);
}

TEST_F(Intake, TakesNoOddNameForASites) {
  const ClassResults book = folder({{"class_2024_1_a/pots_1_2_new.cpp", code},
                                    {"class_2024_1_b/X_1_assignsubmission_file/pots.cpp", code}});
  EXPECT_EQ(book.site, Site::folders);
  EXPECT_EQ(book.students.size(), 2);
}

TEST_F(Intake, GradesTheLastBlackboardAttemptThatHoldsEachProblem) {
  const std::string first = "Week_1_s_01_attempt_2024-03-01-10-00-00";
  const std::string second = "Week_1_s_01_attempt_2024-03-02-09-00-00";
  const ClassResults book =
      zipped({{first + ".txt", "Name: Student One (s_01)\r\nAssignment: Week_1"},
              {first + "_pots.cpp", code},
              {first + "_maze.cpp", code},
              {second + "_pots.cpp", other_code},
              {"Week_1_t02_attempt_2024-03-01-10-00-00.txt", ""}});
  EXPECT_EQ(book.site, Site::blackboard);
  ASSERT_THAT(rows(book), ElementsAre("s_01: pots.cpp maze.cpp", "t02: MISSING MISSING"));
  const Student& student = book.students[0];
  EXPECT_EQ(student.name, "Student One");
  EXPECT_EQ(student.work[0].source.files[0].bytes, other_code);
  EXPECT_THAT(student.work[1].result.notes, ElementsAre(HasSubstr("2024-03-01-10-00-00")));
}

TEST_F(Intake, KeepsUnreadableNamesDistinctAndNamesTheFlag) {
  const Files files{{"\xBC\xD7/pots.c", code}, {"\xD2\xD2/pots.c", code}};
  const ClassResults book = zipped(files);
  EXPECT_THAT(rows(book), ElementsAre(testing::EndsWith("pots.c MISSING"),
                                      testing::EndsWith("pots.c MISSING")));
  EXPECT_NE(book.students[0].id, book.students[1].id);
  EXPECT_THAT(book.attention, ElementsAre(HasSubstr("--encoding gbk")));
  options.encoding = "gbk";
  EXPECT_THAT(rows(zipped(files)), ElementsAre("乙: pots.c MISSING", "甲: pots.c MISSING"));
  EXPECT_EQ(rows(folder(files)), rows(zipped(files)));
}

TEST_F(Intake, CarriesOnPastEachKindOfBadArchive) {
  std::string deep = zip_of({{"pots.c", code}});
  for (int level = 0; level < 3; ++level) deep = zip_of({{"again.zip", deep}});
  Files many(10'000, Packed{"1.in"});
  many.insert(many.begin(), {"pots.c", code});
  const Files files{{"s01/a.zip", zip_of({{"pots.c", code}}).substr(0, 60)},
                    {"s02/a.zip", zip_of({{"../pots.c", code}})},
                    {"s03/a.zip", zip_of({{"pots.c", "../s07/pots.c", Packed::Kind::link}})},
                    {"s04/a.zip", deep},
                    {"s05/a.zip", zip_of(many)},
                    {"s06/pots.c", std::string(mib(4).count + 1, ' ')},
                    {"s07/pots.c", code}};
  for (const ClassResults& book : {folder(files), zipped(files)}) {
    Strings causes;
    for (const Student& student : book.students) causes.push_back(cause(student.work[0]));
    EXPECT_THAT(causes, ElementsAre(HasSubstr("is broken"), HasSubstr("leaves its folder"),
                                    HasSubstr("is a link"), HasSubstr("more than 3 deep"),
                                    HasSubstr("10000 entries"), HasSubstr("4 MiB"), "pots.c "));
  }
}

TEST_F(Intake, ReportsEntriesThatLeaveTheDownload) {
  const ClassResults book =
      zipped({{"../s02/pots.c", code}, {"/pots.c", code}, {"s01/pots.c", code}});
  EXPECT_THAT(rows(book), ElementsAre("s01: pots.c MISSING"));
  EXPECT_THAT(book.attention,
              ElementsAre(HasSubstr("leaves its folder"), HasSubstr("leaves its folder")));
}

TEST_F(Intake, NeverFollowsALinkOrOpensAPipe) {
  scratch.write("s01/pots.c", code);
  fs::create_directory(scratch / "s02");
  fs::create_symlink("../s01/pots.c", scratch / "s02/pots.c");
  ASSERT_EQ(mkfifo((scratch / "s02/maze.c").c_str(), 0600), 0);
  fs::create_symlink("s01", scratch / "s03");
  EXPECT_THAT(
      rows(take(scratch.path())),
      ElementsAre("s01: pots.c MISSING", "s02: ATTENTION ATTENTION", "s03: ATTENTION ATTENTION"));
}

TEST_F(Intake, RefusesADownloadThatIsAbsentBrokenOrEmpty) {
  EXPECT_THAT([&] { take(scratch.path()); }, ThrowsMessage<InputError>(HasSubstr("no student")));
  EXPECT_THROW(take(scratch / "absent"), InputError);
  EXPECT_THROW(take(scratch.write("a.zip", "PK")), InputError);
}

}  // namespace
}  // namespace judge::test
