#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "authoring/stress/generated_tests.hpp"
#include "grading/build_context.hpp"
#include "grading/own_names.hpp"
#include "grading/run/test_run.hpp"
#include "grading/submission.hpp"
#include "model/score.hpp"

namespace judge::explaining {

/// A graded submission, and the worker that looks into it. Nothing done through it is recorded.
/// Its methods throw JudgeError if the host or the jury fails.
struct GradedSubmission : grading::BuildContext {
  const SubmissionResult& result;
  Credit credit;

  grading::TestContext context(const toolchain::Executable& program) const {
    return {lease, problem, program, &lease.pool.interference()};
  }

  /// The names that its files have in a build.
  Strings built_names() const { return grading::built_names(problem, source, language()); }

  /// Marks the problem's tests as grading does, with `judge_one` giving the result at each index.
  /// Once a time-out has cost a group its points, the rest of it is not waited for: only the tests
  /// that the submission passed are run, and the others fail too. The score is the same.
  SubmissionResult regrade(const std::function<TestResult(std::size_t)>& judge_one) const;
};

/// Whether `judge_one` passes any of the first `most` tests that failed in `before`.
bool passes_a_failed_test(const SubmissionResult& before, std::size_t most,
                          const std::function<TestResult(std::size_t)>& judge_one);

// The ways to look into one.

/// Looks for small mistakes that cost many points. It mends all that it suspects, grades the
/// result, and keeps the changes that were needed, so that nothing is said on a guess. Throws
/// JudgeError.
std::optional<Advice> find_slips(const GradedSubmission& graded);

/// "pots.cpp:31: index 100 is outside `bool[100][100]`", for a crash or a wrong answer. It runs the
/// language's debug build, or else `program`, on the counter-example and then on failed tests.
/// From a secret input it tells only the line and the kind of fault, unless one of `generated`,
/// which may be null, shows the same fault. Throws JudgeError.
std::optional<Advice> faulty_line(const GradedSubmission& graded,
                                  const toolchain::Executable& program,
                                  const std::optional<CounterExample>& example,
                                  authoring::GeneratedTests* generated);

/// Changes the program in many small ways, and adds the lines on which a change passes every test.
/// Failing that, it adds suspicions. `advice` then names at most three lines. Throws JudgeError.
void add_wrong_lines(const GradedSubmission& graded, std::vector<Advice>& advice);

/// Gives `advice` the line that prints the first wrong text, if there is one. Throws JudgeError.
void place_wrong_text(const GradedSubmission& graded, Advice& advice);

/// The student's lines at which failed unit tests go wrong, from runs of a debug build.
std::vector<Advice> faulty_lines_of_unit_tests(const GradedSubmission& graded);

/// Draws the counter-example and the first two public tests, where the answer was wrong and the
/// package has a visualizer. Throws JudgeError.
void add_pictures(const GradedSubmission& graded, const toolchain::Executable& program,
                  Explanation& explanation);

}  // namespace judge::explaining
