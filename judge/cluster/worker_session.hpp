#pragma once

#include "base/notices.hpp"
#include "cluster/messages.hpp"
#include "cluster/queue.hpp"
#include "grading/scheduler.hpp"

namespace judge::cluster {

/// A worker's part in one grading. Every method throws QueueError.
class WorkerSession {
 public:
  /// Fetches the problems, unless it must decline. `card` has the worker's name and calibration.
  WorkerSession(grading::Scheduler& scheduler, Inbox inbox, std::string_view plan, Report card,
                Notices& notices);

  /// Tells the coordinator, now and then, what this worker takes and why not the rest.
  void show_life();

  /// Judges one job, if any waits. `meanwhile` is called now and then while that lasts.
  bool serve_one(const std::function<void()>& meanwhile);

 private:
  using Clock = std::chrono::steady_clock;

  void admit(std::string_view plan);
  void serve(const std::string& language, const Envelope& job,
             const std::function<void()>& meanwhile);
  /// Adds the build and the runs to `report`. What a judge error spoilt is left out.
  void judge(const grading::Submission& submission, const grading::Runs& known, Report& report,
             const std::function<void()>& meanwhile);
  Seconds beat() const { return plan_.lease / beats_per_lease; }

  grading::Scheduler& scheduler_;
  Inbox inbox_;
  Report card_;
  Notices& notices_;
  Plan plan_{.lease = Seconds(30)};
  TemporaryFolder folder_;
  std::vector<grading::Prepared> problems_;
  std::optional<Clock::time_point> shown_at_;
  std::size_t turn_ = 0;
};

}  // namespace judge::cluster
