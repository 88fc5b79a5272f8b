#include "e2e/judge.hpp"
#include "support/packed.hpp"

namespace judge::test {
namespace {

constexpr std::string_view twice = "print(2 * int(input()))\n";
constexpr std::string_view only_small = "print(min(2 * int(input()), 9))\n";

/// A legacy package of two tests, each in a group.
class Icpc : public testing::Test {
 protected:
  Icpc() {
    put("problem.yaml", "");
    put(".timelimit", "5");
    put("data/secret/a/1.in", "1\n");
    put("data/secret/a/1.ans", "2\n");
    put("data/secret/b/1.in", "21\n");
    put("data/secret/b/1.ans", "42\n");
  }

  void put(const std::string& name, std::string_view bytes) const {
    scratch.write("p/" + name, bytes);
  }
  Json run(std::string_view source, const std::string& name = "mine.py") const {
    return result_of({"run", package, scratch.write(name, source)});
  }

  Scratch scratch;
  std::string package = scratch / "p";
};

TEST_F(Icpc, ACustomGraderDecidesTheVerdictAndScore) {
  put("problem.yaml", "type: scoring");
  put("data/testdata.yaml", "range: 0 100");
  put("data/secret/testdata.yaml", "{grading: custom, grader_flags: 10, on_reject: continue}");
  for (const std::string group : {"a", "b"}) {
    put("data/secret/" + group + "/testdata.yaml", "{grading: default, grader_flags: sum}");
  }
  put("graders/g.py", "import sys\nprint('AC', int(sys.argv[1]) * sys.stdin.read().count('AC'))");
  EXPECT_EQ(run(twice)["score"], 20);
  EXPECT_EQ(run(only_small)["score"], 10);
  put("graders/g.py", "print('fine')");
  EXPECT_TRUE(has_verdict(run(twice), "JE", "the grader must print a verdict and a score"));
}

TEST_F(Icpc, ACheckerThatAScriptBuildsScoresEachTest) {
  put("problem.yaml", "{type: scoring, validation: custom score}");
  put("output_validators/v/build", "#!/bin/sh\ncp check.txt run && chmod +x run\n");
  put("output_validators/v/check.txt", "cat > \"$3/score.txt\"; exit 42\n");
  EXPECT_EQ(run(twice)["score"], 44);
  put("output_validators/v/build", "true");
  EXPECT_TRUE(has_verdict(run(twice), "JE", "'build' left no 'run'"));
}

TEST_F(Icpc, AnIncludedDriverRunsAndIsOutsideTheCodeLimit) {
  put("problem.yaml", "limits: {code: 1}");
  put("include/python3/__main__.py",
      "import mine\nprint(mine.f(int(input())))\n#" + std::string(2000, 'x'));
  EXPECT_TRUE(has_verdict(run("def f(n): return 2 * n"), "AC"));
}

TEST_F(Icpc, AnIncludedLibraryLeavesTheSubmissionAsTheEntryPoint) {
  put("include/default/lib.py", "def f(n): return 2 * n");
  EXPECT_TRUE(has_verdict(run("import lib\nprint(lib.f(int(input())))", "sol.py"), "AC"));
}

TEST_F(Icpc, AnInferredTimeLimitIsKeptByTheCacheAndByTheResultsFolder) {
  fs::remove(scratch / "p/.timelimit");
  scratch.write("class/ann/p.py", twice);
  const Launch launch{.environment = {"XDG_CACHE_HOME=" + (scratch / "cache").string()}};
  const auto grade = [&](const char* out) {
    return judge({"grade", package, "--submissions", scratch / "class", "--out", scratch / out},
                 launch);
  };
  EXPECT_TRUE(ends(grade("first"), 2, "pass --time-limit"));

  put("submissions/accepted/a.py", twice);
  const Outcome first = grade("first");
  EXPECT_TRUE(ends(first, 0, "has the inferred time limit of"));
  // From here on nothing could be inferred, so only a record can give the limit.
  put("problem.yaml",
      "languages: c\nproblem_format_version: 2025-09\nname: p\nuuid: x\n"
      "limits: {time_multipliers: {ac_to_time_limit: 5}}");
  EXPECT_EQ(grade("second").err, first.err);
  fs::remove_all(scratch / "cache");
  EXPECT_EQ(grade("first").err, first.err);
  EXPECT_TRUE(ends(grade("third"), 2, "pass --time-limit"));
}

TEST_F(Icpc, AnArchiveIsJudgedButNeverChanged) {
  package = scratch.write("sum.zip", zip_of({{"problem.yaml"},
                                             {".timelimit", "5"},
                                             {"data/secret/1.in", "1"},
                                             {"data/secret/1.ans", "2"}}));
  const Json result = run(twice);
  EXPECT_TRUE(has_verdict(result, "AC"));
  EXPECT_EQ(result["problem"], "sum");
  EXPECT_TRUE(ends(judge({"generate", package}), 2, "needs a folder"));
  EXPECT_TRUE(ends(judge({"stress", package, scratch / "mine.py", "--save"}), 2, "needs a folder"));
}

TEST_F(Icpc, AHarmlessUnknownKeyFailsOnlyVerify) {
  put("problem.yaml", "difficulty: 3");
  EXPECT_TRUE(
      ends(judge({"run", package, scratch.write("a.py", twice)}), 0, "warning: unknown key"));
  EXPECT_TRUE(ends(judge({"verify", package}), 1, "unknown key 'difficulty'"));
}

TEST_F(Icpc, VerifyTakesAnswersThatAreNoOutputsForHints) {
  put("problem.yaml", "validation: custom");
  put("output_validators/v/run",
      "read n; read half < \"$1\"; [ \"$n\" = -$half ] && exit 42; exit 43");
  EXPECT_THAT(judge({"verify", package}).out, HasSubstr("hints"));
}

TEST_F(Icpc, VerifyHoldsAPartiallyAcceptedSubmissionBelowTheMaximum) {
  put("problem.yaml", "type: scoring");
  put("data/secret/testdata.yaml", "{on_reject: continue, grader_flags: accept_if_any_accepted}");
  put("submissions/partially_accepted/small.py", only_small);
  put("submissions/partially_accepted/whole.py", twice);
  const std::string report = judge({"verify", package}).out;
  EXPECT_THAT(report, HasSubstr("whole.py"));
  EXPECT_THAT(report, Not(HasSubstr("small.py")));
}

}  // namespace
}  // namespace judge::test
