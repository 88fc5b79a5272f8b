#pragma once

#include <map>
#include <mutex>

#include "checking/check.hpp"
#include "model/problem.hpp"

namespace judge {

/// Small tests, loaded once for all submissions. Thread-safe.
class TestCache {
 public:
  /// `test` must outlive the cache. Throws InputError.
  TestData get(const TestCase& test);

 private:
  std::mutex mutex_;
  std::map<const TestCase*, TestData> kept_;
};

}  // namespace judge
