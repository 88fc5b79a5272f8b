#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "puzzle/fast_solver.hpp"
#include "puzzle/generate.hpp"
#include "puzzle/input.hpp"
#include "puzzle/plain_solver.hpp"
#include "puzzle/reference.hpp"
#include "puzzle/tier.hpp"
#include "search/io.hpp"

namespace puzzle {
namespace {

using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

constexpr std::string_view sample = "3 4 2\n0 1 1 1\n0 1 1 0\n0 1 0 0\n3 2 1 2 2 2\n1 2 2 2 3 2\n";

template <class Solver>
struct PuzzleSolver : testing::Test {
  static std::string output(std::string_view text) {
    return solve<Solver>(search::read_input<Input>(text));
  }
};
using Solvers = testing::Types<PlainSolver, FastSolver>;
TYPED_TEST_SUITE(PuzzleSolver, Solvers, );

TYPED_TEST(PuzzleSolver, AnswersTheSample) { EXPECT_EQ(this->output(sample), "2\n-1\n"); }

TYPED_TEST(PuzzleSolver, NeedsNoMoveForATileOnItsTargetEvenIfTheBlankIsShutOut) {
  EXPECT_EQ(this->output("1 3 1  1 0 1  1 1 1 3 1 3"), "0\n");
}

TYPED_TEST(PuzzleSolver, NeverWalksTheBlankThroughTheTile) {
  EXPECT_EQ(this->output("1 3 1  1 1 1  1 1 1 2 1 3"), "-1\n");
}

TYPED_TEST(PuzzleSolver, TakesTheBlankRoundALoopForEachStepOfTheTile) {
  EXPECT_EQ(this->output("3 3 1  1 1 1 1 0 1 1 1 1  1 2 1 1 3 3"), "22\n");
}

TEST(PuzzleSolvers, AgreeOnEveryQueryOfEveryBoardOfTwoByThree) {
  for (int mask = 0; mask < 64; ++mask) {
    Input input{{2, 3}, {}};
    int bit = 0;
    for (const Cell cell : input.board.cells()) input.board.is_free[cell] = (mask >> bit++) & 1;
    const std::vector<Cell> cells = input.board.free_cells();
    for (const Cell blank : cells) {
      for (const Cell tile : cells) {
        for (const Cell target : cells) {
          if (blank != tile) input.queries.push_back({blank, tile, target});
        }
      }
    }
    ASSERT_EQ(solve<FastSolver>(input), solve<PlainSolver>(input)) << input.write();
  }
}

RC_GTEST_PROP(PuzzleSolvers, AgreeOnRandomInputs, (std::uint32_t seed)) {
  const Input input = generate({std::to_string(seed), std::to_string(*rc::gen::inRange(1, 11))});
  RC_LOG() << input.write();
  RC_ASSERT(solve<FastSolver>(input) == solve<PlainSolver>(input));
}

TEST(PuzzleSolvers, AgreeOnTheLargestBoardOfEachKind) {
  for (const char* board : {"open", "sparse", "wide", "tall", "winding"}) {
    const Input input = generate({"1", "30", board, "far", "1"});
    EXPECT_EQ(solve<FastSolver>(input), solve<PlainSolver>(input)) << board;
  }
}

TEST(PuzzleValidator, SaysWhatIsWrongWithAnInput) {
  const std::pair<std::string_view, std::string_view> faults[] = {
      {"31 2 1\n", "n must be an integer from 1 to 30"},
      {"1 2 501\n", "q must be an integer from 1 to 500"},
      {"1 2 1\n1 2\n", "line 2: a cell must be an integer from 0 to 1"},
      {"1 2 1\n1 1\n1 1 2 1 1 1\n", "SX must be an integer from 1 to 1"},
      {"1 3 1\n1 1 0\n1 1 1 2 1 3\n", "TX TY must be a cell marked 1, but 1 3 is fixed"},
      {"1 2 1\n1 1\n1 1 1 1 1 2\n", "the blank and the marked tile are both at 1 1"},
      {"1 2 2\n1 1\n1 1 1 2 1 2\n", "line 4: expected EX, found nothing"},
      {"1 2 1\n1 1\n1 1 1 2 1 2\n\n", "expected nothing more"}};
  for (const auto& [input, fault] : faults) {
    EXPECT_THAT(Tier().fault(input), Optional(HasSubstr(std::string(fault)))) << input;
  }
}

TEST(PuzzleValidator, HoldsAnInputToTheBoundsOfItsGroup) {
  EXPECT_EQ(Tier::from({"4", "2"}).fault(sample), std::nullopt);
  EXPECT_THAT(Tier::from({"3", "2"}).fault(sample), Optional(HasSubstr("m must be at most 3")));
  EXPECT_THAT(Tier::from({"4", "1"}).fault(sample), Optional(HasSubstr("q must be at most 1")));
}

RC_GTEST_PROP(PuzzleGenerator, WritesValidInputsWithinTheSize, (std::uint32_t seed)) {
  const int size = *rc::gen::inRange(1, 9);
  const std::string text = generate({std::to_string(seed), std::to_string(size)}).write();
  RC_ASSERT((Tier{std::max(size, 2), 3}.fault(text).value_or("")) == "");
}

TEST(PuzzleGenerator, MakesWindingBoardsWithAnswersPastSixteenBits) {
  for (const char* seed : {"1", "2", "3"}) {
    const Input input = generate({seed, "30", "winding", "far", "1"});
    EXPECT_GT(std::stoi(solve<FastSolver>(input)), UINT16_MAX) << seed;
  }
}

TEST(PuzzleGenerator, KeepsTheBlankFromATileAtHomeOnASplitBoard) {
  for (const char* seed : {"1", "2", "3"}) {
    const Input input = generate({seed, "10", "split", "home", "1"});
    const Query query = input.queries.at(0);
    EXPECT_EQ(query.tile, query.target);
    EXPECT_THAT(walks_to_sides(input.board, query.blank, query.tile), testing::Each(unreachable));
  }
}

TEST(PuzzleGenerator, NamesTheKindsWhenGivenAnUnknownOne) {
  EXPECT_THAT(
      [] {
        generate({"1", "5", "round", "far", "1"});
      },
      ThrowsMessage<std::runtime_error>(HasSubstr("BOARD must be open, sparse")));
  EXPECT_THAT(
      [] {
        generate({"1", "5", "open", "near", "1"});
      },
      ThrowsMessage<std::runtime_error>(HasSubstr("QUERIES must be mixed, far, slow")));
}

TEST(PuzzleData, HasTwentyTestsOfWhichNoThreeShareAnAnswer) {
  std::map<std::string, int> tests_with_answer;
  int tests = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(PUZZLE_DATA "/secret")) {
    if (entry.path().extension() != ".ans") continue;
    ++tests;
    EXPECT_LE(++tests_with_answer[search::read_file(entry.path())], 2) << entry.path();
  }
  EXPECT_EQ(tests, 20);
}

}  // namespace
}  // namespace puzzle
