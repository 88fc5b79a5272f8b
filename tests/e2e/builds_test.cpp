// The language table and the build cache.

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

class Builds : public testing::Test {
 protected:
  Strings command(const std::string& table) const {
    return {"run", twice.package(), twice / "a.c", "--languages",
            twice.write("table.yaml", "languages:\n" + table)};
  }
  Json run(const std::string& table = "") const { return json_of(command(table), own_cache); }

  const Twice twice;
  const fs::path source = twice.write("a.c", twice_in_c);
  const Launch own_cache{.environment = {"XDG_CACHE_HOME=" + (twice / "cache").string()}};
};

TEST_F(Builds, AreCachedBySourceAndFlags) {
  EXPECT_EQ(run()["work"]["compiled"], 1);
  EXPECT_EQ(run()["work"]["compiled"], 0);
  EXPECT_EQ(run("  c: {flags: [-O0]}")["work"]["compiled"], 1);
  twice.write("a.c", "int main() {}");
  EXPECT_TRUE(has_verdict(run()["results"][0], "WA"));
}

TEST_F(Builds, AResultIsRedoneWhenALimitOfTheRuntimeIsLifted) {
  twice.write("class/s01/twice.py", "import os; print(int(os.environ['TIMES']) * int(input()))");
  for (const auto& [times, verdict] : {std::pair("3", "WA"), std::pair("2", "AC")}) {
    const std::string table =
        std::string("languages: {python3: {lift_limits: [TIMES=") + times + "]}}";
    judge({"grade", twice.package(), "--submissions", twice / "class", "--out", twice / "out",
           "--languages", twice.write("table.yaml", table)});
    EXPECT_EQ(Json::parse(read_file(twice / "out/results.json"))["results"][0]["verdict"], verdict);
  }
}

TEST_F(Builds, AreRepeatedWhenTheCompilerChanges) {
  fs::permissions(twice.path(), fs::perms(0755));
  const std::string table =
      "  c: {path: " + (twice / "bin").string() + ", compile: 'mycc {sources} -o program'}";
  for (const char* number : {"42", "43"}) {
    const std::string script = std::string("#!/bin/sh\nexec gcc -DN=") + number + " \"$@\"\n";
    fs::permissions(twice.write("bin/mycc", script), fs::perms(0755));
    twice.write("a.c", "#include <stdio.h>\nint main() { printf(\"%d\", N); }");
    EXPECT_TRUE(has_verdict(run(table)["results"][0], number[1] == '2' ? "AC" : "WA"));
  }
}

TEST_F(Builds, OfACheckerAreRepeatedWhenAHeaderOfThePackageChanges) {
  twice.write("twice/judge.yaml", "version: 1\ninclude: [rules]\n");
  twice.write("twice/output_validator/check.c", "#include \"rule.h\"\nint main() { return CODE; }");
  twice.write("twice/rules/rule.h", "#define CODE 42\n");
  EXPECT_TRUE(has_verdict(run()["results"][0], "AC"));
  twice.write("twice/rules/rule.h", "#define CODE 43\n");
  EXPECT_TRUE(has_verdict(run()["results"][0], "WA"));
}

TEST_F(Builds, AreRepeatedWhenTheCachedCopyIsDamaged) {
  run();
  for (const auto& file : fs::recursive_directory_iterator(twice / "cache")) {
    if (file.path().filename() == "program" && file.is_regular_file()) fs::resize_file(file, 9000);
  }
  const Json again = run();
  EXPECT_EQ(again["work"]["compiled"], 1);
  EXPECT_TRUE(has_verdict(again["results"][0], "AC"));
}

TEST_F(Builds, ShareAnEmptyCacheBetweenProcesses) {
  Strings arguments = command("");
  arguments.insert(arguments.begin(), judge_path());
  std::vector<std::unique_ptr<Process>> calls(4);
  for (auto& call : calls) call = std::make_unique<Process>(arguments, for_judge(own_cache));
  for (auto& call : calls) EXPECT_TRUE(ends(call->wait(), 0));
}

TEST_F(Builds, WithAMissingCompilerAreAJudgeErrorThatNamesThePackage) {
  EXPECT_TRUE(ends(judge(command("  c: {compile: [no-such-cc], install: some-cc}")), 3,
                   "apt-get install some-cc"));
}

TEST_F(Builds, WithABrokenCompilerOrRuntimeAreAJudgeErrorAndNotAZero) {
  EXPECT_TRUE(has_verdict(run("  c: {flags: [-no-such-flag]}")["results"][0], "JE", "self-test"));
  EXPECT_TRUE(has_verdict(run("  c: {run: ['false']}")["results"][0], "JE", "self-test"));
}

TEST_F(Builds, UseALanguageThatTheUserAdds) {
  twice.write("config/judge/languages.yaml",
              "languages:\n  shell:\n    endings: [.bash]\n    run: bash {folder}/{entry}\n");
  EXPECT_TRUE(
      has_verdict(twice.run("a.bash", "read n; echo $((2 * n))", {},
                            {.environment = {"XDG_CONFIG_HOME=" + (twice / "config").string()}}),
                  "AC"));
}

TEST_F(Builds, OfThePackagesProgramsIgnoreACoursesStandard) {
  const Outcome outcome =
      judge({"run", "pots", twice.write("old.cpp", "int main() { auto x = 0; return x; }"),
             bundled("pots") / "submissions/accepted/until_eof.c", "--languages",
             twice.write("old.yaml", "languages: {cpp: {flags: -std=c++98}}")});
  EXPECT_TRUE(ends(outcome, 1, "\nCE  0 / 100"));
  EXPECT_TRUE(ends(outcome, 1, "\nAC  100 / 100"));
}

TEST_F(Builds, RefuseATableWithAMistake) {
  EXPECT_TRUE(ends(judge(command("  c:\n    flgs: []")), 2, "table.yaml:3: unknown key 'flgs'"));
}

}  // namespace
}  // namespace judge::test
