#include "unit_testing/patterns.hpp"

#include <fnmatch.h>
#include <gmock/gmock.h>

#include <random>

namespace judge::unit_testing {
namespace {

TEST(Patterns, FitAsTheShellsDo) {
  std::mt19937 random(1);
  const auto text_of = [&](std::string_view letters) {
    std::string text(random() % 7, ' ');
    for (char& byte : text) byte = letters[random() % letters.size()];
    return text;
  };
  for (int i = 0; i < 20'000; ++i) {
    const std::string pattern = text_of("ab*?"), name = text_of("ab");
    ASSERT_EQ(fits(pattern, name), fnmatch(pattern.c_str(), name.c_str(), 0) == 0)
        << pattern << " " << name;
  }
  EXPECT_TRUE(fits("test[1-2]", "test[1-2]"));
  EXPECT_FALSE(fits("test[1-2]", "test1"));
  EXPECT_TRUE(fits("*[a\\n]", ".dir/test[a\\n]"));
}

TEST(Patterns, GivePointsByTheFirstThatFitsAndMarkOnlyWhollyPublicFiles) {
  Problem problem{.task = UnitTests{.sources = {{{"a.py"}}, {{"b.py"}}},
                                    .public_tests = {{"a.py::*"}, {"open"}},
                                    .points = {{"b.py::open", {}, 30}, {"b*", {}, 10}}}};
  Diagnostics diagnostics;
  adopt_tests(problem,
              {{.name = "a.py::one"},
               {.name = "b.py::shut", .test_file = 1},
               {.name = "b.py::open", .test_file = 1}},
              diagnostics);
  EXPECT_FALSE(diagnostics.has_errors());
  EXPECT_EQ(problem.tests[0].worth.max_score, 0);
  EXPECT_EQ(problem.tests[2].worth.max_score, 30);
  EXPECT_EQ(problem.scoring->max_score, 40);
  EXPECT_TRUE(problem.tests[2].is_public);
  EXPECT_TRUE(problem.unit_tests()->sources[0].is_public);
  EXPECT_FALSE(problem.unit_tests()->sources[1].is_public);
}

}  // namespace
}  // namespace judge::unit_testing
