#include "base/encoding.hpp"
#include "fixture.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::StartsWith;

const std::string java_main = "public static void main(String[] a)";

Strings file_names(const HandIn& work) {
  Strings names;
  for (const SourceFile& file : work.source.files) names.push_back(file.name);
  return names;
}

TEST_F(Intake, FindsAnOddlyNamedSourceAndSaysSo) {
  for (const std::string name : {"Pots.CPP", "pots.cpp.txt", "pots (1).cpp", "s01_pots.cc",
                                 "MyPots2.cpp", "pots/main.cpp", "maze/pots.cpp"}) {
    const HandIn work = hand_in({{name, code}});
    EXPECT_EQ(outcome(work), name);
    EXPECT_EQ(work.source.language, "cpp");
    EXPECT_THAT(work.result.notes, ElementsAre(HasSubstr(name)));
  }
}

TEST_F(Intake, FindsASourceInAZipBesideAMacsLitter) {
  const HandIn work =
      hand_in({{"a.zip", zip_of({{"__MACOSX/._pots.cpp", "x"}, {"pots.cpp", code}})}});
  EXPECT_EQ(outcome(work), "a.zip/pots.cpp");
  EXPECT_THAT(work.result.notes, ElementsAre(HasSubstr("a.zip")));
}

TEST_F(Intake, CountsIdenticalCopiesOnceAndAsksAboutDifferentOnes) {
  EXPECT_EQ(outcome(hand_in({{"pots.cpp", code}, {"pots (1).cpp", code}})), "pots.cpp");
  for (const char* name : {"pots (1).cpp", "pots.py", "old/pots.cpp", "pots/main.cpp"}) {
    const HandIn work = hand_in({{"pots.cpp", code}, {name, other_code}});
    EXPECT_THAT(cause(work), AllOf(StartsWith("ATTENTION"), HasSubstr(name)));
    EXPECT_FALSE(work.result.score);
  }
}

TEST_F(Intake, PrefersTheNamedSourceAndNotesWhatItPassedOver) {
  const HandIn work =
      hand_in({{"pots/pots.cpp", code}, {"pots/gen.cpp", other_code}, {"a.zip", ""}});
  EXPECT_EQ(outcome(work), "pots/pots.cpp");
  EXPECT_THAT(work.result.notes, ElementsAre(HasSubstr("gen.cpp"), HasSubstr("a.zip")));
}

TEST_F(Intake, GivesNoSilentZeroForANameOrAFormat) {
  for (const char* name : {"pot.cpp", "spots.cpp", "pots_maze.cpp", "pots.docx", "work.docx",
                           "pots.txt", "pots.hs", "pots.exe", "pots.h", "pots"}) {
    EXPECT_THAT(cause(hand_in({{name, code}, {"maze.cpp", other_code}})),
                AllOf(StartsWith("ATTENTION"), HasSubstr(name)));
  }
  EXPECT_THAT(cause(hand_in({{"pots.docx", ""}})), HasSubstr("Word"));
  EXPECT_THAT(cause(hand_in({{"pots.cpp", "{\\rtf1 int main"}})), HasSubstr("not plain text"));
}

TEST_F(Intake, CallsAProblemMissingWhenEveryFileIsAnothers) {
  const HandIn work =
      hand_in({{"maze.cpp", code}, {"maze.docx", ""}, {"a.exe", ""}, {"input1.txt", ""}});
  EXPECT_EQ(outcome(work), "MISSING");
  EXPECT_EQ(work.result.score, 0);
}

TEST_F(Intake, TellsApartProblemsWhoseNamesOverlap) {
  const Problem first{.name = "task"}, second{.name = "task-1"};
  problems = {&first, &second};
  EXPECT_THAT(
      rows(zipped(
          {{"a_1_1_task-1.c", code}, {"b_2_2_task-1-1.c", code}, {"b_2_3_task-12.c", code}})),
      ElementsAre("1: MISSING task-1.c", "2: task-12.c task-1-1.c"));
}

TEST_F(Intake, WithOneProblemTakesTheOnlySourceWhateverItsName) {
  problems = {&pots};
  EXPECT_EQ(outcome(hand_in({{"作业.cpp", code}, {"report.pdf", ""}})), "作业.cpp");
  EXPECT_EQ(outcome(hand_in({{"a.cpp", code}, {"b.cpp", other_code}})), "ATTENTION");
  EXPECT_EQ(outcome(hand_in({{"pots.cpp", code}, {"maze.cpp", other_code}})), "pots.cpp");
}

TEST_F(Intake, WithOneProblemDoesNotTakeWhatTheClassWroteForAnother) {
  problems = {&pots};
  EXPECT_THAT(rows(folder({{"s01/pots.c", code},
                           {"s01/maze.c", code},
                           {"s02/pots.c", code},
                           {"s02/maze.c", code},
                           {"s03/maze.c", code}})),
              ElementsAre("s01: pots.c", "s02: pots.c", "s03: MISSING"));
}

