#include "grading/test_cache.hpp"

#include "grading/judge_test.hpp"

namespace judge {
namespace {

// Each kept test holds two descriptors. A larger one takes far longer to run than to load.
constexpr std::size_t most_tests = 256;
constexpr Bytes largest_test = kib(128);

}  // namespace

TestData TestCache::get(const TestCase& test) {
  std::unique_lock lock(mutex_);
  if (const auto kept = kept_.find(&test); kept != kept_.end()) return kept->second;
  lock.unlock();
  TestData data = load_test(test);
  if (data.input.size() > largest_test) return data;
  data.input = data.input.sealed_copy();
  lock.lock();
  if (kept_.size() < most_tests) kept_.emplace(&test, data);
  return data;
}

}  // namespace judge
