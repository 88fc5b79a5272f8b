// `judge grade` and its results store: only new work is done, and no grade is ever stale.

#include <sys/stat.h>

#include <csignal>
#include <random>
#include <thread>

#include "e2e/judge.hpp"
#include "support/skip.hpp"

namespace judge::test {
namespace {

class Regrade : public testing::Test {
 protected:
  Regrade() {
    add_test(2, 2, 4);
    add_test(3, 5, 10);
    twice.write("class/s01/twice.c", twice_in_c);
    twice.write("class/s02/twice.py", "print(int(input()) ** 2)");
    twice.write("class/s03/twice.c", "int main( {");
  }

  void add_test(int number, int input, int answer) const {
    const std::string stem = "twice/data/secret/" + std::to_string(number);
    twice.write(stem + ".in", std::to_string(input) + "\n");
    twice.write(stem + ".ans", std::to_string(answer) + "\n");
  }

  Strings command(const std::string& out = "out") const {
    return {judge_path(),    "grade", twice.package(), "--submissions",
            twice / "class", "--out", twice / out};
  }

  Outcome grade(const Strings& options = {}, const Launch& launch = {}) const {
    Strings arguments = command();
    arguments.insert(arguments.end(), options.begin(), options.end());
    return run_process(arguments, for_judge(launch));
  }

  Json results() const { return Json::parse(read_file(twice / "out/results.json")); }
  Json runs_made_by(const Strings& options = {}) const {
    EXPECT_TRUE(ends(grade(options), 0));
    return results()["work"]["ran"];
  }

  /// Enough work to be interrupted in. Returns the grades of an undisturbed call.
  std::string enlarge() const {
    for (int i = 4; i < 24; ++i) add_test(i, i, 2 * i);
    for (int i = 4; i < 10; ++i) {
      twice.write("class/s0" + std::to_string(i) + "/twice.py",
                  "n = int(input()); print(2 * n + (n % " + std::to_string(i) + " == 0))");
    }
    EXPECT_TRUE(ends(run_process(command("calm"), for_judge({})), 0));
    return read_file(twice / "calm/grades.csv");
  }

  const Twice twice;
};

TEST_F(Regrade, WritesEveryReportAndExitsWithZeroHoweverTheStudentsDid) {
  EXPECT_TRUE(ends(grade(), 0, "3 students: 1 AC, 1 WA, 1 CE"));
  const Json second = results()["results"][1];
  EXPECT_EQ(second["student"], "s02");
  EXPECT_EQ(second["student_id"], "s02");
  EXPECT_NEAR(second["score"], 100.0 / 3, 1e-9);
  EXPECT_TRUE(fs::exists(twice / "out/index.html"));
  EXPECT_EQ(list_folder(twice / "out/feedback").size(), 3);
}

TEST_F(Regrade, UnchangedCompilesAndRunsNothingEvenWithoutTheCache) {
  grade();
  const Json first = results();
  grade({}, {.environment = {"XDG_CACHE_HOME=" + (twice / "empty").string()}});
  EXPECT_EQ(results()["work"], Json({{"compiled", 0}, {"ran", 0}}));
  EXPECT_EQ(results()["results"], first["results"]);
}

TEST_F(Regrade, OneChangedTestCostsOneRunEachAndListsWhoseScoreChanged) {
  grade();
  add_test(3, 0, 0);
  const Outcome outcome = grade();
  EXPECT_EQ(results()["work"]["ran"], 2);
  EXPECT_TRUE(ends(outcome, 0, "Scores that changed (1):\n  s02, twice: 33.33 (WA) -> 66.67 (WA)"));
  EXPECT_THAT(grade().out, Not(HasSubstr("changed")));
}

TEST_F(Regrade, ReusesNoVerdictAfterAChangeThatCouldAlterIt) {
  grade();
  EXPECT_EQ(runs_made_by({"--time-limit", "2"}), 6);
  EXPECT_EQ(runs_made_by({"--memory-limit", "100"}), 6);
  EXPECT_EQ(runs_made_by({"--isolation", "none"}), 6);
  EXPECT_EQ(runs_made_by({"--languages", twice.write("l", "languages: {c: {time_factor: 2}}")}), 3);
  grade();
  EXPECT_EQ(runs_made_by({"--languages", twice.write("l", "languages: {python3: {quick: {}}}")}),
            3);
  twice.write("twice/data/secret/test_group.yaml", "output_validator_args: [case_sensitive]\n");
  EXPECT_EQ(runs_made_by(), 6);
  for (const char* status : {"42", "43"}) {
    twice.write("twice/output_validator/check.py", std::string("exit(") + status + ")");
    EXPECT_EQ(runs_made_by(), 6);
  }
  EXPECT_EQ(results()["results"][0]["score"], 0.0);
}

TEST_F(Regrade, RunsWhatAllOrNothingSkipped) {
  EXPECT_EQ(runs_made_by({"--all-or-nothing", "--jobs", "1"}), 4);
  EXPECT_EQ(runs_made_by({"--all-or-nothing"}), 0);
  EXPECT_EQ(runs_made_by(), 2);
}

TEST_F(Regrade, NeverRemembersAJudgeError) {
  twice.write("twice/output_validator/check.py", "exit(1)");
  for (int call = 0; call < 2; ++call) {
    EXPECT_TRUE(ends(grade(), 3, "judge error"));
    EXPECT_EQ(results()["work"]["ran"], 6);
    EXPECT_TRUE(results()["results"][0]["score"].is_null());
  }
}

TEST_F(Regrade, JudgesIdenticalSourcesOnce) {
  twice.write("class/s04/twice.c", twice_in_c);
  EXPECT_EQ(runs_made_by(), 6);
  EXPECT_TRUE(has_verdict(results()["results"][3], "AC"));
}

TEST_F(Regrade, EndsWithTheSameGradesAfterBeingKilledAtRandomMoments) {
  const std::string name = "slow" + std::to_string(getpid());
  twice.write("class/s10/twice.c", "#define NAME \"" + name + R"("
    #include <sys/prctl.h>
    #include <unistd.h>
    int main() { prctl(PR_SET_NAME, NAME); usleep(150000); })");
  const std::string calm = enlarge();
  // A random moment may miss the work, so the first two kills wait until a submission is running.
  for (const int signal : {SIGKILL, SIGINT}) {
    Process call(command(), for_judge({}));
    ASSERT_TRUE(eventually([&] { return processes_named(name) > 0; }));
    call.signal(signal);
    ASSERT_EQ(call.wait().status, 128 + signal);
    ASSERT_FALSE(fs::exists(twice / "out/grades.csv"));
    ASSERT_TRUE(eventually([&] { return processes_named(name) == 0; }));
  }
  std::mt19937 random(5);
  for (int attempt = 0; attempt < 10; ++attempt) {
    Process call(command(), for_judge({}));
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 800));
    call.signal(attempt % 3 == 0 ? SIGINT : SIGKILL);
    EXPECT_THAT(call.wait().status, testing::AnyOf(0, 128 + SIGINT, 128 + SIGKILL));
  }
  ASSERT_TRUE(ends(grade(), 0));
  EXPECT_EQ(read_file(twice / "out/grades.csv"), calm);
  EXPECT_EQ(list_folder(twice / "out").size(), list_folder(twice / "calm").size());
}

