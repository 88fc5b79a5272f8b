#include "grading/problem/visualizer.hpp"

#include <gmock/gmock.h>

#include <cstdlib>

#include "../sandbox/shell.hpp"
#include "support/scratch.hpp"

namespace judge::test {
namespace {

using namespace grading;
using namespace toolchain;

class Visualizer : public testing::Test {
 protected:
  void SetUp() override {
    setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
    problem.root = fs::canonical(scratch.path());
  }

  /// A Python program, which may call `save(name, text)`.
  Program program(const std::string& name, const std::string& body) const {
    scratch.write(name,
                  "import os, sys\n"
                  "def save(name, text):\n"
                  "  with open(sys.argv[3] + name, 'w') as file: file.write(text)\n" +
                      body + '\n');
    return {.name = name, .path = problem.root / name};
  }

  /// The picture's type and bytes, or "nothing".
  std::string drawn_by(const std::string& body, const std::string& name = "draw.py") {
    problem.authoring.visualizer = program(name, body);
    const Installation installation = Installation::of_this_program();
    const LanguageTable languages = LanguageTable::load({installation.languages()});
    Pool pool({languages, languages}, uncontained(), 1);
    Lease lease(pool);
    const auto picture = draw(lease, *PreparedProblem::of(problem), test,
                              {Blob::of("in "), Blob::of("ans ")}, Blob::of("out "));
    return picture ? picture->media_type + ' ' + picture->bytes : "nothing";
  }

  Scratch scratch;
  Problem problem;
  TestCase test{.checker_args = {"strict"}, .visualizer_args = {"wide"}};
};

TEST_F(Visualizer, IsCalledLikeTheCheckerButWithItsOwnArguments) {
  EXPECT_EQ(drawn_by("save('teamimage.svg', open(sys.argv[1]).read() + open(sys.argv[2]).read()"
                     " + sys.stdin.read() + ' '.join(sys.argv[4:]))"),
            "image/svg+xml in ans out wide");
}

TEST_F(Visualizer, FindsWhatTheCheckerWrote) {
  problem.task = BatchTask{program("check.py", "save('note', sys.argv[4]); exit(43)")};
  EXPECT_EQ(drawn_by("save('teamimage.png', open(sys.argv[3] + 'note').read())"),
            "image/png strict");
}

TEST_F(Visualizer, GivesTheMainImageOrElseTheLastOfASeries) {
  const std::string series = "save('teamimage-1.jpg', 'one'); save('teamimage-2.jpg', 'two')\n";
  EXPECT_EQ(drawn_by(series), "image/jpeg two");
  EXPECT_EQ(drawn_by(series + "save('teamimage.jpeg', 'main'); exit(42)"), "image/jpeg main");
}

TEST_F(Visualizer, GivesNoImageForTheJudgesNoOtherTypeAndNoLink) {
  EXPECT_EQ(drawn_by("save('judgeimage.svg', 'x'); save('teamimage.html', 'x')\n"
                     "os.symlink(sys.argv[2], sys.argv[3] + 'teamimage.svg')"),
            "nothing");
}

TEST_F(Visualizer, GivesNoEmptyOrOversizedImage) {
  EXPECT_EQ(drawn_by("save('teamimage.svg', '')"), "nothing");
  EXPECT_EQ(drawn_by("save('teamimage.svg', 'x' * (512 * 1024 + 1))"), "nothing");
}

TEST_F(Visualizer, ThatFailsGivesNothingAndIsNoJudgeError) {
  EXPECT_EQ(drawn_by("", "draw.c"), "nothing");
  EXPECT_EQ(drawn_by("raise ValueError"), "nothing");
  EXPECT_EQ(drawn_by("save('teamimage.svg', 'half'); os.abort()"), "nothing");
  EXPECT_EQ(drawn_by("save('teamimage.svg', 'half'); print('x' * 9_000_000)"), "nothing");
}

}  // namespace
}  // namespace judge::test
