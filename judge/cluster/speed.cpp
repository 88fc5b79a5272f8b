#include "cluster/speed.hpp"

#include <algorithm>

#include "grading/workers/interference.hpp"

namespace judge::cluster {
namespace {

// Wider than on one machine, as a calibration only roughly predicts another program's time.
constexpr double clearly_in_time = 0.5;
constexpr double clearly_too_slow = 0.9 * grading::most_overrun;

/// Each step waits for a multiplication and a load, so the compiler's flags hardly matter.
Seconds time_one_walk(std::vector<std::uint32_t>& table) {
  volatile std::uint32_t* const cells = table.data();
  const Seconds start = grading::time_on(CLOCK_THREAD_CPUTIME_ID);
  std::uint32_t state = 1;
  for (int step = 0; step < 1'000'000; ++step) {
    state = state * 1664525 + 1013904223 + cells[state >> 16];
    cells[state & 0xFFFF] = state;
  }
  return grading::time_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

}  // namespace

Seconds calibrate() {
  std::vector<std::uint32_t> table(1 << 16);
  Seconds best = Seconds::max();
  for (int i = 0; i < 8; ++i) best = std::min(best, time_one_walk(table));
  return std::max(best, Seconds(1e-6));
}

bool is_beyond_doubt(const TestResult& run, Seconds limit, double slowness) {
  if (!run.repeated.empty()) return false;
  const Seconds scaled = run.cpu / slowness;
  if (run.verdict == Verdict::tle) return std::min(run.cpu, scaled) >= limit * clearly_too_slow;
  return std::max(run.cpu, scaled) < limit * clearly_in_time;
}

}  // namespace judge::cluster
