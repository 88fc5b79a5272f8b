#include <algorithm>
#include <set>

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

class Generate : public testing::Test {
 protected:
  Generate() {
    fs::remove_all(twice / "twice/data");
    twice.write("twice/generators/echo.py", "import sys; print(sys.argv[1])");
    twice.write("twice/generators/twice.py", "print(2 * int(input()))");
    twice.write("twice/input_validators/number.py",
                "import sys; sys.exit(42 if input().isdigit() else 43)");
    recipes("      - fixed: {in: 21}\n      - drawn: echo.py {seed}\n");
  }

  void recipes(const std::string& cases) const {
    twice.write("twice/generators/generators.yaml",
                "solution: /generators/twice.py\ndata:\n  secret:\n    data:\n" + cases);
  }
  Outcome generate(Strings options = {}) const {
    options.insert(options.begin(), {"generate", twice.package()});
    return judge(options);
  }
  std::string secret(const std::string& name, const std::string& package = "twice") const {
    return read_file(twice / package / "data/secret" / name);
  }

  const Twice twice;
};

TEST_F(Generate, WritesInputsAndAnswersWithTheSeedsOfBapcTools) {
  ASSERT_TRUE(ends(generate(), 0, "Generated 2 tests"));
  EXPECT_EQ(secret("1-fixed.in") + secret("1-fixed.ans"), "21\n42\n");
  const char* rule =
      "import hashlib; print(int(hashlib.sha512(b'echo.py {seed}').hexdigest(), 16) % 2**31)";
  EXPECT_EQ(secret("2-drawn.in"), run_process({"python3", "-c", rule}).out);
}

TEST_F(Generate, CheckNamesWhatIsNotCurrentAndChangesNothing) {
  generate();
  EXPECT_TRUE(ends(generate({"--check"}), 0, "current"));
  twice.write("twice/data/secret/1-fixed.ans", "43\n");
  twice.write("twice/data/secret/extra.in", "1\n");
  const Outcome outcome = generate({"--check"});
  EXPECT_TRUE(ends(outcome, 1, "1-fixed.ans: differs"));
  EXPECT_TRUE(ends(outcome, 1, "extra.in: has no recipe"));
  EXPECT_EQ(secret("1-fixed.ans"), "43\n");
}

TEST_F(Generate, ReportsEveryFailureAndLeavesTheOldDataWhole) {
  generate();
  recipes("      - fixed: {in: 5}\n      - word: echo.py ten\n      - crash: echo.py\n");
  const Outcome outcome = generate();
  EXPECT_TRUE(ends(outcome, 1, "generators.yaml:6: secret/2-word: invalid input"));
  EXPECT_TRUE(ends(outcome, 1, "generators.yaml:7: secret/3-crash: the generator failed"));
  EXPECT_EQ(secret("1-fixed.in"), "21\n");
  EXPECT_EQ(list_folder(twice.package()).size(), 4);
}

TEST_F(Generate, RefusesAnAnswerThatTheCheckerRejects) {
  twice.write("twice/output_validator/no.py", "exit(43)");
  EXPECT_TRUE(ends(generate(), 1, "the checker rejects the reference's answer"));
}

TEST_F(Generate, KeepsAHandmadeTestAndTheGroupsSettings) {
  twice.write("twice/data/secret/handmade.in", "7\n");
  twice.write("twice/data/secret/test_group.yaml", "full_feedback: true\n");
  EXPECT_TRUE(ends(generate(), 0, ".replaced/1"));
  EXPECT_EQ(read_file(twice / "twice/.replaced/1/secret/handmade.in"), "7\n");
  EXPECT_EQ(secret("test_group.yaml"), "full_feedback: true\n");
}

TEST_F(Generate, WithASeedWritesACopyWithFreshRandomCasesOnly) {
  generate();
  ASSERT_TRUE(ends(generate({"--seed", "it's secret", "--out", twice / "copy/"}), 0));
  EXPECT_EQ(secret("1-fixed.in", "copy"), secret("1-fixed.in"));
  EXPECT_NE(secret("2-drawn.in", "copy"), secret("2-drawn.in"));
  EXPECT_TRUE(ends(judge({"generate", twice / "copy", "--check"}), 0));
  EXPECT_TRUE(ends(generate({"--seed", "1", "--out", twice / "copy"}), 2, "not an empty folder"));
}

TEST_F(Generate, PrivateRecipesServeOnlyACopyWithASeed) {
  const auto own = [&](const std::string& command) {
    twice.write("twice/generators/private.yaml",
                "solution: /generators/twice.py\ndata: {secret: {data: [fixed: " + command + "]}}");
  };
  own("echo.py 33");
  generate();
  EXPECT_EQ(secret("1-fixed.in"), "21\n");
  ASSERT_TRUE(ends(generate({"--seed", "1", "--out", twice / "copy"}), 0));
  EXPECT_EQ(secret("1-fixed.ans", "copy"), "66\n");
  EXPECT_TRUE(ends(judge({"generate", twice / "copy", "--check"}), 0));
  own("gone.py");
  EXPECT_TRUE(ends(generate({"--seed", "1", "--out", twice / "other"}), 2, "private.yaml:2"));
}

TEST_F(Generate, NamesEachMistakeInTheRecipes) {
  recipes("      - a: gone.py\n      - ../b: {in: 1}\n      - c: {in: 1, count: 3}\n");
  const Outcome outcome = generate();
  EXPECT_TRUE(ends(outcome, 2, ":5: the package has no 'generators/gone.py'"));
  EXPECT_TRUE(ends(outcome, 2, ":6: '../b' cannot name a test"));
  EXPECT_TRUE(ends(outcome, 2, ":7: unknown key 'count'"));
}

TEST(BundledData, IsWhatItsRecipesMake) {
  for (const fs::path& package : list_folder(bundled("pots").parent_path())) {
    EXPECT_TRUE(ends(judge({"generate", package, "--check"}), 0, "The data is current"));
  }
}

std::set<std::string> inputs_of(const fs::path& package) {
  std::set<std::string> inputs;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(package / "data")) {
    if (entry.path().extension() == ".in" && !contains(entry.path().string(), "valid_"))
      inputs.insert(read_file(entry));
  }
  return inputs;
}

class PrivateCopy : public testing::TestWithParam<const char*> {};

TEST_P(PrivateCopy, HasFreshTestsThatCatchEveryWrongSubmission) {
  const Scratch scratch;
  const fs::path copy = scratch / GetParam();
  ASSERT_TRUE(ends(judge({"generate", GetParam(), "--seed", "exam", "--out", copy}), 0));
  const std::set<std::string> known = inputs_of(bundled(GetParam())), fresh = inputs_of(copy);
  EXPECT_EQ(fresh.size(), known.size());
  const auto is_known = [&](const std::string& input) { return known.contains(input); };
  EXPECT_LE(std::ranges::count_if(fresh, is_known) * 6, std::ssize(fresh));
  EXPECT_TRUE(ends(judge({"verify", copy}), 0));
}

INSTANTIATE_TEST_SUITE_P(, PrivateCopy, testing::Values("maze", "pots", "puzzle"));

}  // namespace
}  // namespace judge::test
