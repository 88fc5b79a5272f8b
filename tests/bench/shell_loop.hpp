#pragma once

#include <functional>
#include <string>

#include "bench/bench.hpp"

namespace judge::bench {

/// A class to grade by `judge` and by an unprotected shell loop.
struct Race {
  std::string title;
  fs::path package;
  /// Built beforehand; `cmp` if empty.
  fs::path checker;
  int students = 0;
  /// A file's name and a source that differs for each number.
  std::function<std::pair<std::string, std::string>(int)> hand_in;
  int workers = 2;
};

/// Grades it in `folder` from an empty cache, then with other students in the cache which that
/// left, and prints both beside the loop. Returns the first time. Throws unless judge passes as
/// many runs as the loop.
Seconds race(const Race& rules, const fs::path& folder);

}  // namespace judge::bench
