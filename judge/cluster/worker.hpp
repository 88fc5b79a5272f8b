#pragma once

#include "base/notices.hpp"
#include "cluster/redis.hpp"
#include "grading/scheduler.hpp"

namespace judge::cluster {

/// Takes SIGTERM out of the interrupts, so that it ends no run. Call it before starting a sandbox.
void reserve_sigterm();

/// Judges one job at a time on each worker, for every grading in the queue, and outlasts a Redis
/// that goes away. After a reserved SIGTERM it finishes the jobs in hand and returns.
void serve_queue(grading::Scheduler& scheduler, const RedisAddress& address,
                 const std::string& name, Notices& notices);

}  // namespace judge::cluster
