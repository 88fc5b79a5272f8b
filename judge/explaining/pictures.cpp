#include "explaining/graded_submission.hpp"
#include "grading/problem/visualizer.hpp"

namespace judge::explaining {
namespace {

constexpr std::size_t most_tests_drawn = 2;

}  // namespace

void add_pictures(const GradedSubmission& graded, const toolchain::Executable& program,
                  Explanation& explanation) {
  const grading::PreparedProblem& problem = graded.problem;
  if (!problem.authoring.visualizer) return;
  if (auto& example = explanation.counter_example; example && example->verdict == Verdict::wa) {
    example->picture = grading::draw(graded.lease, problem, grading::typical_test(problem),
                                     {Blob::of(example->input), Blob::of(example->answer)},
                                     Blob::of(example->output));
  }
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    if (explanation.pictures.size() == most_tests_drawn) return;
    const TestCase& test = problem.tests[i];
    if (!test.is_public || graded.result.tests[i].verdict != Verdict::wa) continue;
    // A result keeps only the start of an output.
    const checking::TestData data = problem.data(i);
    const grading::Judged judged = grading::judge_test(graded.context(program), test, data);
    if (judged.result.verdict != Verdict::wa) continue;
    if (auto picture = grading::draw(graded.lease, problem, test, data, judged.output)) {
      explanation.pictures.emplace_back(test.name, std::move(*picture));
    }
  }
}

}  // namespace judge::explaining
