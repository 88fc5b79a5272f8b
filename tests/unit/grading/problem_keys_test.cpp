#include <gmock/gmock.h>

#include <cstdlib>

#include "../sandbox/shell.hpp"
#include "grading/problem/prepared_problem.hpp"
#include "package/package.hpp"
#include "support/scratch.hpp"

namespace judge::test {
namespace {

class ProblemKeys : public testing::Test {
 protected:
  using Change = std::function<void(Problem&)>;

  void SetUp() override {
    setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
    const auto languages =
        toolchain::LanguageTable::load({Installation::of_this_program().languages()});
    pool.emplace(grading::Languages{languages, languages}, uncontained(), 1);
    write_package("here");
  }

  void write_package(const std::string& folder) const {
    for (const auto& [name, text] : std::map<std::string, std::string>{
             {"problem.yaml",
              "problem_format_version: 2025-09\nname: Sum\nuuid: '1'\ntype: scoring\n"
              "limits: {time_limit: 1}\nconstants: {most: 10}\n"},
             {"judge.yaml", "version: 1\ninclude: rules\n"},
             {"rules/rules.py", "least = 1\n"},
             {"output_validator/check.py", "import rules\nmost = {{most}}\nexit(42)\n"},
             {"include/python3/helper.py", "answer = 42\n"},
             {"data/secret/1.in", "1 2\n"},
             {"data/secret/1.ans", "3\n"},
             {"data/secret/1.files/table", "4\n"}}) {
      scratch.write(fs::path(folder) / name, text);
    }
  }

  grading::Prepared prepare(const Change& change, const std::string& folder = "here") const {
    Diagnostics diagnostics;
    Problem problem = package::read_package(scratch / folder, diagnostics);
    diagnostics.throw_errors("the package has mistakes:");
    change(problem);
    return grading::PreparedProblem::of(problem);
  }

  std::string key(const Change& change = as_it_is, const std::string& folder = "here") {
    grading::Lease lease(*pool);
    return prepare(change, folder)->key(lease);
  }

  std::string test_key(const Change& change = as_it_is) {
    grading::Lease lease(*pool);
    return prepare(change)->test_keys(lease).at(0);
  }

  static void as_it_is(Problem& /*problem*/) {}
  static BatchTask& batch(Problem& problem) { return std::get<BatchTask>(problem.task); }

  const std::map<std::string, Change> changes_to_a_run{
      {"time limit", [](Problem& it) { it.limits.time = Seconds(2); }},
      {"memory limit", [](Problem& it) { it.limits.memory = mib(64); }},
      {"output limit", [](Problem& it) { it.limits.output = mib(1); }},
      {"test's time limit", [](Problem& it) { it.tests[0].time_limit = Seconds(0.5); }},
      {"test's memory limit", [](Problem& it) { it.tests[0].memory_limit = mib(64); }},
      {"arguments", [](Problem& it) { it.tests[0].args = {"-v"}; }},
      {"checker's arguments", [](Problem& it) { it.tests[0].checker_args = {"strict"}; }},
      {"extra files", [](Problem& it) { it.tests[0].file_names = {}; }},
      {"points",
       [](Problem& it) {
         it.tests[0].worth = {Worth::Kind::scored, 7};
       }},
      {"leaks", [](Problem& it) { it.rules.fails_leaks = true; }},
      {"input file", [](Problem& it) { batch(it).io.input = "sum.in"; }},
      {"output file", [](Problem& it) { batch(it).io.output = "sum.out"; }},
      {"mode of files", [](Problem& it) { batch(it).io.mode = IoMode::stdio; }},
      {"passes", [](Problem& it) { batch(it).passes = 2; }},
      {"no checker", [](Problem& it) { it.drop_checker(); }},
      {"comparison",
       [](Problem& it) { it.drop_checker(), it.tests[0].comparison.lines = Lines::exact; }},
      {"interactor", [](Problem& it) { it.task = InteractiveTask{*it.checker()}; }},
      {"jury's limits", [](Problem& it) { it.jury.limits.time = Seconds(5); }},
      {"protocol", [](Problem& it) { it.jury.protocol = Protocol::testlib; }},
      {"dialect", [](Problem& it) { it.jury.dialect = SiteDialect::hydro; }},
      {"constants", [](Problem& it) { it.jury.constants["most"] = "11"; }}};

