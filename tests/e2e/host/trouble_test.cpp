// The host's trouble, and a package's, is never a student's verdict.

#include <fmt/core.h>

#include <csignal>
#include <thread>

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

constexpr const char* right = "print(2 * int(input()))\n";

class Trouble : public testing::Test {
 protected:
  Strings grading(const Strings& more = {}) const {
    Strings arguments{"grade", twice.package(), "--submissions", twice / "class",
                      "--out", twice / "out",   "--jobs",        "1"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  }
  Json result() const { return Json::parse(read_file(twice / "out/results.json"))["results"][0]; }

  std::unique_ptr<Process> start_grading() const {
    Strings arguments = grading();
    arguments.insert(arguments.begin(), judge_path());
    return std::make_unique<Process>(arguments, for_judge({}));
  }

  /// A right program that takes `name` and sleeps, so that a test can act while it runs.
  void hand_in_sleeper(const std::string& name) const {
    twice.write(
        "class/s01/twice.c",
        fmt::format(
            "#include <stdio.h>\n#include <unistd.h>\n#include <sys/prctl.h>\n"
            "int main() {{ prctl(PR_SET_NAME, \"{}\"); for (int i = 0; i < 10; ++i) usleep(100000);"
            "int n; scanf(\"%d\", &n); printf(\"%d\\n\", 2 * n); }}\n",
            name));
  }

  /// Python, behind a compiler that first runs `script` with the folder `host` readable.
  Strings with_compiler(const std::string& script) const {
    twice.write("host/compile.sh", script);
    return {"--isolation", "none", "--languages",
            twice.write("rows.yaml",
                        fmt::format("version: 1\nlanguages:\n  python3:\n"
                                    "    compile: [sh, '{0}/compile.sh', '{0}', '{{entry}}']\n"
                                    "    environment: ['PYTHONPATH={0}']\n",
                                    (twice / "host").string()))};
  }

  const Twice twice;
};

TEST_F(Trouble, AShortageWhileCompilingIsAJudgeErrorAndTheNextCallRecovers) {
  twice.write("class/s01/twice.py", "# large\n" + std::string(right));
  // Only the student's source fails, as when the self-test is small enough to fit.
  const Strings call =
      grading(with_compiler("grep -q large $2 && cat $1/trouble && exit 1; exit 0"));
  for (const char* words : {"vfork: Resource temporarily unavailable", "No space left on device"}) {
    twice.write("host/trouble", words);
    EXPECT_TRUE(ends(judge(call), 3));
    EXPECT_TRUE(has_verdict(result(), "JE"));
  }
  fs::remove(twice / "host/trouble");
  judge(call);
  EXPECT_TRUE(has_verdict(result(), "AC"));
}

TEST_F(Trouble, ACompilerThatBreaksAfterItsSelfTestPassedBlamesNobody) {
  const Strings call = grading(with_compiler("! test -e $1/broken && ! grep typo $2"));
  twice.write("class/s01/twice.py", "typo\n");
  judge(call);
  EXPECT_TRUE(has_verdict(result(), "CE"));
  twice.write("class/s01/twice.py", right);
  twice.write("host/broken", "");
  judge(call);
  EXPECT_TRUE(has_verdict(result(), "JE", "self-test"));
}

TEST_F(Trouble, ASourceThatSpellsAShortageIsStillACompileError) {
  EXPECT_TRUE(has_verdict(twice.run("a.c", "#error No space left on device\n"), "CE"));
}

TEST_F(Trouble, AMissingModuleGoesToTheTeacherAndIsTriedAgainOnceInstalled) {
  const Strings call = grading(with_compiler(""));
  twice.write("class/s01/twice.py", "import absent_module\n" + std::string(right));
  EXPECT_TRUE(ends(judge(call), 0, "'absent_module' is not installed here"));
  EXPECT_TRUE(has_verdict(result(), "RTE", "not installed: absent_module"));
  twice.write("host/absent_module.py", "");
  judge(call);
  EXPECT_TRUE(has_verdict(result(), "AC"));
}

void add_family(pid_t pid, std::vector<pid_t>& family) {
  family.push_back(pid);
  for (const fs::path& task : list_folder(fmt::format("/proc/{}/task", pid))) {
    const std::string children = run_process({"cat", task / "children"}).out;
    for (const std::string& child : split_words(children)) add_family(std::stoi(child), family);
  }
}

TEST_F(Trouble, APausedMachineIsNoTimeOut) {
  const std::string name = fmt::format("nap{}", getpid());
  hand_in_sleeper(name);
  const auto call = start_grading();
  ASSERT_TRUE(eventually([&] { return processes_named(name) > 0; }));
  std::vector<pid_t> family;
  add_family(call->pid(), family);
  for (const pid_t pid : family) kill(pid, SIGSTOP);
  std::this_thread::sleep_for(std::chrono::seconds(4));
  for (const pid_t pid : family) kill(pid, SIGCONT);
  EXPECT_TRUE(ends(call->wait(), 0));
  EXPECT_TRUE(has_verdict(result(), "AC"));
}

TEST_F(Trouble, ATestsFileThatIsEditedMeanwhileIsNotRun) {
  const std::string name = fmt::format("edit{}", getpid());
  hand_in_sleeper(name);
  twice.write("twice/data/secret/z.in", "1\n");
  twice.write("twice/data/secret/z.ans", "2\n");
  twice.write("twice/data/secret/z.files/table", "before");
  const auto call = start_grading();
  ASSERT_TRUE(eventually([&] { return processes_named(name) > 0; }));
  twice.write("twice/data/secret/z.files/table", "after");
  EXPECT_TRUE(ends(call->wait(), 3));
  EXPECT_TRUE(has_verdict(result(), "JE", "was changed during the grading"));
}

TEST_F(Trouble, PythonReadsAndPrintsLongNumbers) {
  twice.write("twice/data/secret/z.in", std::string(5000, '3'));
  twice.write("twice/data/secret/z.ans", std::string(5000, '6'));
  EXPECT_TRUE(has_verdict(twice.run("a.py", right), "AC"));
}

TEST_F(Trouble, TheFormatsOtherCodesNameOurLanguages) {
  twice.write("twice/problem.yaml",
              read_file(twice / "twice/problem.yaml") + "languages: [python3numpy]\n");
  twice.write("twice/include/python3numpy/main.py", "import a\nprint(a.f(int(input())))\n");
  EXPECT_TRUE(has_verdict(twice.run("a.py", "def f(n): return 2 * n\n"), "AC"));
  EXPECT_TRUE(has_verdict(twice.run("a.c", twice_in_c), "CE", "not allowed"));
}

TEST_F(Trouble, FilesWithoutNamesAreRefused) {
  EXPECT_TRUE(ends(judge({"run", twice.package(), twice.write("a.py", right), "--io", "files"}), 2,
                   "--input-file twice.in --output-file twice.out"));
}

TEST_F(Trouble, DamagedOrOversizeDataIsNamedBeforeAnyRun) {
  const auto run_with = [&](std::string_view input, std::string_view answer) {
    twice.write("twice/data/secret/z.in", input);
    twice.write("twice/data/secret/z.ans", answer);
    return judge({"run", twice.package(), twice.write("a.c", twice_in_c)});
  };
  using namespace std::string_view_literals;
  EXPECT_TRUE(ends(run_with("4",
                            "\xFF\xFE"
                            "8\0\r\0\n\0"sv),
                   2, "z.ans: this is UTF-16"));
  EXPECT_TRUE(ends(run_with("\xFE\xFF\0"
                            "4"sv,
                            "8"),
                   2, "z.in: this is UTF-16"));
  EXPECT_TRUE(ends(run_with("4", "8\r\n\x1A"), 2, "z.ans: this ends in Ctrl-Z"));
  EXPECT_TRUE(ends(run_with("4\r\n\x1A", "8"), 0, "Ctrl-Z"));
  EXPECT_THAT(run_with("4 \0\x1A"sv, "8").err, Not(HasSubstr("Ctrl-Z")));

  const Strings call{"run", twice.package(), twice / "a.c"};
  fs::resize_file(twice / "twice/data/secret/z.in", mib(2049).count);
  EXPECT_TRUE(ends(judge(call), 2, "z.in"));
  twice.write("twice/data/secret/z.in", "4");
  fs::resize_file(twice.write("twice/output_validator/check.c", ""), mib(65).count);
  EXPECT_TRUE(ends(judge(call), 2, "output_validator"));
}

TEST_F(Trouble, MessagesUseEachStudentsOwnFileName) {
  for (const char* name : {"s01/twice (1).py", "s02/my twice.py"}) {
    twice.write(fs::path("class") / name, "print({}[input()])\n");
  }
  twice.write("class/s03/twice (2).c", "int main() { x }\n");
  judge(grading());
  const std::string all = read_file(twice / "out/index.html");
  for (const char* name :
       {"twice (1).py\\\", line 1", "my twice.py\\\", line 1", "twice (2).c:1:14"}) {
    EXPECT_TRUE(contains(all, name)) << name;
  }
  for (const char* name : {"__main__.py", "twice__2_", "/shelf/"})
    EXPECT_FALSE(contains(all, name)) << name;
}

}  // namespace
}  // namespace judge::test
