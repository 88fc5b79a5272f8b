#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "base/files.hpp"

namespace judge::toolchain {

/// Folders by key. An entry appears whole, by a rename, so several processes can share the cache.
/// Each carries the digest of its contents; one that a crash or a user has damaged is made again.
class BuildCache {
 public:
  /// Once a day it removes the entries that nobody has used for 30 days, and abandoned drafts.
  explicit BuildCache(fs::path folder);

  bool has(const std::string& key) const;

  /// The folder for `key`. If there is none, `fill` writes its contents into a new folder; when
  /// `fill` throws, nothing is kept. Threads that want the same key wait for the first.
  fs::path obtain(const std::string& key, const std::function<void(const fs::path&)>& fill);

 private:
  struct Slot {
    std::mutex mutex;
    bool verified = false;
  };

  Slot& slot_of(const std::string& key);

  fs::path folder_;
  std::mutex mutex_;
  std::map<std::string, Slot> slots_;
};

}  // namespace judge::toolchain
