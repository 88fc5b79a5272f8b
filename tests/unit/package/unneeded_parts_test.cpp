#include "fixture.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

/// A file with these bytes, or without any a link that leads nowhere.
struct Fault {
  std::string file;
  std::string bytes;
};

class Faults : public SmallPackageTest {
 protected:
  /// The worst that reading says with the fault in place.
  std::optional<Severity> with(const Fault& fault, const package::ReadOptions& options) {
    const Scratch copy;
    fs::copy(root, copy.path(), fs::copy_options::recursive);
    copy.write(fault.file, fault.bytes);
    if (fault.bytes.empty()) {
      fs::remove(copy / fault.file);
      fs::create_symlink("nowhere", copy / fault.file);
    }
    Diagnostics diagnostics;
    package::read_package(copy.path(), diagnostics, options);
    if (diagnostics.all().empty()) return std::nullopt;
    return diagnostics.has_errors() ? Severity::error : Severity::warning;
  }

  const std::string head = read_file(root / "problem.yaml");
};

TEST_F(Faults, InPartsThatJudgingDoesNotNeedAreWarningsForItAlone) {
  for (const Fault& fault : std::vector<Fault>{
           {"input_validators/main/validation.h"},
           {"input_validators"},
           {"statement/problem.en.md"},
           {"output_visualizer/draw.py"},
           {"submissions/accepted/a.py"},
           {"submissions/submissions.yaml", "accepted: {permited: [AC]}"},
           {"data/invalid_input/1.in"},
           {"data/invalid_output/1.in", "1"},
           {"data/valid_output/test_group.yaml", "["},
           {"data/secret/1.png"},
           {"data/secret/1.yaml", "{input_validator_args: a b, hint: [], description: []}"},
           {"problem.yaml", head + "license: mit"},
           {"judge.yaml", "{version: 1, reference: {program: gone.cpp}}"},
           {"judge.yaml", "{version: 1, stress: {generators: [gone.py]}}"}}) {
    EXPECT_EQ(with(fault, {.only_judges = true}), Severity::warning) << fault.file << fault.bytes;
    EXPECT_EQ(with(fault, {}), Severity::error) << fault.file << fault.bytes;
  }
}

TEST_F(Faults, ThatCouldChangeAVerdictStayErrors) {
  for (const Fault& fault : std::vector<Fault>{{"output_validator/validation.h"},
                                               {"include/cpp/main.cpp"},
                                               {"data/sample"},
                                               {"data/secret/more"},
                                               {"data/secret/2.in"},
                                               {"data/secret/1.ans"},
                                               {"data/secret/1.yaml"},
                                               {"data/secret/1.files/map.png"},
                                               {"data/secret/test_group.yaml"},
                                               {"data/secret/1.yaml", "args: a b"},
                                               {"problem.yaml", head + "limts: {}"},
                                               {"judge.yaml", "{version: 1, io: {input: a/b}}"}}) {
    EXPECT_EQ(with(fault, {.only_judges = true}), Severity::error) << fault.file << fault.bytes;
  }
}

TEST_F(Faults, InExamplesStayErrorsWhereTheyBearOnAnInferredTimeLimit) {
  write("problem.yaml", "");
  for (const Fault& fault : std::vector<Fault>{{"submissions/accepted/slow.py"},
                                               {"submissions/accepted"},
                                               {"submissions/submissions.yaml", "["}}) {
    EXPECT_EQ(with(fault, {.only_judges = true}), Severity::error) << fault.file;
    EXPECT_EQ(with(fault, {.time_limit = Seconds(1), .only_judges = true}), Severity::warning);
  }
  EXPECT_EQ(with({"submissions/time_limit_exceeded/a.py"}, {.only_judges = true}),
            Severity::warning);
  link("submissions/accepted/a.py", "nowhere");
  EXPECT_THAT(mistakes({.only_judges = true}).back(), HasSubstr("--time-limit"));
}

TEST_F(Faults, LeaveNoRefusedFileToBeOpenedLater) {
  link("data/invalid_input/1.in", scratch.write("key", ""));
  add_tests({"valid_output/1"});
  link("data/valid_output/1.out", scratch / "key");
  Diagnostics diagnostics;
  const Problem problem = package::read_package(root, diagnostics, {.only_judges = true});
  EXPECT_FALSE(diagnostics.has_errors());
  EXPECT_TRUE(problem.authoring.invalid_inputs.empty());
  EXPECT_TRUE(problem.authoring.known_outputs.empty());
}

}  // namespace
}  // namespace judge::test
