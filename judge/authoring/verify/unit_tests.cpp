// A problem with unit tests is sound if its solutions earn what their places say.

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "authoring/verify/context.hpp"
#include "package/package.hpp"

namespace judge::authoring {
namespace {

Findings faults_of_unit_result(const JurySolution& solution, const SubmissionResult& result) {
  if (result.verdict == Verdict::je)
    throw JudgeError(solution.program.name + ": " + result.message);
  const Place place{solution.program.name};
  if (solution.category == "accepted") {
    if (result.verdict == Verdict::ac) return {};
    Finding finding{.place = place,
                    .message = fmt::format("it must pass every test, but gets {}: {}",
                                           to_string(result.verdict), result.message)};
    for (const TestResult& test : result.tests) {
      if (test.verdict != Verdict::ac) finding.tests.push_back(test.name);
    }
    return {finding};
  }
  if (result.score == result.max_score) {
    return {{place, "it earns full marks, so the tests that have points do not test enough"}};
  }
  const std::pair<const char*, Verdict> required[] = {{"wrong_answer", Verdict::wa},
                                                      {"time_limit_exceeded", Verdict::tle},
                                                      {"run_time_error", Verdict::rte}};
  for (const auto& [category, verdict] : required) {
    if (solution.category == category &&
        std::ranges::count(result.tests, verdict, &TestResult::verdict) == 0) {
      return {{place, fmt::format("no test gives it {}: {}", to_string(verdict), result.message)}};
    }
  }
  return {};
}

}  // namespace

void verify_unit_tests(VerifyContext& context) {
  const Problem& problem = *context.problem;
  std::vector<JurySolution> solutions = problem.authoring.solutions;
  if (std::ranges::count(solutions, "accepted", &JurySolution::category) == 0) {
    context.report.add(
        {{"solution"},
         "there is no solution; put your own " + join(problem.submit, ", ") + " here"});
  }
  if (problem.materials.starter) {
    solutions.push_back({*problem.materials.starter, "starter"});
  } else {
    context.report.omit("the starter code", "there is no starter/");
  }
  std::vector<grading::Submission> submissions;
  for (const JurySolution& solution : std::exchange(solutions, {})) {
    try {
      submissions.push_back({context.problem, package::load_program(problem, solution.program)});
      solutions.push_back(solution);
    } catch (const InputError& error) {
      context.report.add({{solution.program.name}, error.what()});
    }
  }
  const std::vector<SubmissionResult> results = grading::grade(
      context.scheduler, submissions, Marking::partial, *context.observe("Submissions"));
  context.report.conclude({}, fmt::format("there are {}, and each pattern fits one",
                                          counted(problem.tests.size(), "unit test")));
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    Findings found = faults_of_unit_result(solutions[i], results[i]);
    context.report.conclude(std::move(found),
                            fmt::format("{} earns {} of {}", solutions[i].program.name,
                                        short_decimal(results[i].score.value_or(0)),
                                        short_decimal(results[i].max_score)));
  }
}

}  // namespace judge::authoring
