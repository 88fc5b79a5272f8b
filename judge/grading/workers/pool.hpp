#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <thread>

#include "checking/batch_process.hpp"
#include "grading/workers/interference.hpp"
#include "grading/workers/languages.hpp"
#include "model/result.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grading {

/// The sandboxes that one thread uses. A submission never shares one with the jury.
struct Worker {
  explicit Worker(sandbox::Config shared);
  void reset();

  /// Readable once the holder's job is cancelled.
  Descriptor cancelled;
  sandbox::Config config;
  toolchain::SandboxSlot builder{config};
  toolchain::SandboxSlot solver{config};
  /// For the further copies of a submission to a communication task.
  std::deque<toolchain::SandboxSlot> other_solvers;
  toolchain::SandboxSlot jury{config};
  checking::BatchProcess checker{config};
  checking::BatchProcess reference{config};
  /// Generators and input validators.
  checking::BatchProcesses input_programs{config};
  bool is_leased = false;
  std::thread::id last_holder;
};

/// Told of progress from the workers' threads, one call at a time.
class Observer {
 public:
  virtual ~Observer() = default;
  /// `done` of `total` steps are over.
  virtual void progressed(std::size_t /*done*/, std::size_t /*total*/) {}
};

class Lease;

/// This machine's workers, with the languages and the toolchain that they share. Thread-safe.
class Pool {
 public:
  Pool(Languages languages, const sandbox::Config& config, std::size_t size);

  std::size_t size() const { return workers_.size(); }
  const toolchain::LanguageTable& languages() const { return languages_.all; }
  const toolchain::LanguageTable& bundled_languages() const { return languages_.bundled; }
  std::string isolation() const { return std::string(to_string(workers_[0].config.level)); }
  toolchain::Toolchain& toolchain() { return toolchain_; }
  Interference& interference() { return interference_; }

  using Step = std::function<void(Lease&, std::size_t index)>;
  /// Calls `step` in parallel for each index below `count`, handed out in order. The first
  /// exception stops the rest, and is thrown. `stop` is that of each lease.
  void for_each(std::size_t count, const Step& step, Observer* observer = nullptr,
                const std::stop_token& stop = {});

 private:
  friend class Lease;

  /// First come, first served. A thread gets its last worker back if it can, shelf and all.
  Worker& take();
  void give_back(Worker& worker);

  Languages languages_;
  toolchain::Toolchain toolchain_;
  Interference interference_;
  Descriptor crowd_;
  Gate gate_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Worker> workers_;
  std::size_t asked_ = 0;
  std::size_t served_ = 0;
};

/// A worker, held for one piece of work. The cause of a failure may lie in any of its sandboxes, so
/// an exception that ends the lease resets them. A thread holds one lease at a time.
class Lease {
 public:
  /// Waits for a free worker. Once `stop` is requested, its runs end and throw Interrupted.
  explicit Lease(Pool& from, const std::stop_token& stop = {});
  ~Lease();

  /// For work that goes on after a step has failed: gives the error's one line, or nothing.
  std::optional<std::string> attempt(const std::function<void()>& step);

  /// Builds a submission, and counts it unless it was cached.
  toolchain::Build build(const toolchain::BuildRequest& request);

  Pool& pool;
  Worker& worker;
  RunPermit permit;
  /// The submissions compiled and run under it.
  Work work;

 private:
  int exceptions_ = std::uncaught_exceptions();
  std::optional<std::stop_callback<std::function<void()>>> on_stop_;
};

/// The cores that this process may use.
std::size_t available_cores();

}  // namespace judge::grading
