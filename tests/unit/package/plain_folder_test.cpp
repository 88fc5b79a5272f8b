#include <fmt/core.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "fixture.hpp"

namespace judge::test {
namespace {

using namespace package;

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

struct Folder : Scratch {
  explicit Folder(const Strings& files) {
    for (const std::string& name : files) write(name, "");
  }
  Problem read(Diagnostics& diagnostics) const {
    return read_package(path(), diagnostics, {.time_limit = Seconds(1)});
  }
  Strings pairs() const {
    Diagnostics diagnostics;
    Strings lines;
    for (const TestCase& test : read(diagnostics).tests) {
      lines.push_back(test.input.filename().string() + " " + test.answer.filename().string());
    }
    diagnostics.throw_errors("");
    return lines;
  }
  Strings mistakes() const {
    Diagnostics diagnostics;
    read(diagnostics);
    Strings lines;
    for (const Diagnostic& diagnostic : diagnostics.all()) lines.push_back(to_string(diagnostic));
    return lines;
  }
};

TEST(PlainFolder, LooksThroughWrappersAndPastOtherFiles) {
  const Folder folder({"数据 1/a/1.in", "数据 1/a/1.ans", "__MACOSX/a/1.in", "数据 1/a/._1.in",
                       "index1.txt", "数据 1/std.cpp"});
  EXPECT_THAT(folder.pairs(), ElementsAre("1.in 1.ans"));
}

TEST(PlainFolder, PairsAnInputFolderWithAnOutputFolder) {
  EXPECT_THAT(Folder({"input/input0.txt", "output/output0.txt"}).pairs(),
              ElementsAre("input0.txt output0.txt"));
}

TEST(PlainFolder, NamesEachUnpairedOrAmbiguousFile) {
  EXPECT_THAT(Folder({"1.in", "2.out", "3.in", "3.out", "3.ans"}).mistakes(),
              ElementsAre("1.in: this input has no answer", "2.out: this answer has no input",
                          StartsWith("3.ans: '3.out' could be")));
}

TEST(PlainFolder, WhatIsNotOneProblemsTestsGetsOneMessage) {
  EXPECT_THAT(Folder({"a.cpp"}).mistakes(), ElementsAre(HasSubstr("this is no package")));
  EXPECT_THAT(Folder({"a/1.in", "a/1.out", "b/1.in", "b/1.out"}).mistakes(),
              ElementsAre(HasSubstr("several folders (a, b)")));
  EXPECT_THAT(Folder({"a/problem.yaml", "a/data/secret/1.in", "a/data/secret/1.ans"}).mistakes(),
              ElementsAre(HasSubstr("'a' in it is one")));
}

TEST(PlainFolder, IsRefusedWithAFileThatAnotherJudgeWouldGradeBy) {
  for (const std::string name : {"task.yaml", "gen/GEN", "a/init.yml", "problem.conf", "data.yml",
                                 "config.yaml", "day1.cdf", "chk.cpp", "interactor.cpp"}) {
    const Folder folder({"1.in", "1.out", name});
    EXPECT_THAT(folder.mistakes(), ElementsAre(HasSubstr("'" + name + "'")));
    EXPECT_THROW(folder.pairs(), InputError) << name;
  }
  EXPECT_THAT(Folder({"checker.in", "checker.out", "gen.cpp"}).pairs(),
              ElementsAre("checker.in checker.out"));
}

TEST(PlainFolder, RefusesALinkThatLeavesIt) {
  const Folder folder({"1.in"}), outside({"secret"});
  fs::create_symlink(outside / "secret", folder / "1.out");
  EXPECT_THAT(folder.mistakes(),
              testing::Contains(testing::StartsWith("1.out: this leads outside the package")));
}

RC_GTEST_PROP(PlainFolder, PairsEveryNamingAndOrdersByNumber, ()) {
  const std::vector<std::pair<std::string, std::string>> namings{{"#.in", "#.out"},
                                                                 {"#.in", "#.ans"},
                                                                 {"p2a#.IN", "P2A#.OUT"},
                                                                 {"input#.txt", "output#.txt"},
                                                                 {"input#.in", "output#.out"},
                                                                 {"#.in.txt", "#.out.txt"}};
  const auto [input, answer] = *rc::gen::elementOf(namings);
  const auto numbers = *rc::gen::nonEmpty(
      rc::gen::resize(12, rc::gen::container<std::set<int>>(rc::gen::inRange(0, 2000))));
  Strings files, expected;
  for (const int number : numbers) {
    const std::string digits = fmt::format("{:0{}}", number, *rc::gen::element(1, 3));
    files.push_back(replace_all(input, "#", digits));
    files.push_back(replace_all(answer, "#", digits));
    expected.push_back(files[files.size() - 2] + " " + files.back());
  }
  RC_ASSERT(Folder(files).pairs() == expected);
}

}  // namespace
}  // namespace judge::test
