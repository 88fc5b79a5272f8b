#pragma once

#include <atomic>
#include <cstdint>

#include "base/units.hpp"

namespace judge::sandbox {

/// The CPU time of large runs, which the launchers of one pool add up in memory that they share.
/// The mapping ends at `exec`, so no run can reach it.
class Crowd {
 public:
  /// Without a file of `crowd_file_size`, nothing is known of other runs.
  Crowd() = default;
  explicit Crowd(int file);

  /// Forgets what other runs have done so far.
  void start_lap();
  /// Tells the others that this run has used `cpu` more, with a peak of `memory`.
  void add(Seconds cpu, Bytes memory);
  /// How much of a lap of that length other large runs have worked beside, from 0 to 1.
  double share_of(Seconds lap) const;

 private:
  /// In microseconds.
  std::atomic<std::int64_t>* total_ = nullptr;
  /// The part of it that is from before this lap, or this run's own.
  std::int64_t known_ = 0;
};

}  // namespace judge::sandbox
