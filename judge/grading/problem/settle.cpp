#include "grading/problem/settle.hpp"

namespace judge::grading {

bool is_settled(const Problem& problem) {
  return !problem.lacks_time_limit && problem.unmade.recipes.empty() &&
         (!problem.unit_tests() || !problem.tests.empty());
}

std::optional<InferredLimit> settle(Scheduler& scheduler, Problem& problem, Observer& observer,
                                    const std::optional<fs::path>& keepsake) {
  if (problem.unit_tests() && problem.tests.empty())
    list_unit_tests(scheduler.pool(), problem, observer);
  if (!problem.unmade.recipes.empty()) make_tests(scheduler.pool(), problem, observer);
  if (!problem.lacks_time_limit) return std::nullopt;
  const InferredLimit limit = infer_time_limit(scheduler, problem, observer, keepsake);
  problem.limits.time = limit.time;
  problem.lacks_time_limit = false;
  return limit;
}

}  // namespace judge::grading
