#include "e2e/marking/week.hpp"

namespace judge::test {
namespace {

using Assignment = Week;

TEST_F(Assignment, ShowsOneGradeEverywhere) {
  set("submissions: class\nroster: sheet.csv\n");
  files.write("class/Student A_7_assignsubmission_file/twice.py", right);
  files.write("class/Student A_7_assignsubmission_file/next.py", right_next);
  files.write("sheet.csv",
              "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),"
              "Feedback comments\n"
              "Participant 7,Student A,Submitted for grading - 8 hours 16 mins late,,100.00,"
              "\"Tuesday, 6 October 2026, 8:15 AM\",\n");
  ASSERT_TRUE(ends(grade(), 0));
  ASSERT_TRUE(ends(decide({"7", "next", "--add", "2.5", "--comment", "A <neat> idea"}), 0));
  const Outcome outcome = grade();
  EXPECT_EQ(results()["work"], Json({{"compiled", 0}, {"ran", 0}}));

  for (const char* steps : {"36 of 40: tests 100%, 1 day late −4",
                            "56.5 of 60: tests 100%, 1 day late −6, added by the teacher +2.5"}) {
    EXPECT_THAT(outcome.out, HasSubstr(steps));
    for (const char* file : {"results.json", "grades.csv", "index.html", "feedback/7.html"}) {
      EXPECT_TRUE(contains(written(file), steps)) << file << " lacks " << steps;
    }
  }
  EXPECT_THAT(outcome.out, HasSubstr("92.5  Student A (7) (late)"));
  EXPECT_THAT(outcome.out, HasSubstr("next: 54 (AC) -> 56.5 (AC)"));
  EXPECT_THAT(written("grades.csv"), HasSubstr("7,Student A,36,56.5,92.5,"));
  EXPECT_THAT(written("roster.csv"), HasSubstr(",92.5,100.00,"));
  EXPECT_THAT(written("roster.csv"), HasSubstr("36 of 40 (tests 100%, 1 day late -4)"));
  EXPECT_TRUE(contains(written("feedback/7.html"), "92.5"));
  EXPECT_TRUE(contains(written("feedback/7.html"), "A &lt;neat&gt; idea"));
  EXPECT_TRUE(contains(written("index.html"), "add 2.5 points"));
  EXPECT_EQ(result("7")["grade"], Json::parse(R"({"points": 36.0, "max_points": 40,
      "adjustments": [{"reason": "1 day late", "points": -4.0}]})"));
  EXPECT_EQ(result("7")["score"], 100);
}

TEST_F(Assignment, TakesLatenessFromARosterToTheSecond) {
  set("submissions: class\nroster: sheet.csv\nextensions: {s05: 2026-10-09 12:00}\n");
  for (const char* id : {"s01", "s02", "s03", "s04", "s05", "s06"}) {
    files.write(fs::path("class") / id / "twice.py", right);
  }
  files.write("sheet.csv",
              "ID,Submitted\ns01,2026-10-05 23:59:00\ns02,2026-10-05T21:59:01Z\n"
              "s03,2026-10-08 23:59\ns04,2026-10-09 00:00\ns05,2026-10-09 00:00\ns06,\n");
  EXPECT_TRUE(ends(grade(), 0, "nothing records when 1 student handed in (s06)"));
  EXPECT_EQ(Json({points("s01"), points("s02"), points("s03"), points("s04"), points("s05")}),
            Json({40, 36, 28, 0, 40}));
  EXPECT_TRUE(contains(written("feedback/s04.html"), "4 days late (over the limit of 3)"));
}

TEST_F(Assignment, GivesEachProblemItsLimitsAndDownloadUnlessFlagsSayOtherwise) {
  files.write("one/s01/main.py", right);
  files.write("two/s01/main.py", "print(int(open('n.in').read()) + 1, file=open('n.out', 'w'))");
  files.write("sub/week.yaml",
              "problems:\n- {path: ../tests/twice, submissions: ../one, time_limit: 5}\n"
              "- path: ../tests/next\n  name: after\n  submissions: ../two\n  time_limit: 4\n"
              "  io: {input: n.in, output: n.out}\n");
  ASSERT_TRUE(ends(run({"grade", "sub/week.yaml", "--out", "out"}), 0, "2 AC"));
  const double five = result("s01")["limits"]["time_ms"];
  EXPECT_EQ(result("s01", "after")["limits"]["time_ms"], five * 4 / 5);
  ASSERT_TRUE(ends(run({"grade", "sub/week.yaml", "--out", "out", "--time-limit", "10"}), 0));
  EXPECT_EQ(result("s01", "after")["limits"]["time_ms"], five * 2);
}

TEST_F(Assignment, NamesEveryMistakeWithItsLine) {
  files.write("week.yaml",
              "version: 1\nproblems:\n  - {path: post, points: 40}\n  - path: tests/next\n"
              "    pionts: 60\ndue: 2026-10-05\nlate: {percent_per_day: 110}\n"
              "timezone: Berlin\nscoreboard: yes\n");
  const Outcome outcome = grade();
  for (const char* mistake :
       {"week.yaml:3: there is no problem at 'post'; did you mean 'pots'?",
        "week.yaml:5: unknown key 'pionts'; did you mean 'points'?", "week.yaml:6: 'due' must be",
        "week.yaml:7: 'percent_per_day' must be", "week.yaml:8: unknown zone", "week.yaml:9: "}) {
    EXPECT_TRUE(ends(outcome, 2, mistake));
  }
  set("");
  EXPECT_TRUE(ends(grade(), 2, "week.yaml:4: no download"));
  EXPECT_FALSE(fs::exists(files / "out"));
}

TEST_F(Assignment, AcceptsTheKeysOfAServer) {
  set("submissions: class\nstart: 2026-10-05 20:00\nscoreboard: icpc\nfreeze: 60\nattempts: 3\n"
      "counts: last\nfeedback: explain\n");
  files.write("class/s01/twice.py", right);
  EXPECT_TRUE(ends(grade(), 0, "1 AC"));
}

TEST_F(Assignment, StillListsChangesAfterTheStoreIsDeleted) {
  files.write("class/s01/twice.py", right);
  ASSERT_TRUE(ends(grade(), 0));
  fs::remove(files / "out/results.sqlite");
  files.write("class/s01/twice.py", half_right);
  EXPECT_TRUE(ends(grade(), 0, "s01, twice: 40 (AC) -> 20 (WA)"));
  fs::remove(files / "out/results.sqlite");
  fs::remove(files / "out/ledger.sqlite");
  EXPECT_TRUE(ends(grade(), 0, "ran 2"));
}

}  // namespace
}  // namespace judge::test
