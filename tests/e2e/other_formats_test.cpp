#include <fmt/core.h>

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

constexpr const char* doubling = "print(2 * int(input()), flush=True)\n";

constexpr const char* compares = R"(
import sys
sys.exit(open(sys.argv[2]).read().split() != open(sys.argv[3]).read().split())
)";

/// A Polygon package of one test, 21, worth 10 points.
class Polygon : public Scratch {
 public:
  explicit Polygon(std::string_view checker, std::string_view assets = "",
                   const std::string& name = "check.py") {
    write("p/problem.xml", fmt::format(R"(<problem><judging><testset name="tests">
      <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>1</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern>
      <answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests><test points="10"/></tests></testset></judging>
      <assets><checker><source path="files/{}"/></checker>{}</assets></problem>)",
                                       name, assets));
    write("p/files/" + name, checker);
    write("p/tests/01", "21\r\n");
    write("p/tests/01.a", "42\r\n");
  }

  Json run(std::string_view source = doubling) const {
    return result_of({"run", path() / "p", write("a.py", source)});
  }
};

Json when_checker(std::string_view says, int status) {
  return Polygon(fmt::format("import sys\nsys.stderr.write('{}')\nsys.exit({})", says, status))
      .run();
}

TEST(Testlib, TheCheckerGetsTheOutputBeforeTheAnswer) {
  const Polygon package(
      "import sys\nprint(*(open(f).read() for f in sys.argv[1:]), file=sys.stderr)\nsys.exit(1)");
  EXPECT_TRUE(has_verdict(package.run("print(7)"), "WA", "21 7 42"));
}

TEST(Testlib, TheExitStatusIsTheVerdict) {
  EXPECT_EQ(when_checker("ok", 0)["score"], 10);
  EXPECT_TRUE(has_verdict(when_checker("wrong output format", 2), "WA", "wrong output format"));
  EXPECT_TRUE(has_verdict(when_checker("FAIL jury is worse", 3), "JE", "jury is worse"));
  EXPECT_TRUE(has_verdict(when_checker("", 42), "JE", "exit status 42"));
}

TEST(Testlib, ACheckerThatCrashesWithStatus1DoesNotReject) {
  EXPECT_TRUE(has_verdict(Polygon("1 / 0").run(), "JE", "ZeroDivisionError"));
}

TEST(Testlib, PointsCountUpToWhatTheTestIsWorth) {
  EXPECT_EQ(when_checker("points 2.5 fair", 7)["score"], 2.5);
  EXPECT_TRUE(has_verdict(when_checker("points 0 poor", 7), "WA", "poor"));
  EXPECT_TRUE(has_verdict(when_checker("points 11", 7), "JE", "worth 10"));
  EXPECT_TRUE(has_verdict(when_checker("no number", 7), "JE"));
  EXPECT_TRUE(has_verdict(when_checker("partially correct (0) ", 0), "JE", "50 + n"));
}

TEST(Testlib, ACheckerIsBuiltWithThePackagesHeaderAndAPartialBase) {
  const Polygon package(
      "#include \"testlib.h\"\nint main() { fputs(\"partially correct (3)\", stderr); return "
      "PC_BASE_EXIT_CODE + 3; }",
      "", "check.c");
  EXPECT_TRUE(has_verdict(package.run(), "JE", "copy the one from"));
  package.write("p/files/testlib.h", "#include <stdio.h>\n");
  EXPECT_EQ(package.run()["score"], 3);
}

TEST(Testlib, TheCheckerJudgesWhatTheInteractorReports) {
  const Polygon package(compares, R"(<interactor><source path="files/talk.py"/></interactor>)");
  package.write("p/files/talk.py", R"(
import sys
print(open(sys.argv[1]).read(), flush=True)
reply = sys.stdin.readline()
if reply == '0\n': sys.exit('zero is rude')
open(sys.argv[2], 'w').write(reply)
)");
  EXPECT_TRUE(has_verdict(package.run(), "AC"));
  EXPECT_TRUE(has_verdict(package.run("print(1)"), "WA", "the checker rejected"));
  EXPECT_TRUE(has_verdict(package.run("print(0)"), "WA", "zero is rude"));
}

TEST(Testlib, VerifyRunsTheValidatorAndHoldsSolutionsToTheirTags) {
  const Polygon package(compares, R"(
    <validators><validator><source path="v.py"/></validator></validators>
    <solutions><solution tag="wrong-answer"><source path="s.py"/></solution></solutions>)");
  package.write("p/v.py", "import sys\nsys.exit(0 if sys.stdin.read() == '21\\n' else 3)");
  package.write("p/s.py", doubling);
  const Outcome outcome = judge({"verify", package / "p"});
  EXPECT_TRUE(ends(outcome, 1, "the validators accept 1 input"));
  EXPECT_TRUE(ends(outcome, 1, "no test gives WA"));
}

TEST(Testlib, JudgeYamlNamesTheProtocolOfAnIcpcPackagesChecker) {
  const Twice twice;
  twice.write("twice/output_validator/main.py", compares);
  twice.write("twice/judge.yaml", "version: 1\nchecker: {protocol: testlib}\n");
  EXPECT_TRUE(has_verdict(twice.run("a.py", doubling), "AC"));
}

class PlainFolder : public testing::Test {
 protected:
  PlainFolder() {
    for (const int n : {1, 2}) {
      scratch.write(fmt::format("tests/t{}.in", n), std::to_string(n));
      scratch.write(fmt::format("tests/t{}.out", n), std::to_string(2 * n));
    }
  }
  Strings call(std::string_view source, Strings options) const {
    options.insert(options.begin(),
                   {"run", scratch / "tests", scratch.write("a.py", source), "--time-limit", "1"});
    return options;
  }

  Scratch scratch;
};

TEST_F(PlainFolder, EachTestEarnsAnEqualShare) {
  EXPECT_EQ(result_of(call("print(2)", {}))["score"], 50);
}

TEST_F(PlainFolder, OptionsNameTheFilesAndTheTolerance) {
  const char* source = "open('o', 'w').write(str(2.001 * int(open('i').read())))";
  Strings options{"--input-file", "i", "--output-file", "o"};
  EXPECT_TRUE(has_verdict(result_of(call(source, options)), "WA"));
  options.insert(options.end(), {"--float-tolerance", "0.01"});
  EXPECT_TRUE(has_verdict(result_of(call(source, options)), "AC"));
}

TEST_F(PlainFolder, ACheckerMayLieOutsideButNeedsItsProtocol) {
  const std::string checker = scratch.write("check.py", "pass");
  const auto under = [&](const std::string& protocol) {
    return result_of(call("", {"--checker", checker, "--checker-protocol", protocol}));
  };
  EXPECT_TRUE(ends(judge(call("", {"--checker", checker})), 2, "--checker-protocol"));
  EXPECT_TRUE(has_verdict(under("testlib"), "AC"));
  EXPECT_TRUE(has_verdict(under("icpc"), "JE", "42"));
}

TEST_F(PlainFolder, AMissingTimeLimitIsBadUsage) {
  EXPECT_TRUE(
      ends(judge({"run", scratch / "tests", scratch.write("a.py", "")}), 2, "--time-limit"));
}

}  // namespace
}  // namespace judge::test
