#include "cluster/judge_order.hpp"

#include "grading/grader.hpp"

namespace judge {
namespace {

/// Records that write into a report. A test's key is its place, as real keys differ by machine.
class ReportRecords : public Records {
 public:
  ReportRecords(const Runs& known, Report& report) : known_(known), report_(report) {}

  std::vector<TestIdentity> identify(Engine& /*engine*/, Worker& /*worker*/,
                                     const Problem& problem) override {
    std::vector<TestIdentity> identities(problem.tests.size());
    for (std::size_t i = 0; i < identities.size(); ++i) identities[i].key = std::to_string(i);
    return identities;
  }

  std::optional<ProgramRecord> find_program(const std::string& key) override {
    return known_.empty() ? std::nullopt : std::optional(ProgramRecord{key});
  }

  void keep_program(const ProgramRecord& program) override {
    const std::lock_guard lock(mutex_);
    report_.built = Built{.failure = program.failure, .messages = program.messages};
  }

  std::map<std::string, TestResult> find_runs(const std::string& /*program_key*/) override {
    std::map<std::string, TestResult> runs;
    for (const auto& [index, run] : known_) runs[std::to_string(index)] = run;
    return runs;
  }

  void keep_run(const std::string& /*program_key*/, const TestIdentity& test,
                const TestResult& result) override {
    const std::lock_guard lock(mutex_);
    report_.runs[std::stoul(test.key)] = result;
  }

 private:
  const Runs& known_;
  Report& report_;
  std::mutex mutex_;
};

}  // namespace

void judge_order(Engine& engine, const Submission& submission, Marking marking, const Runs& known,
                 Report& report) {
  const Work before = engine.work();
  const auto start = std::chrono::steady_clock::now();
  ReportRecords records(known, report);
  Observer unobserved;
  const SubmissionResult result = grade(engine, {submission}, marking, unobserved, &records).at(0);
  report.work = {engine.work().compiled - before.compiled, engine.work().ran - before.ran};

  if (result.verdict == Verdict::je) {
    report.remarks.push_back("left a job to the coordinator: " + result.message);
  }
  if (!report.built) return;
  report.built->language = result.language;
  report.built->compiler = result.compiler;
  // A compiler that ran out of time here may finish on the coordinator.
  const Seconds took = std::chrono::steady_clock::now() - start;
  if (result.verdict == Verdict::ce && took > submission.problem->compile_limits.time / 2) {
    report.built.reset();
  }
}

}  // namespace judge
