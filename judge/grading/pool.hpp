#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <functional>

#include "checking/batch.hpp"
#include "grading/gate.hpp"
#include "toolchain/stage.hpp"

namespace judge {

/// One thread's sandboxes. A submission never shares one with the jury's programs or data.
struct Worker {
  explicit Worker(const SandboxConfig& config)
      : builder(config), solver(config), jury(config), checker(config), reference(config) {}

  /// After a judge error, whose cause may be in any of them.
  void reset();

  Stage builder;
  Stage solver;
  Stage jury;
  Batch checker;
  Batch reference;
};

class Pool {
 public:
  Pool(const SandboxConfig& config, std::size_t size);

  std::size_t size() const { return workers_.size(); }
  /// For work on the calling thread, while the pool is idle.
  Worker& first() { return workers_.front(); }
  Gate& gate() { return gate_; }

  /// Calls `work` once for each worker, in parallel, and then throws the first exception.
  void on_each_worker(const std::function<void(Worker&)>& work);

  using Task = std::function<void(Worker&, Gate::Pass&, std::size_t index)>;
  /// Calls `task` for each index below `count`, handed out in order. An exception stops the rest.
  void for_each(std::size_t count, const Task& task);

 private:
  std::deque<Worker> workers_;
  Gate gate_;
};

/// The cores that this process may use.
std::size_t available_cores();

}  // namespace judge
