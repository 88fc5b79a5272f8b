#pragma once

#include <chrono>

namespace judge {

/// An instant on this machine's clock.
using Time = std::chrono::sys_time<std::chrono::milliseconds>;

inline Time now() {
  return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

}  // namespace judge
