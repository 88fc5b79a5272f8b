#include "grading/problem/examples.hpp"

#include "package/package.hpp"

namespace judge::grading {

bool can_run(const toolchain::LanguageTable& languages, const Source& source) {
  try {
    return toolchain::missing_command(languages.of(source)).empty();
  } catch (const InputError&) {
    return false;
  }
}

void expect_zero_of_scoreless(Scheduler& scheduler, Problem& problem, Observer& observer) {
  const Prepared prepared = PreparedProblem::of(problem);
  std::vector<JurySolution*> judged;
  std::vector<Submission> submissions;
  for (JurySolution& solution : problem.authoring.solutions) {
    if (solution.category == "accepted") continue;
    Source source = package::load_program(problem, solution.program);
    if (!can_run(scheduler.pool().languages(), source)) continue;
    judged.push_back(&solution);
    submissions.push_back({prepared, std::move(source)});
  }
  const auto results = grade(scheduler, submissions, Marking::skip_settled, observer);
  for (std::size_t i = 0; i < judged.size(); ++i) {
    if (results[i].verdict == Verdict::je || results[i].tests.empty() || results[i].score > 0)
      continue;
    judged[i]->expectations.push_back({.score = ScoreRange{}});
  }
}

}  // namespace judge::grading
