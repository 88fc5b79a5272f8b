#pragma once

#include <map>
#include <optional>
#include <string>

#include "model/program.hpp"
#include "model/result.hpp"

namespace judge::grading {

/// By the test's place in its problem.
using Runs = std::map<std::size_t, TestResult>;

/// Results from earlier calls, so that only new work is done. No judge error is ever kept.
/// Called from several threads. An exception from it ends the job.
class RunCache {
 public:
  virtual ~RunCache() = default;

  virtual std::optional<ProgramRecord> find_program(const std::string& key) = 0;
  virtual void keep_program(const ProgramRecord& program) = 0;

  /// By the test's key. Each has the name that its test had at the time.
  virtual std::map<std::string, TestResult> find_runs(const std::string& program_key) = 0;
  virtual void keep_run(const std::string& program_key, const std::string& test_key,
                        const TestResult& result) = 0;
};

}  // namespace judge::grading