TEST_F(Intake, BringsAlongOnlyTheHelpersThatAProgramNames) {
  EXPECT_THAT(
      file_names(hand_in({{"pots.cpp", "#include \"queue.h\"\n// #include \"old.h\"\n" + code},
                          {"queue-1.h", "void push();"},
                          {"queue.cpp", "void push() {}"},
                          {"old.h", ""},
                          {"draft.cpp", "broken"},
                          {"maze.cpp", "#include \"queue.h\"\nint mian() {"}})),
      ElementsAre("pots.cpp", "queue.h", "queue.cpp"));
  EXPECT_THAT(file_names(hand_in(
                  {{"pots.py", "from bfs import go\ngo()"}, {"bfs.py", ""}, {"queue.py", ""}})),
              ElementsAre("pots.py", "bfs.py"));
  EXPECT_THAT(
      file_names(hand_in({{"pots.pas", "uses Fifo; begin end."}, {"fifo.pas", "unit fifo;"}})),
      ElementsAre("pots.pas", "fifo.pas"));
}

TEST_F(Intake, TakesAlongThePartsOfAProgramInTheOptionalLanguages) {
  const std::vector<std::array<Packed, 3>> programs{
      {{{"a.go", "func main() { f() }"}, {"b.go", "func f() {}"}, {"b_test.go", "func t() {}"}}},
      {{{"a.kt", "fun main() = f()"}, {"b.kt", "fun f() {}"}, {"notes.txt", "none"}}},
      {{{"a.rs", "mod b; fn main() {}"}, {"b.rs", "pub fn f() {}"}, {"c.rs", "fn g() {}"}}},
      {{{"a.js", "require('./b').f()"}, {"b.js", "exports.f = 1"}, {"c.js", "exports.g = 2"}}}};
  problems = {&pots};
  for (const auto& [main, part, other] : programs) {
    EXPECT_THAT(file_names(hand_in({main, part, other})), ElementsAre(main.name, part.name));
  }
}

TEST_F(Intake, LinksTheSourceThatDefinesWhatAProgramLacks) {
  const Packed sum{"sum.c", "long sum(long a) { return a; }"}, old{"old.c", "long sum(long b) {}"};
  const Packed user{"pots.c", "int main() { sum(1); }"};
  EXPECT_THAT(file_names(hand_in({user, sum, {"draft.c", "int mian() { sum(2); }"}})),
              ElementsAre("pots.c", "sum.c"));
  EXPECT_THAT(file_names(hand_in({{"pots.cpp", "extern int n; namespace a { void f(); }" + code},
                                  {"f.cpp", "namespace a { void f() {} }"},
                                  {"n.cpp", "int n = g(1);"}})),
              ElementsAre("pots.cpp", "f.cpp", "n.cpp"));
  EXPECT_THAT(file_names(hand_in({{"pots.cpp", "int main() { sort(a, b); }"},
                                  {"draft.cpp", "void sort(int* a, int* b) { broken }"}})),
              ElementsAre("pots.cpp"));
  EXPECT_THAT(file_names(hand_in({{"pots.c", "#include \"sum.h\"\n" + user.bytes},
                                  {"sum.h", "long sum(long);"},
                                  sum,
                                  old})),
              ElementsAre("pots.c", "sum.h", "sum.c"));
  EXPECT_THAT(cause(hand_in({user, sum, old})), AllOf(StartsWith("ATTENTION"), HasSubstr("old.c")));
}

TEST_F(Intake, FindsAHeaderInAnotherFolderOfTheProject) {
  const HandIn work =
      hand_in({{"pots/src/main.c", "#include <math.h>\n#include <a.h>\n#include \"b.h\"\n" + code},
               {"pots/src/math.h", ""},
               {"pots/include/a.h", ""},
               {"pots/include/b.h", ""},
               {"maze/include/b.h", "other"}});
  EXPECT_THAT(file_names(work), ElementsAre("src/main.c", "include/a.h", "include/b.h"));
  EXPECT_EQ(work.source.files[0].bytes,
            "#include <math.h>\n#include \"../include/a.h\"\n#include \"../include/b.h\"\n" + code);
}

TEST_F(Intake, DropsTheUuidThatCanvasAddsToAName) {
  const std::string uuid = "-0a1b2c3d-0000-4111-8222-abcdefabcdef";
  const ClassResults book = zipped(
      {{"a_1_1_pots" + uuid + ".py", "import bfs\nbfs.go()"}, {"a_1_2_bfs" + uuid + ".py", ""}});
  EXPECT_THAT(file_names(book.students.at(0).work[0]), ElementsAre("pots.py", "bfs.py"));
}

TEST_F(Intake, AsksAboutTextTypedIntoBlackboard) {
  const auto receipt = [](const std::string& user, const std::string& typed) {
    return Packed{"Lab_" + user + "_attempt_2026-10-05-10-00-00.txt",
                  "Name: Student A (" + user + ")\r\n\r\nSubmission Field:\r\n" + typed +
                      "\r\n\r\nComments:\r\n<p>Sorry.</p>\r\n"};
  };
  const ClassResults book =
      zipped({receipt("s01", "print(1)"), receipt("s02", "<p>&nbsp;</p>"),
              receipt("s03", "There is no student submission text data for this assignment.")});
  EXPECT_THAT(rows(book), ElementsAre("s01: ATTENTION ATTENTION", "s02: MISSING MISSING",
                                      "s03: MISSING MISSING"));
  EXPECT_EQ(book.students[0].name, "Student A");
}

