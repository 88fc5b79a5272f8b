#include "search/checker.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "pots/rules.hpp"
#include "search/counted_moves.hpp"

namespace search {
namespace {

constexpr const char* steps = "FILL(2)\nPOUR(2,1)\nDROP(1)\nPOUR(2,1)\nFILL(2)\nPOUR(2,1)\n";
constexpr const char* longer =
    "8\nFILL(1)\nPOUR(1,2)\nFILL(1)\nPOUR(1,2)\nDROP(2)\nPOUR(1,2)\nFILL(1)\nPOUR(1,2)\n";

std::string answer(const std::string& count = "6") { return count + '\n' + steps; }

template <class Rules = pots::Rules>
std::string verdict(std::string_view input, std::string_view jury, std::string_view output) {
  const Judgement judgement = check<Rules>(input, jury, output);
  if (judgement.outcome == Outcome::accepted) return "AC" + judgement.message;
  return (judgement.outcome == Outcome::wrong_answer ? "WA " : "JE ") + judgement.message;
}

std::string on_sample(std::string_view output) { return verdict("3 5 4\n", answer(), output); }

std::string on_impossible(std::string_view output) {
  return verdict("2 4 3\n", "impossible\n", output);
}

TEST(PotsChecker, AcceptsTheJurysAnswer) {
  EXPECT_EQ(on_sample(answer()), "AC");
  EXPECT_EQ(on_impossible("impossible\n"), "AC");
}

TEST(PotsChecker, AcceptsTheOtherOptimalSequence) {
  EXPECT_EQ(verdict("7 7 7", "1\nFILL(1)\n", "1\nFILL(2)\n"), "AC");
}

TEST(PotsChecker, IgnoresBlankLinesEdgeSpacesCrlfAndAMissingFinalNewline) {
  EXPECT_EQ(verdict("9 4 5", "2\nFILL(1)\nPOUR(1,2)\n", "\n 2 \r\n\r\n\tFILL(1)  \r\nPOUR(1,2)"),
            "AC");
  EXPECT_EQ(on_impossible("impossible \r\n\r\n"), "AC");
}

TEST(PotsChecker, IgnoresAByteOrderMarkAndCrlfInTheJurysFiles) {
  const std::string bom = "\xEF\xBB\xBF";
  EXPECT_EQ(verdict(bom + "7 7 7\r\n", bom + "1\r\nFILL(1)\r\n", "1\nFILL(1)\n"), "AC");
}

TEST(PotsChecker, RejectsEmptyOutput) {
  EXPECT_EQ(on_sample(""), "WA the output is empty");
  EXPECT_EQ(on_impossible(" \r\n\n"), "WA the output is empty");
}

TEST(PotsChecker, RejectsAFirstLineThatIsNoCount) {
  for (const std::string line : {"FILL(2)", "-1", "06", "+6", "6.0", "6 FILL(2)", "impossible!"}) {
    EXPECT_EQ(
        on_sample(answer(line)),
        "WA the first line must hold only the number of steps or 'impossible', not '" + line + "'");
  }
}

TEST(PotsChecker, RejectsACountThatDisagreesWithTheLines) {
  EXPECT_EQ(on_sample(answer("7")), "WA the first line promises 7 steps, but the answer lists 6");
  EXPECT_EQ(on_sample(answer("1")), "WA the first line promises 1 step, but the answer lists 6");
  EXPECT_EQ(on_sample(answer() + "DROP(1)\n"),
            "WA the first line promises 6 steps, but the answer lists 7");
  EXPECT_EQ(on_sample("6\n"), "WA the first line promises 6 steps, but the answer lists 0");
}

TEST(PotsChecker, RejectsHugeCountsWithoutWrappingAround) {
  EXPECT_EQ(on_sample(answer("4294967302")),
            "WA the first line promises 4294967302 steps, but the answer lists 6");
  EXPECT_EQ(on_sample(answer("18446744073709551622")),
            "WA the number of steps, 18446744073709551622, is far too large");
}

TEST(PotsChecker, NamesAnOperationOnAPotThatDoesNotExist) {
  EXPECT_EQ(on_sample("2\nFILL(1)\nPOUR(1,3)\n"), "WA step 2: POUR(1,3) names no pot");
  EXPECT_EQ(on_sample("1\nFILL(0)\n"), "WA step 1: FILL(0) names no pot");
  EXPECT_EQ(on_sample("1\nDROP(12)\n"), "WA step 1: DROP(12) names no pot");
}

TEST(PotsChecker, RejectsPouringAPotIntoItself) {
  EXPECT_EQ(on_sample("1\nPOUR(2,2)\n"), "WA step 1: POUR(2,2) pours a pot into itself");
}

TEST(PotsChecker, SaysThatLetterCaseCounts) {
  EXPECT_EQ(on_sample("6\nFill(2)\n"),
            "WA step 1: letter case counts: write 'FILL(2)', not 'Fill(2)'");
  EXPECT_EQ(on_impossible("Impossible\n"),
            "WA letter case counts: write 'impossible', not 'Impossible'");
}

TEST(PotsChecker, RejectsSpacesInsideAnOperation) {
  EXPECT_EQ(on_sample("1\nPOUR(2, 1)\n"),
            "WA step 1: an operation holds no spaces: write 'POUR(2,1)', not 'POUR(2, 1)'");
}

TEST(PotsChecker, RejectsALineThatIsNotOneOperation) {
  for (const std::string line : {"EMPTY(1)", "FILL(1", "FILL(1,2)", "FILL(1) POUR(1,2)"}) {
    EXPECT_EQ(on_sample("2\n" + line),
              "WA step 1: expected FILL(i), DROP(i) or POUR(i,j), found '" + line + "'");
  }
}

TEST(PotsChecker, NamesTheLitresFinallyReached) {
  EXPECT_EQ(on_sample("2\nFILL(2)\nPOUR(2,1)\n"),
            "WA the steps end at 3 and 2 litres, but the goal is 4 litres");
  EXPECT_EQ(on_impossible("0\n"), "WA the steps end at 0 and 0 litres, but the goal is 3 litres");
}

TEST(PotsChecker, RejectsASequenceThatPassesTheGoalAndLeavesIt) {
  EXPECT_EQ(on_sample(answer("7") + "DROP(2)\n"),
            "WA the steps end at 3 and 0 litres, but the goal is 4 litres");
}

TEST(PotsChecker, RejectsALegalSequenceThatIsNotShortest) {
  EXPECT_EQ(on_sample(longer), "WA your 8 steps reach 4 litres, but 6 are enough");
  EXPECT_EQ(verdict("1 1 1", "1\nFILL(1)\n", "2\nDROP(1)\nFILL(1)\n"),
            "WA your 2 steps reach 1 litre, but 1 is enough");
}

TEST(PotsChecker, RejectsAFalseImpossible) {
  EXPECT_EQ(on_sample("impossible\n"),
            "WA your answer is 'impossible', but 6 steps reach 4 litres");
}

TEST(PotsChecker, RejectsTrailingOutput) {
  EXPECT_EQ(on_sample(answer() + "done\n"), "WA extra output after the answer: 'done'");
  EXPECT_EQ(on_sample(answer() + '\0'), R"(WA extra output after the answer: '\x00')");
  EXPECT_EQ(on_impossible("impossible\nimpossible\n"),
            "WA extra output after the answer: 'impossible'");
}

TEST(PotsChecker, NamesTheFirstOfSeveralFaults) {
  EXPECT_EQ(on_sample("9\nFILL(3)\n"), "WA step 1: FILL(3) names no pot");
  EXPECT_EQ(on_sample(std::string(longer) + "done\n"), on_sample(longer));
}

TEST(PotsChecker, BlamesTheJuryWhenAValidAnswerBeatsIt) {
  EXPECT_EQ(verdict("3 5 4", longer, answer()),
            "JE the output beats the jury: its 6 steps reach 4 litres, but the jury's 8 steps "
            "reach 4 litres");
  EXPECT_EQ(verdict("7 7 7", "impossible", "1\nFILL(1)"),
            "JE the output beats the jury: its 1 step reaches 7 litres, but the jury's answer is "
            "'impossible'");
}

TEST(PotsChecker, BlamesTheJuryForItsOwnBadAnswerWhateverTheOutput) {
  EXPECT_EQ(verdict("3 5 4", "", ""), "JE the jury's answer is wrong: the output is empty");
  EXPECT_EQ(verdict("3 5 4", answer() + "x", answer()),
            "JE the jury's answer is wrong: extra output after the answer: 'x'");
}

TEST(PotsChecker, BlamesTheJuryForABadInput) {
  EXPECT_EQ(verdict("3 5 6", "impossible", "impossible"),
            "JE input line 1: C must be an integer from 1 to 5, not '6'");
}

TEST(PotsChecker, CutsAHugeLineShort) {
  EXPECT_EQ(on_sample("1\nFILL(" + std::string(100'000, '7') + ")"),
            "WA step 1: FILL(" + std::string(27, '7') + "... names no pot");
}

RC_GTEST_PROP(PotsChecker, RejectsJunkAnywhereInOneShortPrintableLine, (const std::string& junk)) {
  std::string output = answer();
  output.insert(*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, output.size() + 1)),
                junk + '\xFF');
  const std::string result = on_sample(output);
  RC_ASSERT(result.substr(0, 3) == "WA ");
  RC_ASSERT(result.size() < 250U);
  RC_ASSERT(std::all_of(result.begin(), result.end(), [](char c) { return c >= ' ' && c <= '~'; }));
}

/// Climbs to a floor by 1 or 2 and may not pass it. Unlike Pots it has illegal moves, a start
/// that can be the goal, and two words for no solution.
struct Stairs {
  using State = int;
  using Move = int;
  using Format = CountedMoves;
  static constexpr std::string_view no_solution = "N W";

