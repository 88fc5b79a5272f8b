#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <mutex>

#include "grading/workers/pool.hpp"

namespace judge::authoring {

/// Wall time that stages take shares of, starting now. Progress is the part that is spent.
class TimeBudget {
 public:
  TimeBudget(Seconds time, grading::Pool& pool, grading::Observer& observer)
      : time_(time), pool_(pool), observer_(observer) {}

  /// Whether that share of the time is spent. If so, the result counts as cut short. Thread-safe.
  bool is_past(double share) {
    if (spent() <= share) return false;
    return was_short_ = true;
  }
  bool was_short() const { return was_short_; }

  /// `Pool::for_each`, which leaves out the steps that would start past `share`.
  void for_each(std::size_t count, double share, const grading::Pool::Step& step) {
    pool_.for_each(count, [&](grading::Lease& lease, std::size_t i) {
      if (is_past(share)) return;
      step(lease, i);
      const std::lock_guard lock(mutex_);
      observer_.progressed(static_cast<std::size_t>(1000 * spent()), 1000);
    });
  }

 private:
  double spent() const { return (std::chrono::steady_clock::now() - start_) / time_; }

  Seconds time_;
  grading::Pool& pool_;
  grading::Observer& observer_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<bool> was_short_ = false;
  std::mutex mutex_;
};

}  // namespace judge::authoring
