#include "e2e/marking/week.hpp"

namespace judge::test {
namespace {

class Replay : public Week {
 protected:
  void SetUp() override {
    files.write("class/s01/twice.c", square);
    ASSERT_TRUE(ends(grade(), 0));
    fs::remove_all(files / "class");
    fs::remove(files / "week.yaml");
  }

  static constexpr const char* square =
      "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n";
};

TEST_F(Replay, NeedsNothingButTheResultsFolder) {
  fs::remove_all(files / "tests");
  fs::remove(files / "out/results.sqlite");
  fs::rename(files / "out", files / "moved");
  const Outcome outcome = run({"replay", "moved", "s01", "twice", "--keep", "appeal"});
  for (const char* part :
       {"gcc", "-O2", "5 s of CPU time", "Graded: WA, score 50. Now: WA, score 50.",
        "The grade stays: 20 of 40."}) {
    EXPECT_TRUE(ends(outcome, 0, part));
  }
  EXPECT_THAT(outcome.out, Not(HasSubstr("changed")));
  EXPECT_TRUE(ends(outcome, 0, "-o program twice.c"));
  EXPECT_EQ(read_file(files / "appeal/source/twice.c"), square);
  EXPECT_EQ(read_file(files / "appeal/input") + read_file(files / "appeal/output") +
                read_file(files / "appeal/answer"),
            "5\n25\n10\n");
}

TEST_F(Replay, ShowsWhatAMendedTestChangesAndChangesNoGrade) {
  const std::string before = written("results.json") + written("ledger.sqlite");
  files.write("tests/twice/5.out", "25\n");
  const Outcome mended = run({"replay", "out", "s01", "twice"});
  EXPECT_TRUE(ends(mended, 0, "have changed since the grading"));
  EXPECT_TRUE(ends(mended, 0, "Graded: WA, score 50. Now: AC, score 100."));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "twice", "--as-graded"}), 0, "Now: WA"));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "twice", "--test", "5"}), 0, "5  (differs)"));
  EXPECT_TRUE(written("results.json") + written("ledger.sqlite") == before);
}

TEST_F(Replay, RefusesWhatWasNotGraded) {
  EXPECT_TRUE(ends(run({"replay", "out", "s1", "twice"}), 2, "did you mean 's01'?"));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "next"}), 2, "no program of s01 was graded"));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "twice", "--test", "9"}), 2, "no test '9'"));
  EXPECT_TRUE(ends(run({"replay", "out", "s01", "twice", "--keep", "out"}), 2, "not an empty"));
}

}  // namespace
}  // namespace judge::test
