#include <fmt/core.h>

#include <algorithm>

#include "authoring/verify/context.hpp"
#include "authoring/verify/expectation.hpp"
#include "package/package.hpp"

namespace judge::authoring {
namespace {

/// Throws JudgeError unless the package is to blame.
Finding judge_error_of(const JurySolution& solution, const SubmissionResult& result) {
  // With no test to blame, it is the build that failed, or else the sum of the checker's scores.
  if (result.tests.empty()) throw JudgeError(solution.program.name + ": " + result.message);
  Finding finding{.place = {solution.program.name},
                  .message = "it gets no verdict: " + result.message};
  for (const TestResult& test : result.tests) {
    if (test.verdict != Verdict::je) continue;
    if (!test.is_jury_at_fault) throw JudgeError(solution.program.name + ": " + test.message);
    finding.tests.push_back(test.name);
  }
  return finding;
}

Findings faults_of(const JurySolution& solution, const SubmissionResult& result) {
  if (result.verdict == Verdict::je) return {judge_error_of(solution, result)};
  if (result.verdict == Verdict::ce) {
    return {{{solution.program.name}, "it does not build: " + result.message}};
  }
  return unmet_expectations(solution, result);
}

}  // namespace

std::vector<SolutionResult> verify_solutions(VerifyContext& context) {
  const Problem& problem = *context.problem;
  Findings found;
  std::vector<const JurySolution*> solutions;
  std::vector<grading::Submission> submissions;
  for (const JurySolution& solution : problem.authoring.solutions) {
    try {
      if (const auto obstacle = context.obstacle_to(solution.program)) {
        context.report.omit(solution.program.name, *obstacle);
        continue;
      }
      submissions.push_back({context.problem, package::load_program(problem, solution.program)});
      solutions.push_back(&solution);
    } catch (const InputError& error) {
      found.push_back({{solution.program.name}, error.what()});
    }
  }
  if (solutions.empty() && found.empty()) return {};

  std::vector<SubmissionResult> results = grading::grade(
      context.scheduler, submissions, Marking::partial, *context.observe("Submissions"));
  std::vector<SolutionResult> sound;
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    Findings faults = faults_of(*solutions[i], results[i]);
    if (faults.empty()) sound.push_back({solutions[i], submissions[i], std::move(results[i])});
    std::ranges::move(faults, std::back_inserter(found));
  }
  context.report.conclude(std::move(found), "the verdicts and scores are as expected for " +
                                                counted(solutions.size(), "submission"));
  return sound;
}

}  // namespace judge::authoring
