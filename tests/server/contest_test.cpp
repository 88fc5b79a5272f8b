#include "classroom.hpp"

namespace judge::test {
namespace {

TEST_F(Serving, PushesTheVerdictTestByTest) {
  const Client student = start("", {"--accounts", "1", "--jobs", "1"}).as("s01");
  Connection events = student.listen();
  const HttpReply receipt = student.post("/problems/twice/submit",
                                         {{"language", "python3"}, {"code", half_right_program}});
  EXPECT_EQ(receipt.header("Location"), "/submissions/1");
  EXPECT_THAT(events.read_until("data: 1 WA"),
              testing::ContainsRegex("1 PENDING.*1 0 AC.*1 1 AC.*1 2 WA.*data: 1 WA"));
}

TEST_F(Serving, ShowsASourceInTheEncodingThatTheTeacherNames) {
  const Client student = start("", {"--accounts", "1", "--encoding", "cp1251"}).as("s01");
  EXPECT_EQ(judged(student, "// \xE2\xE2\xEE\xE4\nint main(void) {}\n", "a.c"), "WA");
  EXPECT_THAT(student.get("/submissions/1").body, HasSubstr("ввод"));
}

TEST_F(Serving, GivesOnlyTheVerdictIfToldTo) {
  const Client student = start("feedback: verdict\n").as("s01");
  Connection events = student.listen();
  EXPECT_EQ(judged(student, wrong_program), "WA");
  EXPECT_THAT(events.read_until("data: 1 WA"), Not(HasSubstr("event: test")));
  EXPECT_THAT(student.get("/submissions/1").body, Not(HasSubstr("sample/1")));
  EXPECT_THAT(server->as("teacher").get("/submissions/1").body, HasSubstr("sample/1"));
}

TEST_F(Serving, ExplainsAFailureAfterItsVerdict) {
  twice.write("twice/generators/random.py", "import sys\nprint(29 + int(sys.argv[2]))\n");
  twice.write(
      "twice/judge.yaml",
      "version: 1\nstress:\n  generators: ['generators/random.py {seed} {size}']\n  max_size: 3\n");
  const Client student = start("feedback: explain\n").as("s01");
  EXPECT_EQ(judged(student, half_right_program), "WA");
  std::string page;
  EXPECT_TRUE(eventually(
      [&] { return !contains(page = student.get("/submissions/1").body, "Looking for"); }));
  EXPECT_THAT(page, HasSubstr(">30"));
}

TEST_F(Serving, GivesTheGradesThatGradeGivesForTheSameFilesAndTimes) {
  const std::string keys =
      "due: " + in_minutes(-30 * 60) + "late: {percent_per_day: 10, max_days: 3}\n";
  twice.write("class.csv", "ID,Name\ns01,A\ns02,B\ns03,C\n");
  start(keys, {"--roster", twice / "class.csv"});
  const Client one = server->as("s01"), two = server->as("s02"), teacher = server->as("teacher");
  for (const char* source : {wrong_program, right_program, half_right_program}) judged(one, source);
  judged(two, half_right_program);
  EXPECT_EQ(teacher.post("/teacher/decide/s02", {{"problem", "twice"}, {"add", "2.5"}}).status,
            303);
  EXPECT_THAT(two.get("/").body, HasSubstr("2 days late"));
  EXPECT_THAT(two.get("/problems/twice").body,
              HasSubstr("loses 10% for each day begun, and is taken for 3 days"));
  const Json served = teacher.get("/teacher/download/results.json").json()["results"];
  EXPECT_EQ(served[0]["grade"]["points"], 48);
  EXPECT_THAT(read_file(twice / "lab/roster.csv"), HasSubstr("s01,A,48"));

  const Json sent = teacher.get(server->api + "/submissions").json();
  twice.write("class/s01/twice.py", right_program);
  twice.write("class/s02/twice.py", half_right_program);
  twice.write("times.csv",
              fmt::format("ID,Name,Submitted\ns01,A,{}\ns02,B,{}\ns03,C,\n",
                          sent[1]["time"].get<std::string>(), sent[3]["time"].get<std::string>()));
  twice.write("out/decisions.yaml", read_file(twice / "lab/decisions.yaml"));
  ASSERT_TRUE(ends(judge({"grade", twice / "lab.yaml", "--submissions", twice / "class", "--roster",
                          twice / "times.csv", "--out", twice / "out"}),
                   0));
  Json graded = Json::parse(read_file(twice / "out/results.json"))["results"];
  std::sort(graded.begin(), graded.end(),
            [](const Json& a, const Json& b) { return a["student_id"] < b["student_id"]; });
  ASSERT_EQ(graded.size(), 3);
  for (std::size_t i = 0; i < graded.size(); ++i) {
    for (const char* key : {"student_id", "verdict", "score", "grade"})
      EXPECT_EQ(served[i][key], graded[i][key]) << key;
  }
}

TEST_F(Serving, CountsTheLastSubmissionOrTheOneThatTheTeacherChose) {
  const Client student = start("counts: last\nattempts: 2\n").as("s01"),
               teacher = server->as("teacher");
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_EQ(judged(student, "int main(", "a.c"), "CE");
  EXPECT_EQ(judged(student, wrong_program), "WA");
  EXPECT_THAT([&] { judged(student, right_program); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no attempts left")));
  EXPECT_THAT(teacher.get("/teacher/download/grades.csv").body, HasSubstr("s01,s01,0,0"));
  EXPECT_EQ(teacher.post("/teacher/decide/s01", {{"problem", "twice"}, {"use", "9"}}).status, 400);
  EXPECT_EQ(teacher.post("/teacher/decide/s01", {{"problem", "twice"}, {"use", "1"}}).status, 303);
  EXPECT_THAT(teacher.get("/teacher/download/grades.csv").body, HasSubstr("s01,s01,60,60"));
}

TEST_F(Serving, TellsTheTeacherOfALapsedDecisionAndOfAProblemThatChanged) {
  const Client student = start().as("s01"), teacher = server->as("teacher");
  EXPECT_EQ(judged(student, wrong_program), "WA");
  teacher.post("/teacher/decide/s01", {{"problem", "twice"}, {"add", "5"}});
  EXPECT_THAT(teacher.get("/teacher").body, Not(HasSubstr("Needs attention")));
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_THAT(teacher.get("/teacher").body, HasSubstr("but their work has changed"));
  EXPECT_THAT(start().process().errors(), Not(HasSubstr("has changed")));
  twice.write("twice/data/secret/1.ans", "41\n");
  EXPECT_THAT(start().process().errors(), HasSubstr("twice has changed"));
}

TEST_F(Serving, ClosesAtTheDeadlineButForAnExtension) {
  const Client student = start("due: " + in_minutes(-1)).as("s01"), teacher = server->as("teacher");
  EXPECT_THAT([&] { judged(student, right_program); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("deadline has passed")));
  EXPECT_EQ(teacher.post("/teacher/decide/s01", {{"due", in_minutes(30)}}).status, 303);
  const auto sheet = [&] { return teacher.get("/teacher/download/grades.csv").body; };
  EXPECT_THAT(sheet(), HasSubstr("s01,s01,,"));
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_THAT(sheet(), HasSubstr("s01,s01,60,60"));
}

TEST_F(Serving, ShowsWhatARejudgingWouldChangeBeforeItDoes) {
  twice.write("twice/data/secret/1.ans", "41\n");
  const Client student = start().as("s01"), teacher = server->as("teacher");
  EXPECT_EQ(judged(student, right_program), "WA");
  twice.write("twice/data/secret/1.ans", "42\n");
  EXPECT_EQ(teacher.post("/teacher/rejudge/twice").status, 303);
  EXPECT_TRUE(eventually([&] {
    return contains(teacher.get("/teacher/rejudge/twice").body, "1 of 1 submission would change");
  }));
  EXPECT_EQ(judged(student, std::string(right_program) + "# meanwhile\n"), "WA");
  EXPECT_EQ(server->verdict(student, "1"), "WA");
  // The preview that was seen does not list the latecomer, so it cannot be applied.
  EXPECT_EQ(teacher.post("/teacher/rejudge/twice", {{"apply", "1"}}).status, 409);
  EXPECT_EQ(server->verdict(student, "2"), "WA");
  EXPECT_TRUE(eventually([&] {
    return contains(teacher.get("/teacher/rejudge/twice").body, "2 of 2 submissions would change");
  }));
  EXPECT_EQ(teacher.post("/teacher/rejudge/twice", {{"apply", "1"}}).status, 409);
  EXPECT_EQ(teacher.post("/teacher/rejudge/twice", {{"apply", "2"}}).status, 303);
  EXPECT_EQ(server->verdict(student, "1"), "AC");
  EXPECT_EQ(server->verdict(student, "2"), "AC");
}

TEST_F(Serving, AnswersTheCallsOfDomjudgesClient) {
  const Client student = start("scoreboard: icpc\n").as("s01");
  const Json contest = student.get("/api/contests").json().at(0);
  EXPECT_EQ(contest["shortname"], contest["id"]);
  EXPECT_FALSE(student.get("/api/v4/contests?strict=1").json().at(0).contains("shortname"));
  EXPECT_EQ(student.get(server->api + "/problems").json().at(0)["label"], "twice");
  EXPECT_EQ(student.get(server->api + "/languages/python3").json()["extensions"].at(0), "py");
  const Json receipt =
      student
          .post(server->api + "/submissions", {{"problem", "twice"},
                                               {"language", "python3"},
                                               {"code[];my answer.txt", right_program}})
          .json();
  EXPECT_THAT(receipt["time"].get<std::string>(),
              testing::MatchesRegex("2[0-9-]{9}T[0-9:]{8}\\.[0-9]{3}\\+00:00"));
  EXPECT_EQ(server->verdict(student, receipt["id"]), "AC");
  EXPECT_EQ(student.get(server->api + "/scoreboard").json()["rows"][0]["score"]["num_solved"], 1);
  EXPECT_EQ(student
                .post(server->api + "/submissions",
                      {{"problem", "twice"}, {"language", "cobol"}, {"code[];a.py", "x"}})
                .status,
            400);
}

TEST_F(Serving, GivesEverySubmissionTheEntryPointThatTheSchemaWants) {
  const Client student = start().as("s01");
  for (const std::string language : {"c", "cpp"}) {
    const Json receipt =
        student
            .post(server->api + "/submissions", {{"problem", "twice"},
                                                 {"language", language},
                                                 {"code[];a." + language, "int main() {}"}})
            .json();
    EXPECT_TRUE(receipt.at("entry_point").is_null());
    EXPECT_EQ(server->verdict(student, receipt["id"]), "WA");
  }
}

TEST_F(Serving, SaysWhatIsWrongWithItsCommandLine) {
  const auto serve = [&](const std::string& address) {
    return judge({"serve", twice.package(), "--out", twice / "other", "--listen", address});
  };
  EXPECT_TRUE(ends(serve("127.0.0.1:0"), 2, "--accounts N"));
  EXPECT_TRUE(ends(serve("8080"), 2, "must look like"));
  EXPECT_TRUE(ends(serve(fmt::format("127.0.0.1:{}", start().port)), 2, "already in use"));
}

}  // namespace
}  // namespace judge::test
