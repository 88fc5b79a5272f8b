#include <fmt/core.h>

#include <algorithm>

#include "authoring/validation.hpp"
#include "authoring/verify/context.hpp"
#include "authoring/verify/corruption.hpp"

namespace judge::authoring {
namespace {

bool rejects_invalid_inputs(VerifyContext& context) {
  const Problem& problem = *context.problem;
  const std::size_t count = problem.authoring.invalid_inputs.size();
  if (count == 0) return true;
  Findings found = context.for_each("Invalid inputs", count, [&](VerifyContext::Step& step) {
    const TestCase& test = problem.authoring.invalid_inputs[step.index];
    // A CRLF or a byte-order mark may be the very fault.
    const Blob input = load_bytes(test.input, max_test_file_size);
    if (input_fault(step.jury, problem, test, input)) return;
    step.found.push_back({context.place_of(test.input),
                          "every validator accepts this input, which one must reject",
                          {excerpt_of("Input", input)},
                          "invalid input accepted",
                          {test.name}});
  });
  const bool is_strict = found.empty();
  context.report.conclude(std::move(found),
                          fmt::format("the validators reject {}", counted(count, "invalid input")));
  return is_strict;
}

bool rejects_damaged_inputs(VerifyContext& context, const Tests& valid) {
  const Problem& problem = *context.problem;
  if (valid.empty()) {
    context.report.omit("damaged inputs", "there is no valid input to damage");
    return false;
  }
  FormatTraits shape;
  for (const TestCase* test : valid) shape.include(load_test_file(test->input));
  const TestCase& test =
      *std::ranges::min(valid, {}, [](const TestCase* each) { return fs::file_size(each->input); });
  const std::vector<Corruption> corruptions =
      corrupted_inputs(load_test_file(test.input).read(), shape);
  if (corruptions.empty()) {
    context.report.omit("damaged inputs", "the inputs are binary, so any bytes may be valid");
    return true;
  }

  Findings found = context.for_each("Damage", corruptions.size(), [&](VerifyContext::Step& step) {
    const Blob input = Blob::of(corruptions[step.index].text);
    if (input_fault(step.jury, problem, test, input)) return;
    step.found.push_back(
        {.message = corruptions[step.index].name, .excerpts = {excerpt_of("Input", input)}});
  });
  if (found.empty()) {
    context.report.proved.push_back("the validators reject " +
                                    counted(corruptions.size(), "damaged input"));
    return true;
  }
  Strings names;
  for (const Finding& finding : found) names.push_back(finding.message);
  context.report.add(
      {{problem.authoring.input_validators.size() == 1 ? problem.authoring.input_validators[0].name
                                                       : "input_validators"},
       fmt::format("it accepts a damaged input: {} with {}", test.name, join(names, "; with ")),
       found.front().excerpts});
  return false;
}

}  // namespace

bool verify_validators(VerifyContext& context, const Tests& valid) {
  const bool rejects_invalid = rejects_invalid_inputs(context);
  return rejects_damaged_inputs(context, valid) && rejects_invalid;
}

}  // namespace judge::authoring
