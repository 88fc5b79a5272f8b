// Load makes a program slower, never faster. So a time that looks too long is measured again, and
// the shortest stands; one that looks long enough must hold under the rules of fair timing.

#include <fmt/core.h>

#include <algorithm>

#include "authoring/verify/context.hpp"
#include "grading/run/test_run.hpp"

namespace judge::authoring {
namespace {

constexpr int repeats = 3;

/// The tests of an expectation that were run, slowest first.
std::vector<std::size_t> slowest_first(const Expectation& rule, const SubmissionResult& result) {
  std::vector<std::size_t> order = rule.tests;
  std::erase_if(order, [&](std::size_t i) { return result.tests[i].verdict == Verdict::skipped; });
  std::ranges::stable_sort(order, std::greater(),
                           [&](std::size_t i) { return result.tests[i].cpu; });
  return order;
}

/// Runs one test again, with the time limit multiplied by `stretch`. The pool must be idle.
TestResult run_alone(const VerifyContext& context, const SolutionResult& judged, std::size_t index,
                     double stretch) {
  grading::Lease lease(context.scheduler.pool());
  const grading::Candidate built = grading::build_submission(lease, judged.submission);
  if (!built.executable) throw JudgeError(built.result.message);
  Problem problem = *context.problem;
  problem.limits.time *= stretch;
  if (auto& own = problem.tests[index].time_limit) *own *= stretch;
  // Only the time matters, and the checker may fail on an output that it has not seen yet.
  if (problem.passes() == 1) problem.drop_checker();
  problem.tests[index].worth = {Worth::Kind::ignored};
  return grading::judge_test({lease, *grading::PreparedProblem::of(problem), *built.executable},
                             index)
      .result;
}

/// Returns the largest share of its time limit that the solution needs.
double check_fast(const VerifyContext& context, const SolutionResult& judged,
                  const Expectation& rule, Findings& found) {
  const SubmissionResult& result = judged.result;
  const double margin = context.problem->authoring.time_margins.accepted;
  const Seconds allowed = result.limits.time / margin;
  Seconds slowest{};
  for (const std::size_t i : slowest_first(rule, result)) {
    Seconds time = result.tests[i].cpu;
    for (int repeat = 0; repeat < repeats && time > allowed; ++repeat) {
      time = std::min(time, run_alone(context, judged, i, 1).cpu);
    }
    slowest = std::max(slowest, time);
    if (time <= allowed) continue;
    found.push_back(
        {.place = {judged.solution->program.name},
         .message = fmt::format("the time limit is too close: it takes {} on {}, and the limit of "
                                "{} must be at least {} times that",
                                to_string(time), result.tests[i].name,
                                to_string(result.limits.time), short_decimal(margin)),
         .kind = "too slow: " + judged.solution->program.name});
    break;
  }
  return slowest / result.limits.time;
}

void check_slow(const VerifyContext& context, const SolutionResult& judged, const Expectation& rule,
                Findings& found) {
  const SubmissionResult& result = judged.result;
  const double margin = context.problem->authoring.time_margins.too_slow;
  std::optional<TestResult> slowest;
  for (const std::size_t i : slowest_first(rule, result)) {
    if (result.tests[i].verdict != Verdict::tle) continue;
    const TestResult again = run_alone(context, judged, i, margin);
    if (again.verdict == Verdict::tle) return;
    if (!slowest || again.cpu > slowest->cpu) slowest = again;
  }
  if (!slowest) return;
  found.push_back(
      {.place = {judged.solution->program.name},
       .message = fmt::format("the time limit is too close: it takes at most {}, on {}, and must "
                              "take {} times the limit of {}",
                              to_string(slowest->cpu), slowest->name, short_decimal(margin),
                              to_string(result.limits.time)),
       .kind = "too fast: " + judged.solution->program.name});
}

}  // namespace

void verify_time_margins(VerifyContext& context, const std::vector<SolutionResult>& solutions) {
  const std::unique_ptr<grading::Observer> observer = context.observe("Time margins");
  Findings too_slow, too_fast;
  std::optional<double> largest_share;
  bool has_slow = false;
  std::size_t done = 0;
  for (const SolutionResult& judged : solutions) {
    for (const Expectation& rule : judged.solution->expectations) {
      if (rule.is_below_time_limit) {
        largest_share =
            std::max(largest_share.value_or(0), check_fast(context, judged, rule, too_slow));
      }
      if (rule.is_above_time_limit) check_slow(context, judged, rule, too_fast);
      has_slow |= rule.is_above_time_limit;
    }
    observer->progressed(++done, solutions.size());
  }

  const TimeMargins& margins = context.problem->authoring.time_margins;
  if (largest_share) {
    context.conclude(
        too_slow,
        fmt::format("the fast submissions need {:.0f}% of the time limit; {:.0f}% is allowed",
                    100 * *largest_share, 100 / margins.accepted));
  } else {
    context.omit("whether the time limit is long enough",
                 "it takes an accepted submission that passes");
  }
  if (has_slow) {
    context.conclude(too_fast, fmt::format("the slow submissions need over {} times the time limit",
                                           short_decimal(margins.too_slow)));
  } else {
    context.omit("whether the time limit is short enough",
                 "it takes a submission that is meant to get TLE, and does");
  }
}

}  // namespace judge::authoring