TEST_F(Intake, BringsAlongJavaClassesButNoOtherProgram) {
  const HandIn work =
      hand_in({{"Pots-1.java",
                "public class Pots { class Edge {} Node maze; /* Draft */ " + java_main + "{} }"},
               {"Node.java", "class Node {}"},
               {"Edge.java", "class Edge {}"},
               {"Draft.java", "broken"},
               {"maze.java", "class Main { " + java_main + "{} }"}});
  EXPECT_THAT(file_names(work), ElementsAre("Pots.java", "Node.java"));
  EXPECT_EQ(work.source.entry_point, "Pots");
}

TEST_F(Intake, UnderStrictRulesGivesANearMissZeroAndNamesIt) {
  options.strict = true;
  for (const char* name : {"pots.cpp", "pots/pots.pas"}) {
    EXPECT_EQ(outcome(hand_in({{name, code}, {"pots (1).cpp", other_code}})), name);
  }
  for (const char* name : {"Pots.cpp", "pots.CPP", "pots.cpp.txt", "old/pots.cpp", "pot.cpp"}) {
    EXPECT_THAT(cause(hand_in({{name, code}})), AllOf(StartsWith("MISSING"), HasSubstr(name)));
  }
  EXPECT_EQ(outcome(hand_in({{"s01.zip", zip_of({{"s01/pots.c", code}})}})), "s01.zip/s01/pots.c");
  EXPECT_EQ(outcome(hand_in({{"s01.zip", "broken"}})), "ATTENTION");
}

TEST_F(Intake, LeavesBytesAloneWhereTheCompilerReadsThem) {
  options.source_encodings["s01"] = "gbk";
  for (const Packed& file : Files{{"pots.cpp", "// \xBC\xD7\r\n" + code},
                                  {"pots.py", "# coding: gbk\n# \xBC\xD7\n"},
                                  {"pots.py", "# 学生\n"}}) {
    EXPECT_EQ(hand_in({file}).source.files.at(0).bytes, file.bytes);
  }
}

TEST_F(Intake, ConvertsASourceOnlyFromTheEncodingThatTheTeacherNames) {
  const Files gbk{{"pots.py", "# \xBC\xD7\n"}};
  const Files wide{{"pots.cpp", convert(code, "UTF-8", "UTF-16LE").value_or("")}};
  options.encoding = "gbk";
  EXPECT_THAT(cause(hand_in(gbk)), AllOf(StartsWith("ATTENTION"), HasSubstr("--encoding s01=gbk")));
  options.source_encodings["s01"] = "gbk";
  EXPECT_EQ(hand_in(gbk).source.files.at(0).bytes, "# 甲\n");
  EXPECT_THAT(cause(hand_in(wide)), AllOf(StartsWith("ATTENTION"), HasSubstr("s01=utf-16")));
  options.source_encodings["s01"] = "utf-16";
  EXPECT_EQ(hand_in(wide).source.files.at(0).bytes, code);
}

TEST_F(Intake, ConvertsASourceByItsByteOrderMarkWhateverTheTeacherNames) {
  options.source_encodings["s01"] = "gbk";
  const std::string wide = convert("\uFEFF" + code, "UTF-8", "UTF-16BE").value_or("");
  EXPECT_EQ(hand_in({{"pots.cpp", wide}}).source.files.at(0).bytes, code);
  EXPECT_THAT(cause(hand_in({{"pots.cpp", wide + "x"}})),
              AllOf(StartsWith("ATTENTION"), HasSubstr("is not UTF-16BE text")));
}

TEST_F(Intake, PassesOnTheNamedEncodingOfASourceThatItLeavesAlone) {
  const Files files{{"pots.cpp", "// \xBC\xD7\n" + code}};
  options.encoding = "gbk";
  EXPECT_EQ(hand_in(files).source.files.at(0).encoding, "gbk");
  options.source_encodings["s01"] = "cp1251";
  EXPECT_EQ(hand_in(files).source.files.at(0).encoding, "cp1251");
}

TEST_F(Intake, TakesAnEncodingByNameAndRefusesOneForNobody) {
  const Files files{{"Student One_5_assignsubmission_file/pots.py", "# \xBC\xD7\n"}};
  options.source_encodings = {{"Student One", "gbk"}};
  EXPECT_THAT(rows(zipped(files)), ElementsAre("5: pots.py MISSING"));
  options.source_encodings = {{"Student On", "gbk"}};
  EXPECT_THAT([&] { zipped(files); }, ThrowsMessage<InputError>(HasSubstr("'Student One'?")));
  options.source_encodings = {{"5", "no-such-encoding"}};
  EXPECT_THROW(zipped(files), InputError);
}

}  // namespace
}  // namespace judge::test
