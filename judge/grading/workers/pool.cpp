#include "grading/workers/pool.hpp"

#include <sched.h>
#include <sys/eventfd.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <vector>

#include "base/interrupt.hpp"

namespace judge::grading {

Worker::Worker(sandbox::Config shared)
    : cancelled(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), config(std::move(shared)) {
  if (!cancelled) fail_system("create a worker");
  config.cancelled = cancelled.get();
}

void Worker::reset() {
  for (toolchain::SandboxSlot* slot : {&builder, &solver, &jury}) slot->reset();
  other_solvers.clear();
  checker.reset();
  reference.reset();
  input_programs.reset();
}

Pool::Pool(Languages languages, const sandbox::Config& config, std::size_t size)
    : languages_(std::move(languages)),
      toolchain_(cache_folder(), config.level),
      interference_(size),
      crowd_(memfd_create("crowd", MFD_CLOEXEC)) {
  if (!crowd_ || ftruncate(crowd_.get(), sandbox::crowd_file_size) != 0) {
    fail_system("create the workers");
  }
  for (std::size_t i = 0; i < size; ++i) workers_.emplace_back(config).config.crowd = crowd_.get();
}

Worker& Pool::take() {
  const std::thread::id me = std::this_thread::get_id();
  const auto distance = [&](const Worker& each) {
    return std::pair(each.is_leased, each.last_holder != me);
  };
  const auto nearest = [&] { return std::ranges::min_element(workers_, {}, distance); };
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&, turn = asked_++] { return turn == served_ && !nearest()->is_leased; });
  Worker& worker = *nearest();
  worker.is_leased = true;
  worker.last_holder = me;
  ++served_;
  changed_.notify_all();
  return worker;
}

void Pool::give_back(Worker& worker) {
  const std::lock_guard lock(mutex_);
  worker.is_leased = false;
  changed_.notify_all();
}

void Pool::for_each(std::size_t count, const Step& step, Observer* observer,
                    const std::stop_token& stop) {
  std::atomic<std::size_t> next = 0;
  std::size_t done = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto work = [&] {
    try {
      for (std::size_t index = 0; (index = next++) < count;) {
        throw_if_interrupted();
        Lease lease(*this, stop);
        step(lease, index);
        const std::lock_guard lock(mutex);
        if (observer != nullptr) observer->progressed(++done, count);
      }
    } catch (...) {
      next = count;
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::jthread> threads(std::min(count, size()));
  for (std::jthread& thread : threads) thread = std::jthread(work);
  threads.clear();
  if (failure) std::rethrow_exception(failure);
}

Lease::Lease(Pool& from, const std::stop_token& stop)
    : pool(from), worker(from.take()), permit(from.gate_) {
  on_stop_.emplace(stop, [this] { eventfd_write(worker.cancelled.get(), 1); });
}

Lease::~Lease() {
  on_stop_.reset();
  eventfd_t requests = 0;
  eventfd_read(worker.cancelled.get(), &requests);
  if (std::uncaught_exceptions() > exceptions_) worker.reset();
  pool.give_back(worker);
}

std::optional<std::string> Lease::attempt(const std::function<void()>& step) {
  try {
    step();
    return std::nullopt;
  } catch (const std::exception& error) {
    worker.reset();
    return one_line(error.what(), 1000);
  }
}

toolchain::Build Lease::build(const toolchain::BuildRequest& request) {
  toolchain::Build built = pool.toolchain().build(worker.builder, request);
  if (built.compiled) ++work.compiled;
  return built;
}

std::size_t available_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace judge::grading
