#pragma once

#include <memory>
#include <mutex>

#include "grading/records.hpp"
#include "model/gradebook.hpp"

namespace judge {

/// The SQLite file that holds a class's results, with all that each was judged with.
/// docs/grading.md has its tables. Work is committed twice a second, so that a call that is
/// killed loses little. Every method throws JudgeError if the disk fails.
class Store : public Records {
 public:
  static constexpr int version = 1;

  /// Opens or creates the file. Throws InputError if it is something else, or from a newer judge.
  explicit Store(const fs::path& file);
  ~Store() override;

  std::optional<ProgramRecord> find_program(const std::string& key) override;
  void keep_program(const ProgramRecord& program) override;
  std::map<std::string, TestResult> find_runs(const std::string& program_key) override;
  void keep_run(const std::string& program_key, const TestIdentity& test,
                const TestResult& result) override;

  std::optional<Explanation> find_explanation(const std::string& key);
  void keep_explanation(const std::string& key, const Explanation& explanation);

  /// The scores that differ from those last published.
  std::vector<ScoreChange> changes_in(const Gradebook& book);
  /// Call it once the reports are written, so that a call that dies first lists the changes again.
  void publish(const Gradebook& book);
  void commit();

 private:
  struct Tables;

  /// Runs `action` under the lock, in the open transaction, with SQLite's errors translated.
  template <class Action>
  auto guarded(Action action);

  fs::path file_;
  std::mutex mutex_;
  std::unique_ptr<Tables> tables_;
};

}  // namespace judge
