#include "e2e/judge.hpp"

namespace judge::test {
namespace {

using testing::AllOf;

std::string example(const std::string& name) { return bundled("pots") / "submissions" / name; }

TEST(Run, ShowsEachTestThenTheFirstFailureThenTheScore) {
  const Outcome outcome = judge({"run", "pots", example("wrong_answer/depth_limit.c")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              testing::ContainsRegex("AC   sample/01-classic +[0-9.]+ ms +[0-9.]+ MiB"));
  EXPECT_THAT(outcome.out, HasSubstr("Input:\n    99 100 50\n  Output:\n    impossible\n"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("but 196 steps"), HasSubstr("\nWA  96.72 / 100")));
  EXPECT_THAT(outcome.out + outcome.err, Not(HasSubstr("\x1b")));
}

TEST(Run, KeepsTheOrderOfItsArgumentsAndRecordsWhatItJudgedWith) {
  const Json document = json_of({"run", "pots", example("wrong_answer/letter_case.py"),
                                 example("accepted/other_optimum.cpp"), "--time-limit", "2.5"});
  EXPECT_EQ(document["schema"], 1);
  EXPECT_EQ(document["work"]["ran"], 122);
  EXPECT_TRUE(has_verdict(document["results"][0], "WA", "letter case counts"));
  const Json& right = document["results"][1];
  EXPECT_TRUE(has_verdict(right, "AC"));
  EXPECT_EQ(right["score"], 100.0);
  EXPECT_EQ(right["language"], "cpp");
  EXPECT_EQ(right["isolation"], document["isolation"]);
  EXPECT_THAT(right["compiler"], HasSubstr("g++"));
  EXPECT_EQ(right["limits"]["time_ms"], 2500);
  EXPECT_EQ(right["limits"]["memory_kib"], 65536);
}

TEST(Run, AllOrNothingStopsAtTheFirstFailureHoweverManyWorkers) {
  for (const char* jobs : {"1", "4"}) {
    const Json document = json_of(
        {"run", "pots", example("wrong_answer/depth_limit.c"), "--all-or-nothing", "--jobs", jobs});
    const Json& result = document["results"][0];
    EXPECT_EQ(result["score"], 0.0);
    for (std::size_t i = 0; i < 61; ++i) {
      EXPECT_EQ(result["tests"][i]["verdict"], i < 26 ? "AC" : i == 26 ? "WA" : "SKIPPED");
    }
    if (*jobs == '1') {
      EXPECT_EQ(document["work"]["ran"], 27);
    }
  }
}

TEST(Run, WorksInPathsWithSpacesAndChineseCharacters) {
  const Twice twice;
  const fs::path package = twice / "题 目/两倍";
  fs::create_directory(package.parent_path());
  fs::rename(twice.package(), package);
  EXPECT_TRUE(ends(judge({"run", package, twice.write("作业 一/解 答.c", twice_in_c)},
                         {.environment = {"XDG_CACHE_HOME=" + (twice / "缓 存").string()}}),
                   0, "解 答.c on 两倍"));
}

TEST(Run, GivesCrlfDataTheVerdictOfLf) {
  const Twice twice;
  twice.write("twice/data/secret/1.in", "\xEF\xBB\xBFxy\r\n");
  twice.write("twice/data/secret/1.ans",
              "\xEF\xBB\xBF"
              "3\r\n");
  EXPECT_TRUE(has_verdict(twice.run("a.py", "import os; print(len(os.read(0, 99)))"), "AC"));
}

TEST(Run, KeepsAProgramsEscapeCodesOffTheTerminal) {
  const Twice twice;
  const Outcome outcome = judge({"run", twice.package(), twice.write("a.py", "print('\\33[2J')")});
  EXPECT_TRUE(ends(outcome, 1, "\\x1b[2J"));
  EXPECT_THAT(outcome.out, Not(HasSubstr("\x1b")));
}

TEST(Run, JudgesAFolderAsOneProgram) {
  const Twice twice;
  twice.write("program/half.h", "int twice(int n);\n");
  twice.write("program/my 一半.c", "int twice(int n) { return 2 * n; }\n");
  twice.write("program/main.c",
              "#include <stdio.h>\n#include \"half.h\"\n"
              "int main() { printf(\"%d\", twice(21)); }\n");
  EXPECT_TRUE(ends(judge({"run", twice.package(), twice / "program"}), 0));
}

TEST(Run, FindsAFoldersProgramAsGradeDoes) {
  const Twice twice;
  twice.write("program/include/sum.h", "int sum(int, int);\n");
  twice.write("program/lib/add.c", "int sum(int a, int b) { return a + b; }\n");
  twice.write("program/src/draft.c", "broken");
  twice.write(
      "program/src/main.c",
      "#include <stdio.h>\n#include \"sum.h\"\nint main() { printf(\"%d\", sum(21, 21)); }\n");
  EXPECT_TRUE(ends(judge({"run", twice.package(), twice / "program"}), 0, "built with"));
  twice.write("program/final.c", twice_in_c);
  EXPECT_TRUE(ends(judge({"run", twice.package(), twice / "program"}), 2, "2 different sources"));
}

TEST(Run, PassesATestsArgumentsAndFiles) {
  const Twice twice;
  twice.write("twice/data/secret/1.yaml", "args: [a b]\n");
  twice.write("twice/data/secret/1.files/n.txt", "4");
  EXPECT_TRUE(has_verdict(
      twice.run("a.py", "import sys; print(open('n.txt').read() + str(len(sys.argv)))"), "AC"));
}

TEST(Checker, ThatExitsWithZeroIsAJudgeErrorWithNoScore) {
  const Twice twice;
  twice.write("twice/output_validator/check.py", "");
  const Json result = twice.run("a.c", twice_in_c);
  EXPECT_TRUE(has_verdict(result, "JE", "must exit with 42"));
  EXPECT_TRUE(result["score"].is_null());
  EXPECT_TRUE(ends(judge({"run", twice.package(), twice / "a.c"}), 3));
}

TEST(Checker, ThatDoesNotBuildIsAJudgeError) {
  const Twice twice;
  twice.write("twice/output_validator/check.c", "int main( {");
  EXPECT_TRUE(has_verdict(twice.run("a.c", twice_in_c), "JE", "output_validator does not build"));
}

TEST(Checker, ThatAwardsMoreThanATestIsWorthIsAJudgeError) {
  const Twice twice;
  twice.write("twice/problem.yaml", read_file(twice / "twice/problem.yaml") + "type: scoring\n");
  const auto awarding = [&](const std::string& points) {
    twice.write(
        "twice/output_validator/check.py",
        "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('" + points + "')\nexit(42)");
    return twice.run("a.c", twice_in_c);
  };
  EXPECT_EQ(awarding("37.5")["score"], 37.5);
  EXPECT_TRUE(has_verdict(awarding("101"), "JE"));
}

TEST(Checker, GetsItsArgumentsAndIsQuoted) {
  const Twice twice;
  twice.write("twice/data/secret/test_group.yaml", "output_validator_args: [strict]\n");
  twice.write("twice/output_validator/check.py",
              "import sys\n_, i, a, f, flag = sys.argv\n"
              "open(f + 'judgemessage.txt', 'w').write(open(i).read() + open(a).read() + input() +"
              " flag)\nsys.exit(43)");
  EXPECT_TRUE(has_verdict(twice.run("a.py", "print('x')"), "WA", "21 42 xstrict"));
}

TEST(BadInput, GetsOneClearMessageAndStatusTwo) {
  const Twice twice;
  const std::string source = twice.write("a.c", twice_in_c);
  EXPECT_TRUE(ends(judge({"run", "pots", "gone.cpp"}), 2, "cannot read 'gone.cpp': No such file"));
  EXPECT_TRUE(ends(judge({"run", "post", source}), 2, "did you mean 'pots'?"));
  EXPECT_TRUE(ends(judge({"run", "pots", twice.write("a.cob", "")}), 2, "unknown language"));
  EXPECT_TRUE(ends(judge({"run", "pots"}), 2, "SOURCE is required"));
  EXPECT_TRUE(ends(judge({"rn"}), 2, "did you mean 'run'?"));
  EXPECT_TRUE(ends(judge({"run", "pots", source, "--jobs", "0"}), 2, "--jobs must be"));
  EXPECT_TRUE(ends(judge({"run", "pots", source, "--time-limit", "nan"}), 2, "must be a number"));
  twice.write("twice/problem.yaml", "problem_format_version: 2025-09\nlimts:\n  time_limit: 1\n");
  EXPECT_TRUE(ends(judge({"run", twice.package(), source}), 2,
                   "problem.yaml:2: unknown key 'limts'; did you mean 'limits'?"));
}

TEST(Help, HasExamplesForEveryCommand) {
  const std::string overview = judge({"--help"}).out;
  const std::string commands = overview.substr(overview.find("Examples:"));
  int seen = 0;
  for (const std::string_view line : split_lines(commands)) {
    if (!line.starts_with("  judge ")) continue;
    const std::string command = split_words(line)[1];
    EXPECT_TRUE(ends(judge({command, "--help"}), 0, "Examples:\n  judge " + command));
    ++seen;
  }
  EXPECT_GE(seen, 5);
}

}  // namespace
}  // namespace judge::test
