#pragma once

#include <exception>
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
      } catch (const JudgeError&) {
        entry.error = std::current_exception();
      }
    }
    if (entry.error) std::rethrow_exception(entry.error);
    return *entry.value;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Value> value;
    std::exception_ptr error;
  };

  Entry& entry_of(const std::string& key) {
    const std::lock_guard lock(mutex_);
    return entries_[key];
  }

  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace judge
