#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace search {

/// SplitMix64. Unlike the standard distributions, it draws the same numbers on every platform.
/// Draw in separate statements: C++ leaves the order of a call's arguments to the compiler.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// 64 uniform bits.
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  /// A uniform integer in [low, high]. Throws if that is empty. Expected O(1).
  template <class Integer>
  Integer between(Integer low, Integer high) {
    if (low > high) throw std::invalid_argument("cannot draw from an empty range");
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t size = static_cast<std::uint64_t>(high) - first + 1;
    if (size == 0) return static_cast<Integer>(next());
    // The lowest 2^64 mod size draws would favour the small results.
    const std::uint64_t biased = (0 - size) % size;
    std::uint64_t bits = next();
    while (bits < biased) bits = next();
    return static_cast<Integer>(first + bits % size);
  }

  /// Puts a random-access container in a uniformly random order. O(its size).
  template <class Container>
  void shuffle(Container& items) {
    using std::swap;
    for (std::size_t size = items.size(); size > 1; --size) {
      swap(items[size - 1], items[between<std::size_t>(0, size - 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace search
