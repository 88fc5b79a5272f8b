// Folders that the release with gradebook.sqlite 2 and server.sqlite 1 wrote. Each archive has an
// assignment's files, and in out/ that release's own grades.csv. Never rewrite them.

#include <csignal>
#include <random>
#include <set>
#include <thread>

#include "classroom.hpp"

namespace judge::test {
namespace {

class Upgrade : public Serving {
 protected:
  void unpack(const std::string& name) {
    fs::remove_all(files / "out");
    ASSERT_TRUE(ends(run_process({"tar", "xf", JUDGE_CHECKOUT "/tests/fixtures/stores/" + name},
                                 {.folder = files.path()}),
                     0));
    released = read_file(files / "out/grades.csv");
  }
  void serve() { server.emplace(files / "out", Strings{files / "week.yaml"}); }
  Outcome run(const Strings& arguments) const { return judge(arguments, {.folder = files.path()}); }

  Scratch files;
  std::string released;
};

TEST_F(Upgrade, ServesAGradedFolderWithItsGradesQuestionsAndReplacements) {
  for (const bool has_roster : {true, false}) {
    server.reset();
    unpack("gradebook-2-folder.tar.gz");
    fs::remove_all(files / "class");
    if (!has_roster) {
      files.write("week.yaml",
                  replace_all(read_file(files / "week.yaml"), "roster: sheet.csv", ""));
    }
    serve();
    EXPECT_TRUE(eventually([&] { return totals() == totals_in(released); }));
    EXPECT_EQ(totals(), totals_in(released));
    EXPECT_THAT(server->as("teacher").get("/teacher").body, HasSubstr("twice_new.py"));
    EXPECT_THAT(
        server->as("s02").get("/feedback").body,
        testing::AllOf(HasSubstr("Nearly."), HasSubstr("2 days late"), HasSubstr("sample/1")));
    EXPECT_THAT(server->as("s04").get("/feedback").body, HasSubstr("# fixed"));
  }
}

TEST_F(Upgrade, GradesAGradedFolderAgainWithNoChange) {
  unpack("gradebook-2-folder.tar.gz");
  EXPECT_THAT(run({"grade", "week.yaml", "--out", "out"}).out, Not(HasSubstr("changed")));
  // Names now come from the roster, and so does the order of the rows.
  const auto without_names = [](const std::string& sheet) {
    std::set<std::string> rows;
    for (const std::string_view row : split_lines(sheet)) {
      const std::size_t name = row.find(',');
      rows.insert(std::string(row).erase(name, row.find(',', name + 1) - name));
    }
    return rows;
  };
  EXPECT_EQ(without_names(read_file(files / "out/grades.csv")), without_names(released));
}

TEST_F(Upgrade, ReplaysAndDecidesInAGradedFolderOfEitherVersion) {
  for (const char* aging :
       {"", "ALTER TABLE problems DROP COLUMN follow_links; PRAGMA user_version = 1"}) {
    unpack("gradebook-2-folder.tar.gz");
    ASSERT_TRUE(ends(
        run_process({"python3", "-c",
                     "import sqlite3, sys\nsqlite3.connect(sys.argv[1]).executescript(sys.argv[2])",
                     files / "out/gradebook.sqlite", aging}),
        0));
    const Outcome appeal = run({"replay", "out", "s02", "twice", "--as-graded"});
    EXPECT_TRUE(ends(appeal, 0, "Graded: WA, score 75. Now: WA, score 75."));
    EXPECT_TRUE(ends(appeal, 0, "The grade stays: 38 of 60"));
    EXPECT_TRUE(ends(run({"decide", "out", "s05", "--use", "twice_new.py"}), 0));
    EXPECT_TRUE(
        ends(run({"grade", "week.yaml", "--out", "out"}), 0, "(s05), twice: - (ATTENTION) -> 60"));
  }
}

// That server was killed while its sixth submission waited.
TEST_F(Upgrade, OpensAServedFolderWholeAfterKillsAtRandomMoments) {
  std::mt19937 random(2);
  unpack("server-1-folder.tar.gz");
  for (int kills = 0; kills < 40 && !fs::exists(files / "out/ledger.sqlite"); ++kills) {
    Process call({judge_path(), "replay", files / "out", "s01", "twice"}, for_judge({}));
    eventually([&] {
      return fs::exists(files / "out/ledger.sqlite") ||
             std::ranges::any_of(list_folder(files / "out"), [](const fs::path& each) {
               return each.filename().string().starts_with(".judge-");
             });
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % (5 + 2 * kills)));
    call.signal(SIGKILL);
    call.wait();
  }
  serve();
  EXPECT_THAT(server->process().errors(), Not(HasSubstr("new account")));
  const Client student = server->as("s02"), teacher = server->as("teacher");
  Strings verdicts;
  for (const char* id : {"1", "2", "3", "4", "5", "6"})
    verdicts.push_back(server->verdict(teacher, id));
  EXPECT_EQ(verdicts, Strings({"WA", "AC", "WA", "AC", "WA", "WA"}));
  EXPECT_EQ(teacher.get(server->api + "/submissions").json().size(), 6);
  EXPECT_EQ(totals(), totals_in(released));
  EXPECT_THAT(student.get("/questions").body, HasSubstr("Always."));
  EXPECT_THAT(student.get("/").body, HasSubstr("Nearly."));
}

}  // namespace
}  // namespace judge::test
