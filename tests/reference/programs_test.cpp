#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

#include "pots/generate.hpp"
#include "pots/rules.hpp"
#include "search/checker.hpp"
#include "search/generator.hpp"
#include "search/io.hpp"
#include "search/solver.hpp"
#include "search/validator.hpp"

namespace search {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

using Main = int (*)(int, char**);

constexpr Main checker = checker_main<pots::Rules>;
constexpr Main reference = reference_main<pots::Rules>;
constexpr Main validator = validator_main<pots::Rules>;
int generator(int argc, char** argv) { return generator_main(argc, argv, pots::generate); }

/// Runs a `main` body in a child process, with files for its standard streams.
class Programs : public testing::Test {
 protected:
  void SetUp() override { ASSERT_NE(mkdtemp(folder_.data()), nullptr); }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  std::string path(const std::string& name) const { return folder_ + '/' + name; }
  std::string file(const std::string& name) const { return read_file(path(name)); }

  void expect_exit(int status, Main main, std::vector<std::string> arguments,
                   const std::string& input) {
    write_file(path("stdin"), input);
    arguments.insert(arguments.begin(), "program");
    EXPECT_EXIT(_exit(run(main, arguments)), testing::ExitedWithCode(status), "");
  }

  void expect_check(int status, const std::string& answer, const std::string& output) {
    write_file(path("in"), "7 7 7\n");
    write_file(path("ans"), answer);
    expect_exit(status, checker, {path("in"), path("ans"), path("")}, output);
  }

 private:
  int run(Main main, std::vector<std::string>& arguments) const {
    if (!std::freopen(path("stdin").c_str(), "r", stdin) ||
        !std::freopen(path("stdout").c_str(), "w", stdout) ||
        !std::freopen(path("stderr").c_str(), "w", stderr)) {
      std::abort();
    }
    std::vector<char*> argv;
    argv.reserve(arguments.size());
    for (std::string& argument : arguments) argv.push_back(argument.data());
    const int status = main(static_cast<int>(argv.size()), argv.data());
    std::fflush(stderr);
    return status;
  }

  std::string folder_ = testing::TempDir() + "kit-XXXXXX";
};

TEST_F(Programs, CheckerExits42OnARightOutput) { expect_check(42, "1\nFILL(1)\n", "1\nFILL(2)\n"); }

TEST_F(Programs, CheckerExits43AndLeavesTheReason) {
  expect_check(43, "1\nFILL(1)\n", "");
  EXPECT_EQ(file("judgemessage.txt"), "the output is empty\n");
  EXPECT_EQ(file("stderr"), "");
}

TEST_F(Programs, CheckerReadsALongOutputToItsEnd) {
  expect_check(43, "1\nFILL(1)\n", "1\nFILL(1)" + std::string(100'000, '\n') + "x");
}

TEST_F(Programs, CheckerExits1AndReportsTwiceWhenTheJuryIsBeaten) {
  expect_check(1, "impossible\n", "1\nFILL(1)\n");
  EXPECT_THAT(file("judgemessage.txt"), StartsWith("the output beats the jury"));
  EXPECT_EQ(file("stderr"), file("judgemessage.txt"));
}

TEST_F(Programs, CheckerExits1WhenAFileIsMissingOrUnreadable) {
  expect_exit(1, checker, {path("stdin"), path("none"), path("")}, "7 7 7\n");
  EXPECT_THAT(file("stderr"), HasSubstr("cannot open"));
  expect_exit(1, checker, {path("stdin"), path(""), path("")}, "7 7 7\n");
  EXPECT_THAT(file("stderr"), HasSubstr("cannot read"));
  EXPECT_EQ(file("stderr"), file("judgemessage.txt"));
}

TEST_F(Programs, ValidatorExits42Or43WithTheReason) {
  expect_exit(42, validator, {}, "3 5 4\n");
  expect_exit(43, validator, {}, "3 101 4\n");
  EXPECT_EQ(file("stderr"), "input line 1: B must be an integer from 1 to 100, not '101'\n");
}

TEST_F(Programs, ReferenceAnswersWithoutArguments) {
  expect_exit(0, reference, {}, "9 4 5");
  EXPECT_EQ(file("stdout"), "2\nFILL(1)\nPOUR(1,2)\n");
}

TEST_F(Programs, ReferenceCountsTheOptimalAnswers) {
  expect_exit(0, reference, {"--count"}, "7 7 7");
  EXPECT_EQ(file("stdout"), "2\n");
  expect_exit(0, reference, {"--count"}, "2 4 3");
  EXPECT_EQ(file("stdout"), "0\n");
}

TEST_F(Programs, ReferenceListsUpToNRecords) {
  expect_exit(0, reference, {"--list", "9"}, "7 7 7");
  EXPECT_EQ(file("stdout"), "10\n1\nFILL(1)\n10\n1\nFILL(2)\n");
  expect_exit(0, reference, {"--list", "1"}, "7 7 7");
  EXPECT_EQ(file("stdout"), "10\n1\nFILL(1)\n");
  expect_exit(0, reference, {"--list", "9"}, "2 4 3");
  EXPECT_EQ(file("stdout"), "");
}

TEST_F(Programs, ReferenceLabelsEachNearMissWithItsKind) {
  expect_exit(0, reference, {"--near-misses", "1"}, "7 7 7");
  EXPECT_EQ(file("stdout"), "18 a step repeated\n2\nFILL(1)\nFILL(1)\n");
}

TEST_F(Programs, ReferenceExits1OnABadInput) {
  expect_exit(1, reference, {}, "3 5");
  EXPECT_EQ(file("stdout"), "");
  EXPECT_EQ(file("stderr"), "input line 1: expected C, found nothing\n");
}

TEST_F(Programs, GeneratorPrintsTheSameInputOnEveryMachine) {
  expect_exit(0, generator, {"1", "100", "tie"}, "");
  EXPECT_EQ(file("stdout"), "5 16 8\n");
}

TEST_F(Programs, BadArgumentsExit1WithAMessage) {
  for (const Main main : {checker, reference, generator}) {
    expect_exit(1, main, {"--list"}, "7 7 7");
    EXPECT_THAT(file("stderr"), StartsWith("usage: "));
  }
  expect_exit(1, reference, {"--list", "-1"}, "7 7 7");
  EXPECT_THAT(file("stderr"), StartsWith("N must be an integer"));
}

TEST(Record, PutsALabelAfterTheLength) {
  EXPECT_EQ(record("a\nb", "a step dropped"), "3 a step dropped\na\nb");
}

}  // namespace
}  // namespace search
