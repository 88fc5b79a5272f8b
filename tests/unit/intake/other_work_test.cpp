#include <fmt/core.h>

#include <map>

#include "fixture.hpp"

namespace judge::test {
namespace {

using testing::Pair;

class OneProblem : public Intake {
 protected:
  OneProblem() { problems = {&pots}; }

  /// Adds `count` students, each with those space-separated paths.
  void add(int count, const std::string& paths) {
    for (int i = 0; i < count; ++i) {
      ++students_;
      for (const std::string& path : split_words(paths)) {
        files_.push_back(
            {fmt::format("s{:03}/{}", students_, path), fmt::format("{}//{}", code, path)});
      }
    }
  }

  /// How many have each outcome.
  std::map<std::string, int> tally() {
    book = zipped(files_);
    std::map<std::string, int> counts;
    for (const Student& student : book.students) ++counts[outcome(student.work[0])];
    return counts;
  }

  ClassResults book;

 private:
  Files files_;
  int students_ = 0;
};

TEST_F(OneProblem, OfAContestWithTwoPapersAsksOnlyAboutRealDoubts) {
  add(20, "pots/pots.c lamp/lamp.c");
  add(10, "lamp/lamp.c lamp/gen.c lamp.docx");
  add(20, "coins/coins.c river/river.c");
  add(5, "coins/coins.c");
  add(1, "rivre.c");
  add(1, "post.c lamp/lamp.c");
  add(1, "pots/lamp.c");
  add(1, "main.c");
  EXPECT_THAT(tally(),
              ElementsAre(Pair("ATTENTION", 3), Pair("MISSING", 36), Pair("pots/pots.c", 20)));
  EXPECT_THAT(book.notices, ElementsAre(HasSubstr("'coins' (25 students)")));
  EXPECT_THAT(book.students[50].work[0].result.message, HasSubstr("coins/coins.c"));
}

TEST_F(OneProblem, TellsAnotherPapersLikeNameFromAMisspelling) {
  add(12, "pots.c lamp.c");
  add(4, "pot.c lamp.c");
  add(12, "dots.c river.c");
  EXPECT_THAT(tally(), ElementsAre(Pair("ATTENTION", 4), Pair("MISSING", 12), Pair("pots.c", 12)));
}

TEST_F(OneProblem, TakesAUsualNameThatStandsAloneForIt) {
  add(10, "pots.c");
  add(10, "hw3.c");
  EXPECT_THAT(tally(), ElementsAre(Pair("hw3.c", 10), Pair("pots.c", 10)));
}

TEST_F(OneProblem, GivesNoZeroForADraftsNameOrAClassesOwnNumbering) {
  add(8, "pots.c");
  add(2, "pots.c final.c");
  add(1, "final.c");
  add(9, "q1.c q2.c");
  EXPECT_THAT(tally(), ElementsAre(Pair("ATTENTION", 10), Pair("pots.c", 10)));
}

TEST_F(OneProblem, TakesNoWrapperOrSharedNameForAProblems) {
  add(4, "week/pots/mine.c week/lamp/mine.c");
  add(1, "week/lamp/mine.c");
  add(1, "week/mine.c");
  EXPECT_THAT(tally(),
              ElementsAre(Pair("ATTENTION", 1), Pair("MISSING", 1), Pair("week/pots/mine.c", 4)));
}

TEST_F(OneProblem, MakesNoStudentOfAnotherProblemsFileInAFlatFolder) {
  Files files;
  for (const char* name :
       {"s01_pots", "s01_lamp", "s02_pots_v2", "s02_lamp", "s03_lamp", "li_pots", "li_wei"}) {
    files.push_back({fmt::format("{}.c", name), code});
  }
  EXPECT_THAT(rows(folder(files)),
              ElementsAre("li: li_pots.c", "li_wei: li_wei.c", "s01: s01_pots.c",
                          "s02: s02_pots_v2.c", "s03: MISSING"));
}

TEST_F(OneProblem, MakesNoStudentOfALoneStudentsModules) {
  EXPECT_THAT(rows(folder({{"s01/pots.py", "import a, b, c\nprint(1)"},
                           {"s01/a.py", "x = 1"},
                           {"s01/b.py", ""},
                           {"s01/c.py", ""}})),
              ElementsAre("s01: pots.py"));
}

TEST_F(OneProblem, PassesOverTestsAndFilesThatCannotStart) {
  const std::string java = "class Main { public static void main(String[] a) { new Pots(); } }";
  EXPECT_EQ(outcome(hand_in({{"app/Main.java", java}, {"app/Old.java", "class Old {}"}})),
            "app/Main.java");
  EXPECT_EQ(outcome(hand_in({{"main.py", "n = int(input()); print(n)"},
                             {"setup.py", "setup()"},
                             {"tests/test_pots.py", "import unittest\nunittest.main()"}})),
            "main.py");
  EXPECT_EQ(outcome(hand_in({{"PotsTester.java", java}, {"Pots.java", "class Pots {}"}})),
            "PotsTester.java");
  EXPECT_EQ(outcome(hand_in({{"test.c", code}})), "test.c");
  EXPECT_EQ(outcome(hand_in({{"test.c", code}, {"old.c", other_code}})), "ATTENTION");
  EXPECT_EQ(outcome(hand_in({{"pots.c", ""}, {"work.c", code}})), "ATTENTION");
}

TEST_F(OneProblem, LeavesTheStudentsOwnMainOutBesideTheTeachersDriver) {
  Problem driven{.name = "pots"};
  driven.rules.included_files["cpp"].path = scratch.write("include/main.cpp", code).parent_path();
  problems = {&driven};
  for (const char* own : {"test.cpp", "demo.cpp"}) {
    const HandIn work = hand_in({{"pots.h", ""},
                                 {"pots.cpp", "#include \"pots.h\""},
                                 {own, "#include \"pots.h\"\n" + code}});
    EXPECT_EQ(outcome(work), "pots.cpp");
    EXPECT_EQ(work.source.files.size(), 2);
  }
}

TEST_F(OneProblem, NamesWhatWasHandedInAndTellsTheStudentWhatToDo) {
  EXPECT_EQ(cause(hand_in({{"pots.sln", ""}})),
            "MISSING found no source for pots, only 'pots.sln'");
  EXPECT_THAT(hand_in({{"pots.ipynb", "{}"}}).for_student, HasSubstr("nbconvert --to script"));
  EXPECT_THAT(hand_in({{"a.c", code}, {"b.c", other_code}}).for_student, HasSubstr("'a.c', 'b.c'"));
  EXPECT_EQ(hand_in({{"pots.py", "# \xBC\xD7\n"}}).for_student,
            "This could not be graded: 'pots.py' is not UTF-8 text. Save it as plain text in "
            "UTF-8, and hand it in again.");
}

}  // namespace
}  // namespace judge::test