  int top;

  static Stairs read(TokenReader& input) { return {input.integer("top", -1, 9)}; }
  State start() const { return 0; }
  bool is_goal(State floor) const { return floor == top; }
  std::optional<State> apply(State floor, Move rise) const {
    return floor + rise <= top ? std::optional(floor + rise) : std::nullopt;
  }
  Move read_move(std::string_view line) const { return bounded_integer(line, "a rise", 1, 2); }
  std::string describe(State floor) const { return "floor " + std::to_string(floor); }
  std::string describe_goal() const { return describe(top); }
};

TEST(Checker, NamesAnIllegalMoveAndWhereItWasMade) {
  EXPECT_EQ(verdict<Stairs>("3", "2\n1\n2\n", "2\n2\n2\n"),
            "WA step 2: '2' is not allowed from floor 2");
}

TEST(Checker, TellsNoStepsFromNoSolution) {
  EXPECT_EQ(verdict<Stairs>("0", "0\n", "0\n"), "AC");
  EXPECT_EQ(verdict<Stairs>("0", "0\n", "N W\n"),
            "WA your answer is 'N W', but 0 steps reach floor 0");
}

TEST(Checker, AllowsAnySpacingBetweenTheWordsForNoSolution) {
  EXPECT_EQ(verdict<Stairs>("-1", "N W\n", "N \t W\n"), "AC");
}

}  // namespace
}  // namespace search
