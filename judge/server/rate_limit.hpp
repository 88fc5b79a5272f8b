#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <mutex>
#include <string>

namespace judge::server {

/// Allows each key so many events in a period. Thread-safe.
class RateLimit {
 public:
  RateLimit(int most, std::chrono::seconds period) : most_(most), period_(period) {}

  bool is_spent(const std::string& key) { return add(key, 0) >= most_; }
  /// Counts an event, and tells whether it was within the limit.
  bool spend(const std::string& key) { return add(key, 1) <= most_; }
  /// Takes an event back.
  void refund(const std::string& key) { add(key, -1); }

 private:
  using Steady = std::chrono::steady_clock;
  struct Window {
    Steady::time_point end;
    int events = 0;
  };

  int add(const std::string& key, int events) {
    const std::lock_guard lock(mutex_);
    const Steady::time_point time = Steady::now();
    if (time > next_sweep_) {
      std::erase_if(windows_, [&](const auto& each) { return each.second.end <= time; });
      next_sweep_ = time + period_;
    }
    if (events <= 0 && !windows_.contains(key)) return 0;
    Window& window = windows_[key];
    if (window.end <= time) window = {time + period_};
    return window.events = std::max(0, window.events + events);
  }

  int most_;
  std::chrono::seconds period_;
  std::mutex mutex_;
  std::map<std::string, Window> windows_;
  Steady::time_point next_sweep_;
};

}  // namespace judge::server
