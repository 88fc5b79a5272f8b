// The zips are read by Python, under the rules of the sites' own importers.

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

/// Moodle takes the first part of a path whose second field is a participant's number, before a
/// plugin's two. Canvas takes a name's first two numbers, or the two fields after "anon".
constexpr const char* importer = R"(
import json, re, sys, zipfile
found = {}
with zipfile.ZipFile(sys.argv[1]) as archive:
    for name in archive.namelist():
        fields = name.split("/")[0].split("_")
        if "moodle" in sys.argv[1].split("/")[-1]:
            assert fields[2:4] == ["assignsubmission", "file"]
            key = fields[1]
        elif fields[0] == "anon":
            key = " ".join(fields[1:3])
        else:
            key = " ".join([each for each in fields if re.fullmatch(r"\d+", each)][:2])
        assert key not in found
        found[key] = archive.read(name).decode()
print(json.dumps(found))
)";

class FeedbackZip : public testing::Test {
 protected:
  Outcome grade(std::string_view sheet = "") {
    Strings arguments{"grade",         twice.package(), "--submissions",
                      twice / "class", "--out",         twice / "out"};
    if (!sheet.empty())
      arguments.insert(arguments.end(), {"--roster", twice.write("a.csv", sheet)});
    return judge(arguments);
  }

  /// The pages, by whom the site would give them to.
  Json imported(const std::string& zip) {
    return Json::parse(run_process({"python3", "-c", importer, twice / "out" / zip}).out);
  }

  std::string page(const std::string& id) {
    return read_file(twice / "out/feedback" / (id + ".html"));
  }

  Twice twice;
};

TEST_F(FeedbackZip, GivesAMoodleTeamOnePageWithNothingPersonal) {
  twice.write("class/Red_2_assignsubmission_file/twice.c", twice_in_c);
  twice.write("class/Default group_assignsubmission_file/twice.c", twice_in_c);
  const std::string sheet =
      "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments\n"
      "Participant 2,Student A,Default group,,10,\n"
      "Participant 3,Student_9_B,Red,8.00,10,\n"
      "Participant 4,学生丙,Red,,10,\n";
  const Outcome outcome = grade(sheet);
  ASSERT_TRUE(ends(outcome, 0, "8.00 -> 10"));
  EXPECT_THAT(outcome.out, testing::EndsWith("by hand: 2.html to Student A.\n"));
  EXPECT_EQ(imported("moodle-feedback.zip").size(), 1);

  ASSERT_TRUE(
      ends(judge({"decide", twice / "out", "3", "--add=-13", "--comment", "Get well."}), 0));
  ASSERT_TRUE(ends(grade(sheet), 0));
  EXPECT_THAT(
      imported("moodle-feedback.zip").at("2").get<std::string>(),
      testing::AllOf(HasSubstr("twice.c"), HasSubstr("whole team"), Not(HasSubstr("Get well")),
                     Not(HasSubstr("taken off")), Not(HasSubstr("Student_9_B"))));
  EXPECT_THAT(read_file(twice / "out/roster.csv"), HasSubstr("Get well. Entered as 8.7 of 10.]"));
}

TEST_F(FeedbackZip, HasOnlyTheDownloadsNumbersWhereNoSheetExplainsThem) {
  twice.write("class/Group A_2_assignsubmission_file/twice.c", twice_in_c);
  ASSERT_TRUE(ends(grade(), 0, "Offline grading worksheet"));
  EXPECT_EQ(imported("moodle-feedback.zip"), (Json{{"2", page("2")}}));
  ASSERT_TRUE(
      ends(grade("Identifier,Full name,Grade,Maximum Grade\nParticipant 2,Student A,,10\n"), 0));
  EXPECT_FALSE(fs::exists(twice / "out/moodle-feedback.zip"));
}

TEST_F(FeedbackZip, GivesEachMoodleParticipantTheirOwnPage) {
  twice.write("class/Student A_2_assignsubmission_file/twice.c", twice_in_c);
  ASSERT_TRUE(ends(grade("Identifier,Full name,Grade,Maximum Grade\nParticipant 2,Student A,,10\n"
                         "Participant 3,Student_9_B,,10\n"),
                   0, "Upload multiple feedback files"));
  EXPECT_EQ(imported("moodle-feedback.zip"), (Json{{"2", page("2")}, {"3", page("3")}}));
}

TEST_F(FeedbackZip, KeepsCanvasUserAndAttachmentNumbers) {
  twice.write("class/onestudent_LATE_101_9001_twice_2_3.c", twice_in_c);
  twice.write("class/anon_aB3dE_9002_twice.c", twice_in_c);
  twice.write("class/twostudent_102_text.html", "typed");
  ASSERT_TRUE(ends(grade(), 0));
  const Json pages = imported("canvas-comments.zip");
  EXPECT_EQ(pages.size(), 2);
  EXPECT_THAT(pages.at("101 9001").get<std::string>(), testing::EndsWith(page("101")));
  EXPECT_TRUE(pages.contains("aB3dE 9002"));
  EXPECT_FALSE(fs::exists(twice / "out/moodle-feedback.zip"));
}

}  // namespace
}  // namespace judge::test
