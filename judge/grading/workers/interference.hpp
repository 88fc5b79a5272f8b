#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <ctime>
#include <mutex>

#include "base/units.hpp"
#include "grading/workers/gate.hpp"

namespace judge::grading {

// Other work slows a program down, through shared caches and cores, even in CPU time. So a run is
// let go on past its time limit, by a factor between these: as far as that could explain.
constexpr double least_overrun = 1.1;
constexpr double most_overrun = 1.5;

/// The time on one of the system's clocks, such as this thread's CPU time.
Seconds time_on(clockid_t clock);

/// Factors on the time limit.
struct Overrun {
  /// While every other worker's run is small.
  double quiet;
  /// Beside runs of any size. It is no less.
  double crowded;
};

constexpr Overrun unknown_overrun{most_overrun, most_overrun};

/// How much one pool's workers slow each other. Thread-safe.
class Interference {
 public:
  explicit Interference(std::size_t workers)
      : neighbours_(workers - 1),
        overrun_(workers == 1 ? Overrun{least_overrun, least_overrun} : unknown_overrun) {}

  Overrun overrun() const {
    const std::lock_guard lock(mutex_);
    return overrun_;
  }
  /// Stops the other workers for a moment, unless the last measurement is recent.
  void measure(RunPermit& permit);

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t neighbours_;
  mutable std::mutex mutex_;
  Overrun overrun_;
  std::atomic<Clock::time_point> stale_at_{};
};

}  // namespace judge::grading
