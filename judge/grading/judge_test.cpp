#include "grading/judge_test.hpp"

#include "grading/failure.hpp"
#include "grading/fairness.hpp"
#include "grading/jury.hpp"
#include "grading/named_files.hpp"

namespace judge {
namespace {

Captured run_submission(const Bench& bench, const TestCase& test, const TestData& data,
                        const RunLimits& limits) {
  Stage& stage = bench.worker.solver;
  stage.reserve_for(bench.submission.key);
  Command command = stage.prepare(bench.submission, bench.problem.limits, Profile::submission);
  command.limits = limits;
  command.arguments.insert(command.arguments.end(), test.args.begin(), test.args.end());
  copy_test_files(test, stage.sandbox().box());
  bench.engine.count_run();
  return stage.sandbox().capture(command,
                                 offer_input(bench.problem.io, data.input, stage.sandbox().box()));
}

std::string shown(const Blob& bytes) {
  constexpr std::size_t lines = 40, size = 2000;
  return excerpt(bytes.head({size + 1}), lines, size);
}

}  // namespace

TestCase typical_test(const Problem& problem) {
  TestCase test = problem.tests.empty() ? TestCase() : problem.tests.back();
  test.worth = {Worth::Kind::ignored};
  return test;
}

TestData load_test(const TestCase& test) {
  return {load_test_file(test.input), load_test_file(test.answer)};
}

Judged judge_test(const Bench& bench, const TestCase& test, const TestData& data) {
  const Language& language = *bench.submission.language;
  const Limits limits = language.allow_for(bench.problem.limits);
  Captured run;
  TestResult result{test.name, Verdict::ac};
  result.repeated = attempt_fairly(bench.pass, run_limits(limits), [&](const RunLimits& allowed) {
    return (run = run_submission(bench, test, data, allowed)).result;
  });
  result.cpu = run.result.usage.cpu;
  result.wall = run.result.usage.wall;
  result.memory = run.result.usage.memory;

  const Output output =
      collect_output(bench.problem.io, run.output, bench.worker.solver.sandbox().box());
  std::optional<Failure> failure = failure_of(run, bench.submission, limits);
  if (!failure) {
    const Check check =
        Jury(bench.engine, bench.worker, bench.problem).check(test, data, output.bytes);
    // Without a checker a result is the same whatever the test is worth, so it can be reused.
    if (bench.problem.checker) result.score = test_score(test, check.accepted, check.scores);
    result.message = check.message;
    if (!check.accepted) {
      failure = reported_memory_failure(run.errors, language, limits)
                    .value_or(Failure{Verdict::wa, check.message});
    }
  }
  if (failure) {
    // A runtime that cannot start would fail every student.
    if (failure->verdict == Verdict::rte) bench.engine.require_working(bench.worker, language);
    result.verdict = failure->verdict;
    result.message = failure->message;
    result.misplaced_output = output.misplaced;
    result.evidence = {shown(data.input), shown(output.bytes), shown(data.answer),
                       shown(run.errors)};
  }
  return {result, output.bytes, run.errors};
}

}  // namespace judge
