#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "base/error.hpp"

namespace judge {

/// Computes each key's value once, however many threads ask. A JudgeError is remembered too, for
/// the life of this object only.
template <class Value>
class Once {
 public:
  template <class Compute>
  const Value& get(const std::string& key, Compute compute) {
    Entry& entry = entry_of(key);
    const std::lock_guard lock(entry.mutex);
    if (!entry.value && !entry.error) {
      try {
        entry.value = compute();
      } catch (const JudgeError& error) {
        entry.error = error.what();
      }
    }
    if (entry.error) throw JudgeError(*entry.error);
    return *entry.value;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Value> value;
    std::optional<std::string> error;
  };

  Entry& entry_of(const std::string& key) {
    const std::lock_guard lock(mutex_);
    return entries_[key];
  }

  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace judge
