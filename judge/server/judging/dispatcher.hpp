#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>

#include "grading/scheduler.hpp"

namespace judge::server {

/// A program whose tests have taken longer lets all others go first.
constexpr Seconds turn_length{2};

/// Submits jobs that tell their end to an object which may go away before the scheduler does.
class Dispatcher {
 public:
  explicit Dispatcher(grading::Scheduler& scheduler) : scheduler_(scheduler) {}
  /// Cancels its jobs, and waits until none can call back.
  ~Dispatcher();

  using Done = std::function<void(const SubmissionResult&)>;
  /// `done` gets every failure as a judge error, and is not called after a cancel or Ctrl-C.
  void submit(const grading::Submission& submission, grading::JobOptions options, Done done,
              grading::JobEvents events = {});

 private:
  grading::Scheduler& scheduler_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::size_t, grading::Scheduler::Ticket> open_;
  std::size_t submitted_ = 0;
  bool is_closing_ = false;
};

SubmissionResult judge_error_of(const Problem& problem, const std::exception& error);

}  // namespace judge::server
