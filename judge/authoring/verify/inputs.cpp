#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "authoring/validation.hpp"
#include "authoring/verify/context.hpp"
#include "base/digest.hpp"

namespace judge::authoring {
namespace {

/// The part of the data within which a repeated test adds nothing. Groups share tests on purpose,
/// and a scoring package repeats a sample to give it points.
std::string scope_of(const Problem& problem, std::size_t index) {
  if (!problem.scoring) {
    const fs::path folder = fs::path(problem.tests[index].name).parent_path();
    return folder.has_parent_path() ? folder : "";
  }
  const TestGroup* group = &*problem.scoring;
  while (const TestGroup* inner = inner_group(*group, index)) group = inner;
  return group->name;
}

std::string identity_of(const TestCase& test, const Blob& input) {
  Digest digest;
  digest.add(input).add(test.args).add(test.checker_args).add(test.file_names);
  for (const std::string& name : test.file_names) {
    digest.add(load_bytes(test.files / name, max_test_file_size));
  }
  return digest.hex();
}

Findings duplicates(const VerifyContext& context, const Strings& identities) {
  const Problem& problem = *context.problem;
  std::map<std::pair<std::string, std::string>, const TestCase*> seen;
  Findings found;
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    const TestCase& test = problem.tests[i];
    const auto [first, is_new] = seen.try_emplace({scope_of(problem, i), identities[i]}, &test);
    if (is_new) continue;
    found.push_back({.place = context.place_of(test.input),
                     .message = "this input is a duplicate of " + first->second->name,
                     .kind = "duplicate of " + first->second->name,
                     .tests = {test.name}});
  }
  return found;
}

}  // namespace

Tests verify_inputs(VerifyContext& context) {
  const Problem& problem = *context.problem;
  const std::size_t count = problem.tests.size();
  Strings identities(count);
  Tests valid(count);
  Findings invalid = context.for_each("Inputs", count, [&](VerifyContext::Step& step) {
    const TestCase& test = problem.tests[step.index];
    const Blob input = load_test_file(test.input);
    identities[step.index] = identity_of(test, input);
    if (const auto fault = input_fault(step.jury, problem, test, input)) {
      step.found.push_back({context.place_of(test.input),
                            "this input is invalid: " + *fault,
                            {excerpt_of("Input", input)},
                            "invalid input: " + *fault,
                            {test.name}});
    } else {
      valid[step.index] = &test;
    }
  });

  if (problem.authoring.input_validators.empty()) {
    context.report.omit("whether the inputs are valid", "no input validator can run");
  } else {
    context.report.conclude(std::move(invalid),
                            fmt::format("the validators accept {}", counted(count, "input")));
  }
  context.report.conclude(duplicates(context, identities), "no test repeats another of its group");
  std::erase(valid, nullptr);
  return valid;
}

}  // namespace judge::authoring