  Scratch scratch;
  std::optional<grading::Pool> pool;
};

TEST_F(ProblemKeys, EachSettingThatCanChangeAResultChangesTheKey) {
  std::map<std::string, Change> changes{
      {"compile time", [](Problem& it) { it.rules.compile_limits.time = Seconds(5); }},
      {"compile memory", [](Problem& it) { it.rules.compile_limits.memory = mib(64); }},
      {"source size", [](Problem& it) { it.rules.max_source_size = kib(1); }},
      {"file writing", [](Problem& it) { it.rules.allows_file_writing = true; }},
      {"languages", [](Problem& it) { it.languages = {"c"}; }},
      {"submit", [](Problem& it) { it.submit = {"a"}; }},
      {"forbid", [](Problem& it) { it.rules.forbid = {"a"}; }},
      {"flags", [](Problem& it) { it.rules.flags = {"a"}; }},
      {"libraries", [](Problem& it) { it.rules.libraries = {"a"}; }},
      {"no include/", [](Problem& it) { it.rules.included_files.clear(); }},
      {"test's name", [](Problem& it) { it.tests[0].name = "secret/2"; }},
      {"public test", [](Problem& it) { it.tests[0].is_public = true; }},
      {"no scoring", [](Problem& it) { it.scoring.reset(); }},
      {"aggregation", [](Problem& it) { it.scoring->aggregation = Aggregation::max; }},
      {"graded", [](Problem& it) { it.is_graded = true; }},
      {"grader", [](Problem& it) { it.jury.grader = *it.checker(); }},
      {"grader's verdict", [](Problem& it) { it.scoring->grader.accepts_if_any_is = true; }},
      {"grader's score", [](Problem& it) { it.scoring->grader.score = GraderRules::Scores::min; }}};
  changes.insert(changes_to_a_run.begin(), changes_to_a_run.end());
  std::set<std::string> seen{key()};
  for (const auto& [what, change] : changes) EXPECT_TRUE(seen.insert(key(change)).second) << what;
}

TEST_F(ProblemKeys, EachFileThatCanChangeAResultChangesTheKey) {
  std::set<std::string> seen{key()};
  for (const std::string name :
       {"data/secret/1.in", "data/secret/1.ans", "data/secret/1.files/table", "rules/rules.py",
        "output_validator/check.py", "include/python3/helper.py", "include/default/new.txt"}) {
    scratch.write("here/" + name, "changed = 1\n");
    EXPECT_TRUE(seen.insert(key()).second) << name;
  }
}

TEST_F(ProblemKeys, ACopyOfThePackageUnderAnotherNameHasTheSameKey) {
  write_package("far/away");
  scratch.write("far/away/statement/problem.en.md", "Add two numbers.\n");
  EXPECT_EQ(key(as_it_is, "far/away"), key());
}

TEST_F(ProblemKeys, EachSettingThatCanChangeARunChangesTheTestsKey) {
  std::set<std::string> seen{test_key()};
  for (const auto& [what, change] : changes_to_a_run) {
    EXPECT_TRUE(seen.insert(test_key(change)).second) << what;
  }
}

TEST_F(ProblemKeys, ATestKeepsItsKeyWhenRenamedOrWhenNoCheckerSeesItsPoints) {
  EXPECT_EQ(test_key([](Problem& it) { it.tests[0].name = "secret/2"; }), test_key());
  EXPECT_EQ(test_key([](Problem& it) { it.drop_checker(), it.tests[0].worth.max_score = 7; }),
            test_key(&Problem::drop_checker));
}

}  // namespace
}  // namespace judge::test
