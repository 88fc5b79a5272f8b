#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "base/units.hpp"

namespace judge::sandbox {

enum class Profile {
  /// Threads but no other process, so one process's figures are the whole truth.
  submission,
  /// A compiler or a package's own program, which may start processes.
  tool,
};

struct RunLimits {
  Seconds cpu{};
  Seconds wall{};
  /// Peak resident memory, summed over the run's processes. The stack may use all of it.
  Bytes memory;
  /// Standard output, standard error and the growth of the box, together.
  Bytes output;
  /// The part of `cpu` that it gets only as far as it is crowded: see `Usage`.
  Seconds cpu_if_crowded{};

  Seconds cpu_when(double crowded) const { return cpu - (1 - crowded) * cpu_if_crowded; }
};

/// A run with a higher peak is large: it may push others' data out of the cache that cores share.
constexpr Bytes small_run = mib(8);
/// Of `Config::crowd`.
constexpr std::size_t crowd_file_size = 8;

/// Threads and processes of one run.
constexpr int max_tasks = 256;
/// Files and folders in the box, and how deep they nest.
constexpr int max_box_entries = 4096;
constexpr int max_box_depth = 32;

/// The FIFOs that one run may be given, and the descriptor under which it finds the first.
constexpr std::size_t max_fifos = 32;
constexpr int first_fifo = 100;

/// The limit that a run passed. It was stopped for it, unless it ended first.
enum class Breach { none, cpu, wall, memory, output, files, tasks };

struct Usage {
  Seconds cpu{};
  Seconds wall{};
  /// Time spent ready to run with no core free. A submission's is measured only at the wall limit.
  Seconds queued{};
  /// Time in which not even the launcher ran, as when the machine is suspended.
  Seconds paused{};
  Bytes memory;
  /// The largest stack seen while it ran.
  Bytes stack;
  /// The share of its time in which large runs of the same pool worked beside it; 1 if unknown.
  double crowded = 1;
};

/// How a run ended and what it used.
struct RunResult {
  int exit_status = 0;
  /// The signal that ended it, or 0 if it exited.
  int signal = 0;
  Breach breach = Breach::none;
  /// Whether `Sandbox::stop` ended it.
  bool stopped = false;
  Usage usage;
  /// Taken before its pipes close, so it orders the two sides of a conversation.
  std::chrono::steady_clock::time_point ended_at;

  bool exited_with(int status) const {
    return breach == Breach::none && signal == 0 && exit_status == status;
  }
  /// Whether it ran out of time for want of a free core, or in a pause. A virtual machine may
  /// charge its pause as CPU time.
  bool starved() const {
    return (breach == Breach::wall && usage.queued > usage.wall / 5) ||
           (breach == Breach::cpu && usage.paused > usage.cpu / 5);
  }
};

/// "invalid memory access".
std::string_view meaning_of_signal(int signal);

/// "exit status 1", "invalid memory access (SIGSEGV)", "waited 3 s without using the CPU".
std::string describe_ending(const RunResult& run, const RunLimits& limits);

}  // namespace judge::sandbox
