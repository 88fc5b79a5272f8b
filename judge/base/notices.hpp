#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <string>

namespace judge {

/// Passes lines on to the user, without repeating itself. Thread-safe.
class Notices {
 public:
  using Tell = std::function<void(const std::string&)>;

  explicit Notices(Tell tell) : tell_(std::move(tell)) {}

  void once(const std::string& line) { say(line, std::chrono::hours(24)); }
  /// For a state that lasts: the line comes again each minute.
  void remind(const std::string& line) { say(line, std::chrono::minutes(1)); }

 private:
  using Clock = std::chrono::steady_clock;

  void say(const std::string& line, Clock::duration silence) {
    const std::lock_guard lock(mutex_);
    const Clock::time_point now = Clock::now();
    std::erase_if(quiet_until_, [&](const auto& each) { return each.second <= now; });
    if (quiet_until_.try_emplace(line, now + silence).second) tell_(line);
  }

  Tell tell_;
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> quiet_until_;
};

}  // namespace judge
