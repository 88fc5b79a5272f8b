#include <fmt/core.h>

#include <algorithm>

#include "authoring/validation.hpp"
#include "authoring/verify/checker_result.hpp"
#include "authoring/verify/context.hpp"
#include "grading/run/test_run.hpp"

namespace judge::authoring {
namespace {

/// Each answer is checked with the other as the jury's, since a checker may accept whatever is at
/// least as good as the jury's.
std::optional<std::string> disagreement(grading::Jury& jury, const TestCase& test,
                                        const checking::TestData& data, const CheckerResult& own,
                                        const Blob& reference) {
  const CheckerResult forward = try_checker(jury, test, data, reference);
  if (!forward.is_as_good_as(own)) return "as an output, the reference's gets: " + forward.message;
  const CheckerResult backward = try_checker(jury, test, {data.input, reference}, data.answer);
  if (!backward.is_as_good_as(own)) return "as an output, this one gets: " + backward.message;
  return std::nullopt;
}

void verify_answer(const VerifyContext& context, VerifyContext::Step& step, const TestCase& test) {
  const checking::TestData data = grading::load_test(test);
  const Place place = context.place_of(test.answer);
  const CheckerResult own = try_checker(step.jury, test, data, data.answer);
  if (!own.is_accepted()) {
    step.found.push_back(
        {place,
         "the checker does not accept the jury's own answer: " + own.message,
         {excerpt_of("Input", data.input), excerpt_of("Jury's answer", data.answer)},
         "answer not accepted",
         {test.name}});
    return;
  }
  if (!context.problem->authoring.reference) return;
  const auto reference = ask_reference(*context.problem, test, step.found,
                                       [&] { return step.jury.answer(data.input); });
  if (!reference) return;
  if (const auto reason = disagreement(step.jury, test, data, own, *reference)) {
    step.found.push_back(
        {place,
         "this answer disagrees with the reference; " + *reason,
         {excerpt_of("Input", data.input), excerpt_of("Jury's answer", data.answer),
          excerpt_of("Reference's answer", *reference)},
         "answer disagrees",
         {test.name}});
  }
}

bool answers_are_outputs(const VerifyContext& context, const Tests& tests) {
  grading::Lease lease(context.scheduler.pool());
  grading::Jury jury(lease, *context.problem);
  // A hint such as "impossible" may happen to be an output, so most must be.
  const auto accepted = std::ranges::count_if(tests, [&](const TestCase* test) {
    const checking::TestData data = grading::load_test(*test);
    return try_checker(jury, *test, data, data.answer).is_accepted();
  });
  return 2 * accepted > std::ssize(tests);
}

void verify_known_output(const VerifyContext& context, VerifyContext::Step& step,
                         const KnownOutput& known) {
  const TestCase& test = known.test;
  const checking::TestData data = grading::load_test(test);
  if (const auto fault = input_fault(step.jury, *context.problem, test, data.input)) {
    step.found.push_back({context.place_of(test.input),
                          "this input is invalid: " + *fault,
                          {excerpt_of("Input", data.input)}});
    return;
  }
  const Blob output = load_bytes(known.output, max_test_file_size);
  const CheckerResult outcome = try_checker(step.jury, test, data, output);
  if (!outcome.has_failed() && outcome.is_accepted() == known.is_valid) return;
  const std::string fault = outcome.has_failed() ? "this output gets no verdict"
                            : known.is_valid     ? "this valid output is rejected"
                                                 : "this invalid output is accepted";
  step.found.push_back({context.place_of(known.output),
                        outcome.is_accepted() ? fault : fault + ": " + outcome.message,
                        excerpts_of(data, output),
                        fault,
                        {test.name}});
}

}  // namespace

Tests verify_answers(VerifyContext& context, const Tests& valid) {
  if (valid.empty()) {
    context.report.omit("the answers", "no input is valid");
    return {};
  }
  if (context.problem->authoring.answers_may_be_hints && !answers_are_outputs(context, valid)) {
    context.report.omit("the answers",
                        "most are no valid outputs, so they are taken for hints to the checker");
    return {};
  }
  Tests answered(valid.size());
  Findings found = context.for_each("Answers", valid.size(), [&](VerifyContext::Step& step) {
    verify_answer(context, step, *valid[step.index]);
    if (step.found.empty()) answered[step.index] = valid[step.index];
  });
  const bool has_reference = context.problem->authoring.reference.has_value();
  context.report.conclude(std::move(found),
                          fmt::format("the jury's answer is accepted{} on {}",
                                      has_reference ? ", and agrees with the reference," : "",
                                      counted(valid.size(), "test")));
  if (!has_reference) {
    context.report.omit("the answers against a reference", "there is no reference to run");
  }
  std::erase(answered, nullptr);
  return answered;
}

void verify_known_outputs(VerifyContext& context) {
  const std::vector<KnownOutput>& outputs = context.problem->authoring.known_outputs;
  if (outputs.empty()) return;
  Findings found = context.for_each("Outputs", outputs.size(), [&](VerifyContext::Step& step) {
    verify_known_output(context, step, outputs[step.index]);
  });
  context.report.conclude(std::move(found), fmt::format("the checker is right about {} in data/",
                                                        counted(outputs.size(), "known output")));
}

}  // namespace judge::authoring
