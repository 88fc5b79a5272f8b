#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "maze/generate.hpp"
#include "maze/rules.hpp"
#include "search/checker.hpp"
#include "search/solver.hpp"
#include "search/validator.hpp"

namespace maze {
namespace {

using testing::HasSubstr;

constexpr const char* ring = "3 3\n0 0 0\n0 -1 0\n0 0 0\n1 2\n3 2\n";
constexpr const char* by_the_left = "1 2\n1 1\n2 1\n3 1\n3 2\n";
constexpr const char* blocked = "1 3\n0 -1 0\n1 1\n1 3\n";
constexpr const char* stay = "1 2\n0 0\n1 1\n1 1\n";

Rules rules_of(const std::string& input) {
  return search::read_input<Rules>(input, search::Layout::exact);
}

std::string generated(std::uint64_t seed, int size, std::string_view kind = "") {
  search::Random random(seed);
  return generate(random, size, kind);
}

std::string verdict(const std::string& input, const std::string& output) {
  const auto judgement = search::check<Rules>(input, search::solve(rules_of(input)), output);
  if (judgement.outcome == search::Outcome::accepted) return "AC";
  return (judgement.outcome == search::Outcome::wrong_answer ? "WA " : "JE ") + judgement.message;
}

TEST(MazeChecker, AcceptsEitherWayRoundInAnySpacing) {
  EXPECT_EQ(verdict(ring, by_the_left), "AC");
  EXPECT_EQ(verdict(ring, "\n1  2 \r\n1\t3\r\n\r\n 2 3\n3 3\n3 2"), "AC");
  EXPECT_EQ(verdict(blocked, "N  W\r\n"), "AC");
}

TEST(MazeChecker, WantsTheCellOnceWhenTheStartIsTheGoal) {
  EXPECT_EQ(verdict(stay, "1 1\n"), "AC");
  EXPECT_EQ(verdict(stay, "1 1\n1 1\n"), "WA step 1: (1, 1) is printed twice in a row");
  EXPECT_EQ(verdict(stay, ""), "WA the output is empty");
}

TEST(MazeChecker, SaysThatAPathIsBackwards) {
  EXPECT_EQ(verdict(ring, "3 2\n3 1\n2 1\n1 1\n1 2\n"),
            "WA the path is backwards: print it from the start (1, 2) to the goal (3, 2)");
  EXPECT_EQ(verdict(ring, "3 2\n"), "WA the path must begin at the start (1, 2), not (3, 2)");
}

TEST(MazeChecker, NamesTheSlipsOfAFirstLine) {
  EXPECT_EQ(verdict(ring, std::string("4\n") + by_the_left),
            "WA print no count: the first line must be the start (1, 2)");
  EXPECT_THAT(verdict(ring, "0 1\n0 0\n"), HasSubstr("rows and columns count from 1"));
  EXPECT_EQ(verdict(blocked, "NW\n"),
            "WA the first line must be a row and a column or 'N W', not 'NW'");
  EXPECT_EQ(verdict(blocked, "n w\n"), "WA letter case counts: write 'N W', not 'n w'");
}

TEST(MazeChecker, NamesTheFirstBadStep) {
  EXPECT_EQ(verdict(ring, "1 2\n2 2\n3 2\n"), "WA step 1: (2, 2) is a wall");
  EXPECT_EQ(verdict(ring, "1 2\n1 3\n1 4\n"), "WA step 2: (1, 4) is outside the maze");
  EXPECT_EQ(verdict(ring, "1 2\n2 1\n3 2\n"), "WA step 1: (2, 1) is not next to (1, 2)");
  EXPECT_EQ(verdict(ring, "1 2\n1 1 2 1\n"),
            "WA step 1: expected a row and a column, found '1 1 2 1'");
}

TEST(MazeChecker, DoesNotLetAHugeNumberWrapIntoTheMaze) {
  EXPECT_THAT(verdict(ring, "1 2\n4294967297 1\n2 1\n3 1\n3 2\n"),
              HasSubstr("WA step 1: expected"));
  EXPECT_THAT(verdict(ring, "1 2\n-2147483648 2147483647\n"), HasSubstr("is outside the maze"));
}

TEST(MazeChecker, RejectsALegalPathThatIsShortOfTheGoalOrNotShortest) {
  EXPECT_EQ(verdict(ring, "1 2\n1 1\n"), "WA the steps end at (1, 1), but the goal is (3, 2)");
  EXPECT_EQ(verdict(ring, std::string("1 2\n1 3\n") + by_the_left),
            "WA your 6 steps reach (3, 2), but 4 are enough");
  EXPECT_EQ(verdict(ring, "N W\n"), "WA your answer is 'N W', but 4 steps reach (3, 2)");
}

TEST(MazeChecker, RejectsAnythingAfterTheAnswer) {
  EXPECT_EQ(verdict(ring, by_the_left + std::string("4\n")),
            "WA extra output after the answer: '4'");
  EXPECT_EQ(verdict(blocked, "N W\n1 1\n"), "WA extra output after the answer: '1 1'");
}

TEST(MazeValidator, RefusesBadCellsAndEndsOnAWallOrOutside) {
  const auto fault = [](const char* input) {
    return search::input_fault<Rules>(input).value_or("");
  };
  EXPECT_EQ(fault(ring), "");
  EXPECT_EQ(fault("1 2\n0 -1\n1 2\n1 1\n"), "input line 3: the start must be a free cell");
  EXPECT_EQ(fault("1 2\n0 -1\n1 1\n1 2\n"), "input line 4: the goal must be a free cell");
  EXPECT_THAT(fault("1 2\n0 0\n2 1\n1 1\n"), HasSubstr("the start's row must be"));
  EXPECT_THAT(fault("1 2\n0 1\n1 1\n1 1\n"), HasSubstr("a cell must be"));
  EXPECT_THAT(fault("101 1\n"), HasSubstr("m must be"));
}

/// The model: counts the walks of each length to every cell, until one ends at the goal.
/// Gives their number and their length in cells, or two zeros.
std::pair<std::uint64_t, int> first_walks(const Rules& rules) {
  using Table = std::vector<std::vector<std::uint64_t>>;
  const Table none(rules.grid.rows() + 2, std::vector<std::uint64_t>(rules.grid.columns() + 2));
  Table walks = none;
  walks[rules.from.row][rules.from.column] = 1;
  for (int cells = 1; cells <= static_cast<int>(rules.grid.size()); ++cells) {
    if (const auto count = walks[rules.to.row][rules.to.column]) return {count, cells};
    Table longer = none;
    for (int r = 1; r <= rules.grid.rows(); ++r) {
      for (int c = 1; c <= rules.grid.columns(); ++c) {
        if (!rules.grid.is_free({r, c})) continue;
        longer[r][c] = walks[r - 1][c] + walks[r + 1][c] + walks[r][c - 1] + walks[r][c + 1];
      }
    }
    walks = longer;
  }
  return {0, 0};
}

RC_GTEST_PROP(MazeReference, ListsAsManyRightPathsAsAModelCounts, (std::uint64_t seed)) {
  const std::string input = generated(seed, 7);
  const Rules rules = rules_of(input);
  const auto [count, cells] = first_walks(rules);
  const search::OptimalPaths paths(rules);
  RC_ASSERT(paths.count().decimal() == std::to_string(count));
  RC_ASSERT((search::solve(rules) == "N W\n") == (count == 0));
  for (const auto& path : paths.varied(10)) {
    RC_ASSERT(static_cast<int>(path.size()) + 1 == cells);
    RC_ASSERT(verdict(input, CellPath::write(rules, path)) == "AC");
  }
}

/// n choose k in decimal, by multiplying and dividing.
std::string binomial(int n, int k) {
  std::vector<int> digits(80);
  digits.back() = 1;
  for (int i = 1; i <= k; ++i) {
    int carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, carry /= 10) {
      carry += *digit * (n - k + i);
      *digit = carry % 10;
    }
    for (int& digit : digits) {
      carry = carry * 10 + digit;
      digit = carry / i;
      carry %= i;
    }
  }
  std::string text;
  for (const int digit : digits) text += std::to_string(digit);
  return text.substr(text.find_first_not_of('0'));
}

TEST(MazeReference, CountsABinomialOfPathsAcrossAnOpenGridPast64Bits) {
  for (const Cell corner : {Cell{3, 4}, Cell{35, 36}, Cell{100, 100}}) {
    const Rules rules{Grid(corner.row, corner.column), {1, 1}, corner};
    EXPECT_EQ(search::OptimalPaths(rules).count().decimal(),
              binomial(corner.row + corner.column - 2, corner.row - 1));
  }
}

RC_GTEST_PROP(MazeNearMisses, AreAllWrongAnswers, (std::uint64_t seed)) {
  const std::string input = generated(seed, 5);
  for (const auto& miss : search::near_misses(rules_of(input), 40)) {
    RC_ASSERT(verdict(input, miss.text).substr(0, 2) == "WA");
  }
}

std::map<std::string, std::string> verdict_by_kind(const std::string& input) {
  std::map<std::string, std::string> verdicts;
  for (const auto& miss : search::near_misses(rules_of(input), 12)) {
    verdicts[miss.kind] = verdict(input, miss.text);
  }
  return verdicts;
}

TEST(MazeNearMisses, FailForTheReasonThatTheirKindGives) {
  auto verdicts = verdict_by_kind(ring);
  EXPECT_THAT(verdicts["a backwards path"], HasSubstr("backwards"));
  EXPECT_THAT(verdicts["a path through a wall"], HasSubstr("is a wall"));
  EXPECT_THAT(verdicts["a count line"], HasSubstr("print no count"));
  EXPECT_THAT(verdicts["the start left out"], HasSubstr("must begin at"));
  EXPECT_THAT(verdicts["a legal detour"], HasSubstr("4 are enough"));
  EXPECT_THAT(verdict_by_kind(stay)["a legal detour"], HasSubstr("0 are enough"));
  EXPECT_THAT(verdict_by_kind(blocked)["a path through a wall"], HasSubstr("is a wall"));
}

TEST(MazeGenerator, KeepsEveryKindValidAndWithinItsSize) {
  for (const char* kind : {"", "corridors", "open", "row", "column", "snake", "zigzag"}) {
    for (const int size : {1, 2, 3, 10, 1000}) {
      const Grid grid = rules_of(generated(size, size, kind)).grid;
      EXPECT_LE(std::max(grid.rows(), grid.columns()), size) << kind;
    }
  }
}

TEST(MazeGenerator, DrawsTheKindAskedFor) {
  EXPECT_EQ(first_walks(rules_of(generated(1, 8, "impossible"))).first, 0U);
  EXPECT_GT(first_walks(rules_of(generated(1, 8, "tie"))).first, 1U);
  EXPECT_GT(first_walks(rules_of(generated(1, 8, "possible"))).second, 8);
  EXPECT_EQ(search::shortest_distance(rules_of(generated(1, 100, "snake"))), 5049U);
  EXPECT_EQ(search::shortest_distance(rules_of(generated(1, 100, "zigzag"))), 6536U);
}

TEST(MazeGenerator, DrawsTheSmallClassesAndMovesTheEndsOfAShape) {
  const auto steps = [](const std::string& input) {
    return search::shortest_distance(rules_of(input));
  };
  EXPECT_EQ(steps(generated(1, 6, "stay")), 0U);
  EXPECT_EQ(steps(generated(1, 6, "step")), 1U);
  EXPECT_EQ(steps(generated(1, 12, "blocked")), std::nullopt);
  const Rules wrap = rules_of(generated(1, 4, "wrap"));
  EXPECT_EQ(wrap.from.column, wrap.grid.columns());
  EXPECT_EQ(wrap.to, (Cell{wrap.from.row + 1, 1}));
  EXPECT_NE(generated(1, 100, "zigzag+moved"), generated(2, 100, "zigzag+moved"));
  EXPECT_GT(steps(generated(1, 100, "zigzag+moved")), 6400U);
}

TEST(MazeGenerator, RefusesAKindThatIsUnknownOrDoesNotFit) {
  EXPECT_THROW(generated(1, 8, "spiral"), std::runtime_error);
  EXPECT_THROW(generated(1, 1, "tie"), std::runtime_error);
}

// An output is right on two tests only if both have no way, or they share their start and goal.
TEST(MazeData, GivesAConstantOutputAtMostATenth) {
  std::map<std::string, int> tests_alike;
  int tests = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(MAZE_DATA)) {
    if (entry.path().extension() != ".in") continue;
    const Rules rules = rules_of(search::read_file(entry.path()));
    ++tests_alike[search::shortest_distance(rules) ? line_of(rules.from) + line_of(rules.to)
                                                   : "N W"];
    ++tests;
  }
  ASSERT_GT(tests_alike["N W"], 0);
  for (const auto& [ends, alike] : tests_alike) EXPECT_LE(alike * 10, tests) << ends;
}

}  // namespace
}  // namespace maze
