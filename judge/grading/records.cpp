#include "grading/records.hpp"

#include <fmt/core.h>

#include "base/digest.hpp"
#include "grading/judge_test.hpp"

namespace judge {
namespace {

/// Raise it when a release would judge the same run otherwise, so that no old verdict is reused.
constexpr std::string_view rules_version = "1";

std::string text_of(const Limits& limits) {
  return fmt::format("{} {} {}", limits.time.count(), limits.memory.count, limits.output.count);
}

std::string text_of(const Comparison& flags) {
  return fmt::format("{} {} {} {}", flags.case_sensitive, flags.space_change_sensitive,
                     flags.absolute_tolerance.value_or(-1), flags.relative_tolerance.value_or(-1));
}

std::string key_of(const Problem& problem, const TestCase& test, const TestIdentity& identity) {
  Digest digest;
  digest.add(rules_version).add(identity.input_digest).add(identity.answer_digest);
  digest.add(identity.checker_digest).add(text_of(identity.limits)).add(identity.isolation);
  digest.add(problem.io.input).add(problem.io.output);
  digest.add(std::to_string(static_cast<int>(problem.io.mode))).add(test.args).add(test.file_names);
  for (const std::string& name : test.file_names) {
    digest.add(load_bytes(test.files / name, max_test_file_size));
  }
  if (!problem.checker && !problem.interactor) return digest.add(text_of(test.comparison)).hex();
  if (problem.protocol != Protocol::icpc || problem.passes > 1) {
    digest.add(
        fmt::format("protocol {}, {} passes", static_cast<int>(problem.protocol), problem.passes));
  }
  digest.add(test.checker_args).add(text_of(problem.jury_limits));
  return digest.add(fmt::format("{} {}", static_cast<int>(test.worth.kind), test.worth.max_score))
      .hex();
}

std::string jury_digest(Engine& engine, Worker& worker, const Problem& problem) {
  std::string checker = problem.checker ? engine.jury_key(worker, problem, *problem.checker) : "";
  if (!problem.interactor) return checker;
  return Digest().add(checker).add(engine.jury_key(worker, problem, *problem.interactor)).hex();
}

}  // namespace

std::vector<TestIdentity> identify_tests(Engine& engine, Worker& worker, const Problem& problem) {
  const std::string checker = jury_digest(engine, worker, problem);
  std::vector<TestIdentity> identities;
  for (const TestCase& test : problem.tests) {
    const TestData data = load_test(test);
    TestIdentity identity{.input_digest = Digest().add(data.input).hex(),
                          .answer_digest = Digest().add(data.answer).hex(),
                          .checker_digest = checker,
                          .limits = problem.limits,
                          .isolation = std::string(to_string(engine.isolation()))};
    identity.key = key_of(problem, test, identity);
    identities.push_back(std::move(identity));
  }
  return identities;
}

}  // namespace judge
