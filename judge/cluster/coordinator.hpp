#pragma once

#include "base/notices.hpp"
#include "cluster/redis.hpp"
#include "grading/grader.hpp"

namespace judge::cluster {

struct QueueSettings {
  RedisAddress address;
  /// How long a job stays with a worker that has fallen silent.
  Seconds lease{30};
  /// How many times slower or faster than this machine a worker may be.
  double speed_tolerance = 1.5;
  /// The same for a call and those that resume it, and for no other.
  std::string origin;
  /// Makes the cache durable. It is called about once a second, also while no report comes.
  std::function<void()> commit = [] {};
};

/// Like `grade`, but workers fill the cache first. So every result is folded here as in a local
/// call, and what the workers left in doubt is run here. It waits for workers and for a Redis that
/// goes away, and says so. Throws JudgeError if Redis cannot be reached at the start.
std::vector<SubmissionResult> grade_on_queue(grading::Scheduler& scheduler,
                                             const std::vector<grading::Submission>& submissions,
                                             Credit credit, grading::Observer& observer,
                                             grading::RunCache& cache,
                                             const QueueSettings& settings, Notices& notices);

}  // namespace judge::cluster
