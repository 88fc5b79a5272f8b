#pragma once

#include "grading/run_cache.hpp"
#include "storage/database.hpp"

namespace judge::storage {

/// The run cache on disk: builds, runs and explanations, each under the digest of all that decided
/// it. Losing any of it costs time, and no grade. docs/stores.md has its tables.
class ResultsStore : public grading::RunCache {
 public:
  static constexpr int version = 3;

  explicit ResultsStore(const fs::path& file);
  void commit() { database_.commit(); }

  std::optional<ProgramRecord> find_program(const std::string& key) override;
  void keep_program(const ProgramRecord& program) override;
  std::map<std::string, TestResult> find_runs(const std::string& program_key) override;
  void keep_run(const std::string& program_key, const std::string& test_key,
                const TestResult& result) override;

  std::optional<Explanation> find_explanation(const std::string& key);
  void keep_explanation(const std::string& key, const Explanation& explanation);

 private:
  Database database_;
};

}  // namespace judge::storage
