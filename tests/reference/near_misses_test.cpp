#include "search/near_misses.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string>

#include "pots/rules.hpp"
#include "search/checker.hpp"
#include "search/solver.hpp"

namespace search {
namespace {

using Texts = std::set<std::string>;

Texts kinds(const pots::Rules& rules, std::size_t limit) {
  Texts found;
  for (const NearMiss& miss : near_misses(rules, limit)) found.insert(miss.kind);
  return found;
}

TEST(NearMisses, CoverEveryKindBeforeRepeatingOne) {
  EXPECT_EQ(kinds({3, 5, 4}, 9),
            (Texts{"a step dropped", "a step repeated", "a step replaced", "two steps swapped",
                   "a legal detour", "a wrong count", "the count alone", "a false 'impossible'",
                   "trailing junk"}));
}

TEST(NearMisses, ClaimASolutionWhereThereIsNone) {
  EXPECT_EQ(kinds({2, 4, 3}, 9), (Texts{"a solution where there is none", "trailing junk"}));
}

TEST(NearMisses, AreAsManyAsAskedForAndAllDifferent) {
  for (const std::size_t limit : {0, 1, 50}) {
    const auto misses = near_misses(pots::Rules{99, 100, 50}, limit);
    Texts texts;
    for (const NearMiss& miss : misses) texts.insert(miss.text);
    EXPECT_EQ(misses.size(), limit);
    EXPECT_EQ(texts.size(), limit);
  }
}

TEST(NearMisses, LeaveOutAChangeThatIsStillOptimal) {
  for (const NearMiss& miss : near_misses(pots::Rules{7, 7, 7}, 1000)) {
    EXPECT_NE(miss.text, "1\nFILL(2)\n");
  }
}

TEST(NearMisses, AreWrongOnEverySmallInputAndDetoursOnlyInLength) {
  for (int a = 1; a <= 7; ++a) {
    for (int b = 1; b <= 7; ++b) {
      for (int c = 1; c <= a || c <= b; ++c) {
        const std::string input =
            std::to_string(a) + ' ' + std::to_string(b) + ' ' + std::to_string(c);
        const std::string answer = solve(pots::Rules{a, b, c});
        for (const NearMiss& miss : near_misses(pots::Rules{a, b, c}, 1000)) {
          const Judgement judgement = check<pots::Rules>(input, answer, miss.text);
          ASSERT_EQ(judgement.outcome, Outcome::wrong_answer) << input << '\n' << miss.text;
          if (miss.kind != "a legal detour") continue;
          ASSERT_NE(judgement.message.find(" enough"), std::string::npos) << judgement.message;
        }
      }
    }
  }
}

}  // namespace
}  // namespace search
