#include "grading/pool.hpp"

#include <sched.h>

#include <exception>
#include <thread>
#include <vector>

#include "base/interrupt.hpp"

namespace judge {

void Worker::reset() {
  builder.reset();
  solver.reset();
  jury.reset();
  checker.reset();
  reference.reset();
}

Pool::Pool(const SandboxConfig& config, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) workers_.emplace_back(config);
}

void Pool::on_each_worker(const std::function<void(Worker&)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  {
    std::vector<std::jthread> threads;
    for (Worker& worker : workers_) {
      threads.emplace_back([&] {
        try {
          work(worker);
        } catch (...) {
          worker.reset();
          const std::lock_guard lock(mutex);
          if (!failure) failure = std::current_exception();
        }
      });
    }
  }
  if (failure) std::rethrow_exception(failure);
}

void Pool::for_each(std::size_t count, const Task& task) {
  std::atomic<std::size_t> next = 0;
  on_each_worker([&](Worker& worker) {
    try {
      for (std::size_t index = 0; (index = next++) < count;) {
        throw_if_interrupted();
        Gate::Pass pass(gate_);
        task(worker, pass, index);
      }
    } catch (...) {
      next = count;
      throw;
    }
  });
}

std::size_t available_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace judge
