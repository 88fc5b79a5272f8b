#include "e2e/judge.hpp"

namespace judge::test {
namespace {

class Gradescope : public testing::Test {
 protected:
  Json results_of(const std::string& source, int status) {
    const Outcome outcome = judge(
        {"run", twice.package(), twice.write("a.c", source), "--gradescope", twice / "out.json"});
    EXPECT_TRUE(ends(outcome, status));
    return Json::parse(read_file(twice / "out.json"));
  }

  Twice twice;
};

TEST_F(Gradescope, ShowsASampleButOnlyTheVerdictOfASecretTest) {
  twice.write("twice/data/sample/1.in", "1\n");
  twice.write("twice/data/sample/1.ans", "2\n");
  twice.write("twice/data/secret/large.in", "123123\n");
  twice.write("twice/data/secret/large.ans", "246246\n");
  twice.write("twice/data/secret/same.in", "21\n");
  twice.write("twice/data/secret/same.ans", "42\n");
  const Json results = results_of("#include <stdio.h>\nint main() { puts(\"42\"); }\n", 1);
  EXPECT_EQ(results["score"], 50);
  EXPECT_EQ(results["output_format"], "text");
  EXPECT_EQ(results["test_output_format"], "text");
  ASSERT_EQ(results["tests"].size(), 4);
  EXPECT_THAT(results["tests"][0]["output"].get<std::string>(), HasSubstr("42"));
  EXPECT_EQ(results["tests"][1]["status"], "passed");
  EXPECT_EQ(results["tests"][2]["status"], "failed");
  EXPECT_EQ(results["tests"][2]["output"], "wrong answer\n");
  EXPECT_THAT(results.dump(), Not(testing::ContainsRegex("large|123123|246246")));
}

TEST_F(Gradescope, ShowsTheCompilersMessage) {
  const Json results = results_of("int main() { return undeclared; }\n", 1);
  EXPECT_EQ(results["score"], 0);
  EXPECT_THAT(results["output"].get<std::string>(), HasSubstr("undeclared"));
}

TEST_F(Gradescope, HoldsNoScoreAfterAJudgeError) {
  twice.write("twice/output_validator/checker.c", "int main() { return 1; }\n");
  const Json results = results_of(std::string(twice_in_c), 3);
  EXPECT_FALSE(results.contains("score"));
  EXPECT_FALSE(results.contains("tests"));
}

TEST_F(Gradescope, FindsTheProgramByAClasssRules) {
  twice.write("sent/work/Twice (1).c.txt", twice_in_c);
  twice.write("sent/work/test_twice.py", "assert False\n");
  twice.write("sent/__MACOSX/._twice.c", "x");
  ASSERT_TRUE(
      ends(judge({"run", twice.package(), twice / "sent", "--gradescope", twice / "out.json"}), 0));
  EXPECT_EQ(Json::parse(read_file(twice / "out.json"))["score"], 100);
}

TEST_F(Gradescope, TellsTheStudentWhatIsWrongWithWhateverTheySent) {
  twice.write("word/twice.docx", "PK");
  twice.write("two/a.c", twice_in_c);
  twice.write("two/b.c", "int main() {}");
  twice.write("broken/a.zip", "PK");
  fs::create_directory(twice / "empty");
  for (const auto& [folder, words] : {std::pair{"word", "Word"},
                                      {"two", "2 different"},
                                      {"broken", "is broken"},
                                      {"empty", "no file"}}) {
    EXPECT_TRUE(ends(
        judge({"run", twice.package(), twice / folder, "--gradescope", twice / "out.json"}), 1));
    const Json results = Json::parse(read_file(twice / "out.json"));
    EXPECT_EQ(results["score"], 0);
    EXPECT_THAT(results["output"].get<std::string>(), HasSubstr(words));
  }
}

TEST_F(Gradescope, TakesOneSource) {
  EXPECT_TRUE(ends(judge({"run", "pots", "a.c", "b.c", "--gradescope", twice / "out.json"}), 2,
                   "one SOURCE"));
}

}  // namespace
}  // namespace judge::test
