#include "grading/workers/interference.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <latch>
#include <thread>
#include <vector>

#include "sandbox/run.hpp"

namespace judge::grading {
namespace {

/// In 4-byte cells: what a core's own cache holds, and what only the cache that cores share does.
constexpr std::array<std::size_t, 2> table_sizes{std::size_t{1} << 12, std::size_t{1} << 21};
/// More than a shared cache, between all the neighbours.
constexpr Bytes churned = mib(64);
constexpr std::size_t rounds = 5;

constexpr std::chrono::minutes good_for{1};

/// Several steps are under way at once, so it also feels a neighbour on the same physical core.
Seconds time_reading(const std::vector<std::uint32_t>& table, std::size_t size) {
  const volatile std::uint32_t* const cells = table.data();
  const Seconds start = time_on(CLOCK_THREAD_CPUTIME_ID);
  std::uint32_t one = 1, other = 2;
  for (int step = 0; step < 300'000; ++step) {
    one = one * 1664525 + 1013904223 + cells[(one >> 8) & (size - 1)];
    other = other * 22695477 + 1 + cells[(other >> 8) & (size - 1)];
  }
  return time_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

using Times = std::array<Seconds, table_sizes.size()>;

Times time_each_kind(const std::vector<std::uint32_t>& table) {
  Times times{};
  for (std::size_t kind = 0; kind < times.size(); ++kind) {
    time_reading(table, table_sizes[kind]);
    times[kind] = time_reading(table, table_sizes[kind]);
  }
  return times;
}

/// How many times longer some fixed work takes beside busy threads that each fill `size` bytes.
struct Slowdown {
  std::size_t size;
  std::array<std::vector<double>, table_sizes.size()> ratios{};
  Seconds wall{}, cpu{};

  void try_once(const std::vector<std::uint32_t>& table, const Times& alone, char* memory,
                std::size_t neighbours) {
    std::latch started(static_cast<std::ptrdiff_t>(neighbours));
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < neighbours; ++i) {
      threads.emplace_back([&, own = memory + i * size](const std::stop_token& stop) {
        started.count_down();
        for (int value = 0; !stop.stop_requested(); ++value) std::memset(own, value, size);
      });
    }
    started.wait();
    wall -= time_on(CLOCK_MONOTONIC);
    cpu -= time_on(CLOCK_PROCESS_CPUTIME_ID);
    const Times beside = time_each_kind(table);
    wall += time_on(CLOCK_MONOTONIC);
    threads.clear();
    cpu += time_on(CLOCK_PROCESS_CPUTIME_ID);
    for (std::size_t kind = 0; kind < ratios.size(); ++kind) {
      ratios[kind].push_back(beside[kind] / alone[kind]);
    }
  }

  /// By the worse of a kind that computes and one that reads memory.
  double overrun(std::size_t neighbours) {
    const bool had_a_core_each = cpu >= 0.8 * wall * (neighbours + 1);
    if (!had_a_core_each) return most_overrun;
    double worst = 1;
    for (std::vector<double>& kind : ratios) {
      std::ranges::sort(kind);
      worst = std::max(worst, kind[rounds / 2]);
    }
    return std::min(least_overrun * worst, most_overrun);
  }
};

Overrun measure_overrun(std::size_t neighbours) {
  const std::vector<std::uint32_t> table(table_sizes.back());
  std::vector<char> memory(churned.count);
  Slowdown large{memory.size() / neighbours};
  Slowdown small{std::min<std::size_t>(large.size, sandbox::small_run.count)};
  for (std::size_t round = 0; round < rounds; ++round) {
    const Times alone = time_each_kind(table);
    for (Slowdown* each : {&small, &large}) each->try_once(table, alone, memory.data(), neighbours);
  }
  const double quiet = small.overrun(neighbours);
  return {quiet, std::max(quiet, large.overrun(neighbours))};
}

}  // namespace

Seconds time_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

void Interference::measure(RunPermit& permit) {
  if (neighbours_ == 0 || Clock::now() < stale_at_.load()) return;
  permit.alone([&] {
    if (Clock::now() < stale_at_.load()) return;
    const Overrun measured = measure_overrun(neighbours_);
    const std::lock_guard lock(mutex_);
    overrun_ = measured;
    stale_at_ = Clock::now() + good_for;
  });
}

}  // namespace judge::grading
