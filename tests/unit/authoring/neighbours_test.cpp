#include <gmock/gmock.h>

#include "authoring/perturb.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

using namespace authoring;

Strings neighbours_of(std::string_view input) {
  Strings all;
  for (std::uint32_t seed = 0; seed < 200; ++seed) all.push_back(neighbour_of(input, seed));
  return all;
}

TEST(Neighbours, KeepTheLayout) {
  EXPECT_THAT(neighbours_of("10 1\n\n.#\r\n"),
              testing::Each(testing::MatchesRegex("[^ \n]+ [^ \n]+\n\n[^ \n]+\r\n")));
}

TEST(Neighbours, MakeNumbersEqual) {
  EXPECT_THAT(neighbours_of("13 57 40\n"), testing::Contains("57 57 57\n"));
}

TEST(Neighbours, OpenAGridAndSpareItsHeader) {
  EXPECT_THAT(neighbours_of("2 3\n.##\n...\n"), testing::Contains("2 3\n...\n...\n"));
}

TEST(Levelled, RemovesTheWallsOfAGridOfWordsOrOfCharacters) {
  EXPECT_THAT(levelled("2 3\n0 -1 0\n-1 0 0\n"), testing::Contains("2 3\n0 0 0\n0 0 0\n"));
  EXPECT_THAT(levelled("2 3\n###\n#..\n"), testing::Contains("2 3\n...\n...\n"));
}

TEST(Neighbours, OfABlankInputAreItself) { EXPECT_EQ(neighbour_of("\n", 1), "\n"); }

}  // namespace
}  // namespace judge
