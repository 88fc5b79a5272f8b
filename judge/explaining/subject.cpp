#include "explaining/subject.hpp"

#include <algorithm>

#include "grading/custom_grader.hpp"
#include "grading/included_files.hpp"
#include "grading/job.hpp"

namespace judge {

std::optional<Executable> Subject::build(const Language& row) const {
  pass.give_way();
  Build built = engine.toolchain().build(
      worker.builder, {with_included_files(problem, source, row), row, problem.compile_limits});
  if (built.compiled) engine.count_compile();
  return std::move(built.executable);
}

SubmissionResult Subject::regrade(const std::function<TestResult(std::size_t)>& judge_one) const {
  Job job(problem, marking, {});
  while (const std::optional<std::size_t> index = job.claim()) {
    pass.give_way();
    job.settle(*index, judge_one(*index));
  }
  SubmissionResult repaired = job.conclude(custom_grader(engine, worker, problem));
  if (repaired.verdict == Verdict::je) throw JudgeError(repaired.message);
  return repaired;
}

SubmissionResult Subject::regrade(const Bench& variant) const {
  return regrade([&](std::size_t index) {
    const TestCase& test = problem.tests[index];
    return judge_test(variant, test, load_test(test)).result;
  });
}

bool Subject::gains_by(const SubmissionResult& repaired) const {
  return std::ranges::count(repaired.tests, Verdict::ac, &TestResult::verdict) >
         std::ranges::count(result.tests, Verdict::ac, &TestResult::verdict);
}

}  // namespace judge