TEST_F(Regrade, EndsWithTheSameGradesAfterAFullDisk) {
  Strings arguments{"unshare", "--mount"};
  if (geteuid() != 0) arguments.insert(arguments.end(), {"--map-current-user", "--keep-caps"});
  const std::string calm = enlarge();
  // The disk grows until the grading fits, so it fills at every stage on the way.
  arguments.insert(arguments.end(), {"sh", "-c", R"(
    mkdir "$0" && mount -t tmpfs -o size=4k tmpfs "$0" || exit 77
    for size in 8k 48k 80k 112k 200k 8m; do
      mount -o remount,size=$size "$0"
      "$@" >&2; printf '%s ' $?
    done
    cat "$0/grades.csv")",
                                     twice / "out"});
  for (const std::string& word : command()) arguments.push_back(word);
  const Outcome outcome = run_process(arguments, for_judge({}));
  if (outcome.status == 77 || outcome.err.starts_with("unshare:")) SKIP_OUTSIDE_CI(outcome.err);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("^(3 )+(0 )+[^ 0-9]")) << outcome;
  EXPECT_THAT(outcome.out, testing::EndsWith(calm));
  EXPECT_THAT(outcome.err, HasSubstr("disk is full"));
}

TEST_F(Regrade, RefusesASecondCallOnTheSameFolder) {
  twice.write("class/s04/twice.py", "import time; time.sleep(1000)");
  Strings slow = command();
  slow.insert(slow.end(), {"--time-limit", "500"});
  Process first(slow, for_judge({}));
  ASSERT_TRUE(eventually([&] { return fs::exists(twice / "out/results.sqlite"); }));
  EXPECT_TRUE(ends(grade(), 2, "another judge is already grading"));
  first.signal(SIGINT);
  EXPECT_EQ(first.wait().status, 128 + SIGINT);
}

TEST_F(Regrade, ReplacesNoFileOfTheUsers) {
  twice.write("out/grades.csv", "mine");
  EXPECT_TRUE(ends(grade(), 2, "would be replaced"));
  EXPECT_EQ(read_file(twice / "out/grades.csv"), "mine");
  EXPECT_TRUE(ends(run_process(command("class/out"), for_judge({})), 2, "inside the submissions"));
}

TEST_F(Regrade, KeepsItsFilesFromOtherUsersAndLeavesTheUsersOwnAlone) {
  const auto is_private = [](const fs::path& path) {
    return (fs::status(path).permissions() & ~fs::perms::owner_all) == fs::perms::none;
  };
  const mode_t before = umask(022);
  twice.write("shared/notes.txt", "mine");
  for (const char* out : {"out", "shared"}) {
    ASSERT_TRUE(ends(run_process(command(out), for_judge({})), 0));
    ASSERT_TRUE(ends(judge({"decide", twice / out, "s02", "--replace", twice / "class/s01"}), 0));
    for (const fs::path& entry : fs::recursive_directory_iterator(twice / out)) {
      EXPECT_EQ(is_private(entry), entry.filename() != "notes.txt") << entry;
    }
  }
  umask(before);
  EXPECT_TRUE(is_private(twice / "out"));
  EXPECT_FALSE(is_private(twice / "shared"));
}

TEST_F(Regrade, NamesADamagedStore) {
  twice.write("out/results.sqlite", std::string(5000, 'x'));
  EXPECT_TRUE(ends(grade(), 2, "is damaged"));
}

// The fixture is this class, graded by the release that introduced version 1. Never rewrite it.
TEST_F(Regrade, OpensAVersionOneStore) {
  twice.write("out/results.sqlite", read_file(JUDGE_CHECKOUT "/tests/fixtures/stores/1.sqlite"));
  twice.write("class/s02/twice.py", "print(int(input()) * 2)");
  EXPECT_TRUE(ends(grade(), 0, "changed (1):\n  s02, twice: 33.33 (WA) -> 100 (AC)"));
}

}  // namespace
}  // namespace judge::test
