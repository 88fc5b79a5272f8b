#include "e2e/judge.hpp"

namespace judge::test {
namespace {

/// The pictures of a page, decoded by Python.
std::string pictures_in(const fs::path& page) {
  return run_process({"python3", "-c",
                      "import base64, re, sys, xml.dom.minidom\n"
                      "page = open(sys.argv[1], encoding='utf-8').read()\n"
                      "for text in re.findall(r'data:image/svg.xml;base64,([^\"]*)', page):\n"
                      "  print(xml.dom.minidom.parseString(base64.b64decode(text)).toxml())",
                      page})
      .out;
}

TEST(Pictures, OfTheBundledProblemsReachBothKindsOfPage) {
  const Scratch scratch;
  scratch.write("class/s01/pots.c", "#include <stdio.h>\nint main() { puts(\"1\\nDROP(1)\"); }\n");
  scratch.write("class/s01/maze.c", "#include <stdio.h>\nint main() { puts(\"2 1\\n1 1\"); }\n");
  ASSERT_TRUE(ends(judge({"grade", "pots", "maze", "--submissions", scratch / "class", "--out",
                          scratch / "out", "--explain"}),
                   0));
  for (const char* page : {"out/feedback/s01.html", "out/index.html"}) {
    EXPECT_THAT(pictures_in(scratch / page),
                testing::AllOf(HasSubstr("Pots of 3 and 5 litres"),
                               HasSubstr("step 1 leaves every shortest way"),
                               HasSubstr("step 1 is illegal"), HasSubstr("11 steps")));
  }
}

}  // namespace
}  // namespace judge::test
