#include "e2e/judge.hpp"

namespace judge::test {
namespace {

constexpr const char* by_files = "open('t.out', 'w').write(str(2 * int(open('t.in').read())))";
constexpr const char* by_streams = "print(2 * int(input()))";

Json run(const std::string& source, const std::string& mode) {
  const Twice twice;
  twice.write("twice/judge.yaml", "version: 1\nio: {input: t.in, output: t.out}\n");
  return twice.run("a.py", source, {"--io", mode});
}

TEST(NamedFiles, EitherWayIsAcceptedAndTheFileWins) {
  EXPECT_TRUE(has_verdict(run(by_files, "either"), "AC"));
  EXPECT_TRUE(has_verdict(run(by_streams, "either"), "AC"));
  EXPECT_TRUE(has_verdict(run("print(42); open('t.out', 'w').write('1')", "either"), "WA"));
}

TEST(NamedFiles, AStrictModeRefusesTheOtherWayAndSaysWhatIsWanted) {
  EXPECT_TRUE(has_verdict(run(by_files, "files"), "AC"));
  const Json streams = run("print(42)", "files");
  EXPECT_TRUE(has_verdict(streams, "WA"));
  EXPECT_THAT(streams["notes"][0], HasSubstr("read t.in and write t.out"));
  const Json files = run(by_files, "stdio");
  EXPECT_TRUE(has_verdict(files, "RTE"));
  EXPECT_THAT(files["notes"][0], HasSubstr("standard output, not files"));
}

TEST(NamedFiles, AMisspeltNameGetsItsNaturalVerdictAndANote) {
  const Json result = run("open('T.out', 'w').write('42')", "either");
  EXPECT_TRUE(has_verdict(result, "WA"));
  EXPECT_THAT(result["notes"][0], HasSubstr("write t.out"));
}

TEST(NamedFiles, AWrongAnswerInTheRightPlaceGetsNoNote) {
  EXPECT_TRUE(run("print(1)", "either")["notes"].empty());
}

}  // namespace
}  // namespace judge::test
