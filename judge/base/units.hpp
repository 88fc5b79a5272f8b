#pragma once

#include <chrono>
#include <compare>
#include <cstdint>
#include <string>

namespace judge {

using Seconds = std::chrono::duration<double>;

struct Bytes {
  std::uint64_t count = 0;

  constexpr std::uint64_t kib() const { return count >> 10; }
  constexpr std::uint64_t mib() const { return count >> 20; }
  constexpr Bytes operator+(Bytes other) const { return {count + other.count}; }
  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that an ordering is compared with.
  constexpr auto operator<=>(const Bytes&) const = default;
};

constexpr Bytes kib(std::uint64_t count) { return {count << 10}; }
constexpr Bytes mib(std::uint64_t count) { return {count << 20}; }
constexpr double milliseconds(Seconds time) { return time.count() * 1000; }

/// "512 B", "1.4 MiB", "64 MiB".
std::string to_string(Bytes size);

/// "1 s", "0.25 s".
std::string to_string(Seconds time);

/// `value` rounded to at most `decimals` places, without trailing zeros.
std::string short_decimal(double value, int decimals = 2);

/// An instant on this machine's clock.
using Time = std::chrono::sys_time<std::chrono::milliseconds>;

inline Time now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

}  // namespace judge
