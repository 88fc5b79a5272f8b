#include <gtest/gtest.h>

#include <cstddef>
#include <filesystem>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "pots/generate.hpp"
#include "pots/rules.hpp"
#include "search/io.hpp"
#include "search/solver.hpp"
#include "search/validator.hpp"

namespace pots {
namespace {

struct Case {
  std::string input;
  std::string answer;
};

std::vector<Case> package_cases() {
  std::vector<Case> cases;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(POTS_DATA)) {
    std::filesystem::path path = entry.path();
    if (path.extension() != ".in") continue;
    cases.push_back(
        {search::read_file(entry.path()), search::read_file(path.replace_extension(".ans"))});
  }
  return cases;
}

Rules generated(int seed, int size, std::string_view kind) {
  search::Random random(seed);
  return search::read_input<Rules>(generate(random, size, kind), search::Layout::exact);
}

TEST(PotsValidator, RejectsEachValueJustOutOfBounds) {
  for (const char* input :
       {"0 5 4\n", "101 5 4\n", "5 0 4\n", "5 101 4\n", "3 5 0\n", "3 5 6\n", "5 3 6\n"}) {
    EXPECT_NE(search::input_fault<Rules>(input), std::nullopt) << input;
  }
}

TEST(PotsGenerator, ReachesEveryInputWithinItsSizeAndNoOther) {
  std::set<std::vector<int>> seen;
  for (int seed = 0; seed < 100; ++seed) {
    const Rules rules = generated(seed, 2, "");
    seen.insert({rules.a, rules.b, rules.c});
  }
  EXPECT_EQ(seen,
            (std::set<std::vector<int>>{
                {1, 1, 1}, {1, 2, 1}, {1, 2, 2}, {2, 1, 1}, {2, 1, 2}, {2, 2, 1}, {2, 2, 2}}));
}

TEST(PotsGenerator, CapsItsSizeAtTheProblemsLimit) {
  for (int seed = 0; seed < 20; ++seed)
    EXPECT_EQ(generated(seed, 1000, "").a, generated(seed, 100, "").a);
}

TEST(PotsGenerator, DrawsTheKindAskedFor) {
  for (int seed = 0; seed < 10; ++seed) {
    const Rules impossible = generated(seed, 20, "impossible");
    EXPECT_NE(impossible.c % std::gcd(impossible.a, impossible.b), 0);
    EXPECT_GT(search::shortest_distance(generated(seed, 20, "possible")), 2U);
    EXPECT_GT(search::shortest_distance(generated(seed, 20, "long")), 20U);
    EXPECT_EQ(search::OptimalPaths(generated(seed, 20, "tie")).count().decimal(), "2");
  }
}

TEST(PotsGenerator, DrawsEveryTraitOfAKind) {
  for (int seed = 0; seed < 10; ++seed) {
    const Rules full = generated(seed, 20, "full+second+high+possible");
    EXPECT_EQ(full.b, 20);
    EXPECT_GT(full.c, full.a);
    EXPECT_GT(search::shortest_distance(full), 2U);
    EXPECT_EQ(search::shortest_distance(generated(seed, 20, "pour")), 2U);
    EXPECT_NE(search::solve(generated(seed, 60, "large+drop1")).find("DROP(1)"), std::string::npos);
    EXPECT_NE(search::solve(generated(seed, 60, "large+drop2")).find("DROP(2)"), std::string::npos);
  }
}

TEST(PotsGenerator, RefusesAKindThatIsUnknownOrHasNoRoom) {
  EXPECT_THROW(generated(1, 20, "tye"), std::runtime_error);
  EXPECT_THROW(generated(1, 1, "impossible"), std::runtime_error);
}

TEST(PotsData, HoldsDistinctValidInputsWithTheReferencesAnswers) {
  std::set<std::string> inputs;
  for (const auto& [input, answer] : package_cases()) {
    EXPECT_TRUE(inputs.insert(input).second) << input;
    EXPECT_EQ(answer, search::solve(search::read_input<Rules>(input, search::Layout::exact)))
        << input;
  }
  for (const char* input :
       {"1 1 1\n", "1 4 2\n", "7 7 7\n", "99 100 50\n", "100 99 50\n", "100 100 100\n"}) {
    EXPECT_EQ(inputs.count(input), 1U) << input;
  }
}

TEST(PotsData, GivesAConstantOutputAtMostATenth) {
  const auto cases = package_cases();
  std::map<std::string, std::size_t> tests_passed;
  for (const Case& test : cases) {
    const auto rules = search::read_input<Rules>(test.input);
    const auto paths = search::OptimalPaths(rules).list(100);
    if (paths.empty()) ++tests_passed[test.answer];
    for (const auto& path : paths) ++tests_passed[Rules::Format::write(rules, path)];
  }
  ASSERT_GT(tests_passed["impossible\n"], 0U);
  for (const auto& [output, passed] : tests_passed) EXPECT_LE(passed * 10, cases.size()) << output;
}

}  // namespace
}  // namespace pots
