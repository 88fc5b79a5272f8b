// `submit`, `leaks`, `forbid` and `flags` in a problem with test data.

#include "e2e/unit_tests/assignment.hpp"
#include "support/skip.hpp"

namespace judge::test {
namespace {

const Texts twice_data{{"1.in", "21\n"}, {"1.out", "42\n"}};

std::string twice_with(const std::string& body) {
  return "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\nvoid* volatile kept;\n"
         "int main() {\n  puts(\"42\");\n" +
         body + "\n}\n";
}

class Leaks : public testing::TestWithParam<const char*> {};

TEST_P(Leaks, FailOnlyWhatNothingPointsTo) {
  const Assignment work("limits: {time_limit: 2}\nleaks: fail\n", twice_data);
  const Strings level{"--isolation", GetParam()};
  if (judge({"run", work.package(), work.hand_in({{"a.c", twice_with("")}}), level[0], level[1]})
          .err.find("cannot be contained") != std::string::npos) {
    SKIP_OUTSIDE_CI("this host lacks that level");
  }
  const auto run = [&](const std::string& body) {
    return work.run({{"a.c", twice_with(body)}}, level);
  };
  EXPECT_TRUE(has_verdict(run("void** a = malloc(24);\n*a = malloc(24); *(void**)*a = a;"), "WA",
                          "what a.c:7 allocates is never freed (48 bytes lost in 2 blocks)"));
  EXPECT_TRUE(
      has_verdict(run("kept = (char*)calloc(9, 1) + 3; free(realloc(malloc(1), 999999));"), "AC"));
  EXPECT_TRUE(has_verdict(run("void* volatile live = malloc(5); exit(!live);"), "AC"));
  EXPECT_TRUE(has_verdict(run("fflush(stdout); _exit(0);"), "WA", "hides its leaks"));
}

INSTANTIATE_TEST_SUITE_P(, Leaks, testing::Values("namespaces", "landlock"));

TEST(Rules, ServeAProblemWithData) {
  const Assignment work(
      "limits: {time_limit: 2}\nsubmit: [main.c]\nforbid: [qsort]\nflags: -DFACTOR=2\nlibraries: "
      "[resolv]\n",
      twice_data);
  EXPECT_TRUE(has_verdict(work.run({{"main.c", twice_with("return FACTOR - 2; // qsort")},
                                    {"other.c", "int main() {}"}}),
                          "AC"));
  EXPECT_TRUE(has_verdict(work.run({{"main.c", twice_with("qsort(0, 0, 0, 0);")}}), "CE",
                          "main.c:7: qsort is forbidden"));
}

TEST(Rules, FlagsOptimiseOnlyIfTheySaySo) {
  const std::pair<std::string, const char*> cases[] = {
      {"flags: -Wall", "AC"}, {"flags: -Wall -O2", "CE"}, {"libraries: [m]", "CE"}};
  const std::string source = twice_with("\n#ifdef __OPTIMIZE__\n#error optimised\n#endif\n");
  for (const auto& [keys, verdict] : cases) {
    const Assignment work("limits: {time_limit: 2}\n" + keys + "\n", twice_data);
    EXPECT_TRUE(has_verdict(work.run({{"main.c", source}}), verdict)) << keys;
  }
}

TEST(Rules, MistakesInJudgeYamlAreNamed) {
  const std::pair<const char*, const char*> cases[] = {
      {"unit_tests: {framework: pytest, sources: t.py}", "unit tests need 'submit'"},
      {"submit: ../a.py\nunit_tests: {framework: pytest, sources: t.py}", "must name one file"},
      {"submit: a.py\nunit_test: {framework: pytest}", "did you mean 'unit_tests'"},
      {"submit: a.py\nunit_tests: {framework: pytset, sources: t.py}", "did you mean 'pytest'"},
      {"submit: a.py\nunit_tests: {framework: pytest, sources: u.py}", "has no 'u.py'"},
      {"submit: a.py\nunit_tests: {framework: pytest, sources: t.py}", "it has no tests"}};
  for (const auto& [keys, message] : cases) {
    EXPECT_TRUE(ends(judge({"verify", Assignment(keys, {{"t.py", ""}}).package()}), 2, message));
  }
}

}  // namespace
}  // namespace judge::test
