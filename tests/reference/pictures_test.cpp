#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "maze/picture.hpp"
#include "pots/picture.hpp"
#include "search/near_misses.hpp"
#include "search/solver.hpp"

namespace search {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr pots::Rules sample{3, 5, 4};

maze::Rules ring() { return read_input<maze::Rules>("3 3  0 0 0  0 -1 0  0 0 0  1 2  3 2"); }

template <class Rules>
std::string said_of(const Rules& rules, const std::string& output) {
  return caption(rules, contrast(rules, output).given);
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

TEST(Svg, EscapesTextsAndValues) {
  Svg svg;
  svg.text({1, 2}, "<script>&\xFF", {{"fill", "\" onload='x'"}});
  EXPECT_THAT(svg.document(9, 9), HasSubstr(R"(<text x="1" y="2" fill="&#34; onload=&#39;x&#39;">)"
                                            R"(&#60;script&#62;&#38;\xFF</text>)"));
}

TEST(Contrast, FindsAWastedStepWhereverItIs) {
  const pots::Rules rules{9, 10, 5};
  const Path<pots::Rules> best = shortest_path(rules).value_or(Path<pots::Rules>{});
  ASSERT_EQ(best.size(), 16);
  for (std::size_t good = 1; good <= best.size(); ++good) {
    Path<pots::Rules> path = best;
    // Making the same move twice changes nothing.
    path.insert(path.begin() + good, best[good - 1]);
    const auto both = contrast(rules, CountedMoves::write(rules, path));
    EXPECT_EQ(both.given.bad_step, good + 1);
    EXPECT_EQ(both.optimal.moves, best);
  }
}

TEST(Contrast, BlamesNoStepOfAnyOptimalAnswerAndFollowsTheOneGiven) {
  for (const std::string output : {"1 2\n1 1\n2 1\n3 1\n3 2\n", "1 2\n1 3\n2 3\n3 3\n3 2\n"}) {
    const auto both = contrast(ring(), output);
    EXPECT_EQ(both.given.bad_step, std::nullopt);
    EXPECT_EQ(maze::CellPath::write(ring(), both.optimal.moves), output);
  }
}

TEST(Contrast, BlamesTheEarlierOfADetourAndAnIllegalStep) {
  EXPECT_EQ(contrast(ring(), "1 2\n1 1\n2 1\n2 2\n").given.bad_step, 3);
  EXPECT_EQ(contrast(ring(), "1 2\n1 1\n1 2\n2 2\n").given.bad_step, 2);
  EXPECT_EQ(contrast(sample, "2\nFILL(2)\nPOUR(1,3)\n").given.bad_step, 2);
}

TEST(Caption, SaysHowAnAnswerEnds) {
  EXPECT_EQ(said_of(sample, solve(sample)), "6 steps");
  EXPECT_EQ(said_of(sample, "1\nFILL(2)"), "1 step, not to the goal");
  EXPECT_EQ(said_of(sample, "1\nFILL(1)"), "1 step; step 1 leaves every shortest way");
  EXPECT_EQ(said_of(sample, "1\nFill(2)"), "step 1 is illegal");
  EXPECT_EQ(said_of(sample, "impossible"), "'impossible': no solution");
  EXPECT_EQ(said_of(pots::Rules{2, 4, 3}, "1\nFILL(1)"), "1 step, not to the goal");
  for (const char* junk : {"", "\n \n", "hello", "7", "\xFF\xFE"}) {
    EXPECT_EQ(said_of(sample, junk), "no step can be followed");
    EXPECT_EQ(said_of(ring(), junk), "no step can be followed");
  }
}

TEST(Pictures, ShowNoSolutionOnEitherSide) {
  EXPECT_THAT(pots::picture(sample, "impossible"),
              AllOf(HasSubstr("no solution"), HasSubstr("step 6")));
  EXPECT_THAT(pots::picture({2, 4, 3}, "1\nFILL(1)"),
              AllOf(HasSubstr("no solution"), HasSubstr("FILL(1)")));
  EXPECT_THAT(maze::picture(ring(), "N W"), AllOf(HasSubstr("no solution"), HasSubstr("4 steps")));
  EXPECT_THAT(maze::picture(read_input<maze::Rules>("1 3  0 -1 0  1 1  1 3"), "1 1\n1 2\n1 3"),
              AllOf(HasSubstr("no solution"), HasSubstr("step 1 is illegal")));
}

TEST(Pictures, DrawEveryNearMissBesideTheOptimum) {
  for (const NearMiss& miss : near_misses(sample, 40)) {
    EXPECT_THAT(pots::picture(sample, miss.text), HasSubstr(">6 steps<")) << miss.text;
  }
  for (const NearMiss& miss : near_misses(ring(), 40)) {
    EXPECT_THAT(maze::picture(ring(), miss.text), HasSubstr(">4 steps<")) << miss.text;
  }
}

TEST(PotsPicture, OfLongAnswersShowsOnlyTheEndsAndWhereTheyPart) {
  const pots::Rules rules{99, 100, 50};
  Path<pots::Rules> path = shortest_path(rules).value_or(Path<pots::Rules>{});
  path.resize(100);
  path.resize(5000, path.back());
  const std::string svg = pots::picture(rules, CountedMoves::write(rules, path));
  EXPECT_THAT(svg, AllOf(HasSubstr(">step 101<"), HasSubstr(">step 196<"), HasSubstr(">step 5000<"),
                         Not(HasSubstr(">step 50<"))));
  EXPECT_LT(svg.size(), 30'000);
}

TEST(MazePicture, StaysSmallForTheMostWallsAndAnEndlessWalk) {
  const std::string rows = repeated("0 0 ", 50) + repeated(repeated("0 -1 ", 50), 99);
  const auto rules = read_input<maze::Rules>("100 100 " + rows + "1 1 100 99");
  EXPECT_LT(maze::picture(rules, repeated("1 1\n1 2\n", 50'000)).size(), 250'000);
}

TEST(MazePicture, DrawsAStepFarOutsideAtTheEdge) {
  EXPECT_EQ(maze::picture(ring(), "1 2\n-2147483648 2147483647\n"),
            maze::picture(ring(), "1 2\n0 4\n"));
}

}  // namespace
}  // namespace search
