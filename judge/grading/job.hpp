#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "grading/submission.hpp"
#include "model/score.hpp"

namespace judge {

/// One submission's tests while they are handed out to workers. Not thread-safe.
class Job {
 public:
  Job(const Problem& problem, Marking marking, Candidate candidate);

  Candidate& candidate() { return candidate_; }

  /// Takes a result from the records.
  void recall(std::size_t index, TestResult result);

  /// Whether `claim` would give a test.
  bool has_tests_left();
  /// The next test that must be run.
  std::optional<std::size_t> claim();
  void settle(std::size_t index, TestResult result);

  /// Whether nothing is left to run, and nothing is running.
  bool is_complete() { return !has_tests_left() && running_ == 0; }
  /// The tests that are over, or need no run.
  std::size_t tests_done() const;

  /// The verdict, score and notes of a complete job.
  SubmissionResult conclude(const CustomGrader& custom = {});

 private:
  bool is_needed(std::size_t index) const;

  const Problem& problem_;
  Marking marking_;
  Candidate candidate_;
  std::vector<TestResult> tests_;
  std::size_t next_ = 0;
  std::size_t running_ = 0;
  std::optional<std::size_t> first_failure_;
};

}  // namespace judge
