// What users of other judges have tripped over, through `judge grade`.

#include <fmt/core.h>

#include <map>

#include "base/encoding.hpp"
#include "e2e/judge.hpp"
#include "support/packed.hpp"

namespace judge::test {
namespace {

const std::string right(twice_in_c);
const std::string right_in_python = "print(2 * int(input()))\n";

class HandedIn : public testing::Test {
 protected:
  /// The results by student.
  std::map<std::string, Json> grade(const Strings& options = {}, const char* download = "class") {
    Strings arguments{"grade",          twice.package(), "--submissions",
                      twice / download, "--out",         twice / "out"};
    arguments.insert(arguments.end(), options.begin(), options.end());
    outcome = judge(arguments);
    EXPECT_TRUE(ends(outcome, 0));
    std::map<std::string, Json> results;
    const Json document = Json::parse(read_file(twice / "out/results.json"));
    for (const Json& result : document["results"]) results[result["student"]] = result;
    return results;
  }

  void hand_in(const std::vector<Packed>& files) const {
    for (const Packed& file : files) twice.write("class/" + file.name, file.bytes);
  }

  Twice twice;
  Outcome outcome;
};

TEST_F(HandedIn, ByteOrderMarksChangeNothing) {
  const std::string bom = "\xEF\xBB\xBF";
  for (const auto& file : fs::recursive_directory_iterator(twice.package() + "/data")) {
    if (file.is_regular_file()) write_file(file, bom + read_file(file));
  }
  hand_in({{"s01/twice.c", bom + right},
           {"s02/twice.py", bom + right_in_python},
           {"s03/twice.pas",
            bom + "{ \xBC\xD7 }\r\nvar n: longint; begin read(n); write(2 * n) end."}});
  auto results = grade();
  for (const char* student : {"s01", "s02", "s03"})
    EXPECT_TRUE(has_verdict(results[student], "AC"));
}

TEST_F(HandedIn, GbkNamesAreGradedWithoutTheFlagAndRightWithIt) {
  twice.write("class.zip", zip_of({{"\xBC\xD7\\twice.c", right}, {"\xD2\xD2\\twice.c", right}}));
  const auto results = grade({}, "class.zip");
  EXPECT_THAT(outcome.out + outcome.err, HasSubstr("--encoding gbk"));
  EXPECT_EQ(results.size(), 2);
  for (const auto& [student, result] : results) EXPECT_TRUE(has_verdict(result, "AC"));
  EXPECT_TRUE(has_verdict(grade({"--encoding", "gbk"}, "class.zip").at("甲"), "AC"));
}

TEST_F(HandedIn, SourcesInAnotherEncodingWaitForTheTeacherToNameIt) {
  hand_in({{"s01/twice.py", "# \xBC\xD7\n" + right_in_python},
           {"s02/Twice.java",
            "// \xBC\xD7\nclass A { public static void main(String[] a) {"
            " System.out.println(42); } }"},
           {"s03/twice.c", convert(right, "UTF-8", "UTF-16LE").value_or("")}});
  auto before = grade();
  auto after =
      grade({"--encoding", "s01=gbk", "--encoding", "s02=gbk", "--encoding", "s03=utf-16"});
  for (const std::string student : {"s01", "s02", "s03"}) {
    EXPECT_TRUE(has_verdict(before[student], "ATTENTION", "--encoding " + student + "="));
    EXPECT_TRUE(before[student]["score"].is_null());
    EXPECT_TRUE(has_verdict(after[student], "AC"));
  }
}

TEST_F(HandedIn, OddNamesAreGradedWithANoteAndStrictRulesNameThem) {
  hand_in({{"s01/Twice.CPP", right},
           {"s02/twice.cpp.txt", right},
           {"s03/twice (1).cpp", right},
           {"s04/a.zip", zip_of({{"__MACOSX/._twice.cpp", "x"}, {"twice.cpp", right}})},
           {"s05/answer.py", right_in_python}});
  const auto lenient = grade();
  auto strict = grade({"--strict"});
  EXPECT_EQ(lenient.size(), 5);
  for (const auto& [student, result] : lenient) {
    const std::string source = result["source"];
    EXPECT_TRUE(has_verdict(result, "AC"));
    EXPECT_THAT(result["notes"].dump(), HasSubstr(source));
    EXPECT_TRUE(has_verdict(strict[student], "MISSING", source));
  }
}

TEST_F(HandedIn, ProgramsOfSeveralFilesAreBuilt) {
  const std::string main = "#include <cstdio>\nint main() { printf(\"%d\", answer()); }";
  hand_in({{"s01/twice.cpp", "#include \"lib/a.h\"\n" + main},
           {"s01/lib/a.h", "int answer();"},
           {"s01/lib/a.cpp", "int answer() { return 42; }"},
           {"s02/twice.cpp", "#include \"a.cpp\"\n" + main},
           {"s02/a.cpp", "int answer() { return 42; }"},
           {"s03/twice.py", "import helper\nprint(helper.answer)"},
           {"s03/helper.py", "answer = 42"},
           {"s04/Twice-1.java",
            "package week; public class Twice { public static void"
            " main(String[] a) { System.out.println(Helper.answer); } }"},
           {"s04/Helper-1.java", "package week; public class Helper { static int answer = 42; }"},
           {"s05/twice.pas", "uses helper; begin write(answer) end."},
           {"s05/helper.pas", "unit helper; interface const answer = 42; implementation end."}});
  const auto results = grade();
  EXPECT_EQ(results.size(), 5);
  for (const auto& [student, result] : results) EXPECT_TRUE(has_verdict(result, "AC")) << student;
}

TEST_F(HandedIn, WhatTheTeacherMustDecideHasItsCauseAndStopsNobodyElse) {
  hand_in({{"s01/twice.c", right},
           {"s01/twice.py", right_in_python},
           {"s02/twice.zip", "PK"},
           {"s03/twice.docx", "PK"},
           {"s04/twice.py", "while True: print('x' * 9999)"},
           {"s05/twice.py", R"(import os; os.write(1, b"\xe4\xb8"))"},
           {"s06/twice.c", right}});
  auto results = grade();
  EXPECT_TRUE(has_verdict(results["s01"], "ATTENTION", "2 different sources"));
  EXPECT_TRUE(has_verdict(results["s02"], "ATTENTION", "is broken"));
  EXPECT_TRUE(has_verdict(results["s03"], "ATTENTION", "Word"));
  EXPECT_TRUE(has_verdict(results["s04"], "OLE"));
  EXPECT_TRUE(has_verdict(results["s05"], "WA"));
  EXPECT_TRUE(has_verdict(results["s06"], "AC"));
  EXPECT_TRUE(convert(read_file(twice / "out/index.html"), "UTF-8"));
}

TEST_F(HandedIn, LikeQuestionsShareOneLine) {
  for (const std::string id : {"s1", "s2", "s3", "s4"})
    hand_in({{fmt::format("{0}/{0}.docx", id), ""}});
  hand_in({{"s5/twice.zip", "PK"}});
  grade();
  EXPECT_THAT(outcome.out, HasSubstr("Needs attention (2):\n  s1, s2, s3, s4, twice: "));
}

TEST_F(HandedIn, OldCppWithAGlobalNamedLikeTheLibrarysIsACompileError) {
  hand_in({{"s01/twice.cpp",
            "#include <iostream>\nusing namespace std;\n"
            "int prev[9]; int main() { cout << prev[0] + 42; }"}});
  EXPECT_TRUE(has_verdict(grade().at("s01"), "CE", "ambiguous"));
}

TEST_F(HandedIn, FilesAreLeftAsTheyWere) {
  hand_in({{"s01/twice.py", "open('left', 'w')\n" + right_in_python},
           {"s02/a.zip", zip_of({{"twice.c", right}, {"../escaped.c", right}})}});
  const auto snapshot = [&] {
    std::map<fs::path, std::pair<fs::file_time_type, std::string>> files;
    for (const auto& file : fs::recursive_directory_iterator(twice / "class")) {
      files[file] = {file.last_write_time(), file.is_directory() ? "" : read_file(file)};
    }
    return files;
  };
  const auto before = snapshot();
  EXPECT_TRUE(has_verdict(grade().at("s02"), "AC"));
  EXPECT_TRUE(snapshot() == before);
}

TEST(SampleClass, ShowsEveryVerdict) {
  const std::string sample = JUDGE_CHECKOUT "/docs/sample-class";
  const Scratch out;
  ASSERT_TRUE(ends(
      judge({"grade", "pots", "maze", "puzzle", "--submissions", sample, "--out", out.path()}), 0));
  std::map<std::string, std::string> rows;
  const Json document = Json::parse(read_file(out / "results.json"));
  for (const Json& result : document["results"]) {
    rows[result["student"]] += result["verdict"].get<std::string>() + " ";
  }
  // What an overrun array does is up to the compiler.
  EXPECT_THAT(rows["s07"], testing::MatchesRegex("(WA|RTE) MLE MISSING "));
  rows.erase("s07");
  const std::map<std::string, std::string> expected{{"s01", "AC AC AC "},
                                                    {"s02", "AC AC MISSING "},
                                                    {"s03", "AC MISSING TLE "},
                                                    {"s04", "WA WA MISSING "},
                                                    {"s05", "CE CE MISSING "},
                                                    {"s06", "RTE AC WA "},
                                                    {"s08", "AC OLE MISSING "},
                                                    {"s09", "ATTENTION AC MISSING "},
                                                    {"s10", "ATTENTION AC MISSING "},
                                                    {"s11", "AC WA WA "},
                                                    {"s12", "ATTENTION MISSING MISSING "}};
  EXPECT_EQ(rows, expected);
}

}  // namespace
}  // namespace judge::test
