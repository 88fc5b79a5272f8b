// A worker builds a submission and then runs its tests, so the program is copied into one sandbox
// and compiling overlaps with running. When nothing is left to build, it helps with the tests of
// the others.

#include "grading/grader.hpp"

#include <condition_variable>
#include <list>

#include "grading/custom_grader.hpp"
#include "grading/job.hpp"
#include "grading/judge_test.hpp"
#include "grading/jury.hpp"
#include "grading/test_cache.hpp"

namespace judge {
namespace {

class Grading {
 public:
  Grading(Engine& engine, const std::vector<Submission>& submissions, Marking marking,
          Observer& observer, Records* records)
      : engine_(engine),
        submissions_(submissions),
        marking_(marking),
        observer_(observer),
        records_(records),
        preludes_(plan_preludes(engine, submissions)),
        results_(submissions.size()) {
    for (const Submission& submission : submissions) total_ += steps_of(submission);
  }

  std::vector<SubmissionResult> run() {
    engine_.pool().on_each_worker([&](Worker& worker) {
      try {
        work(worker);
      } catch (...) {
        const std::lock_guard lock(mutex_);
        abandoned_ = true;
        changed_.notify_all();
        throw;
      }
    });
    if (!awaiting_grader_.empty()) run_graders();
    for (const auto& [twin, original] : twins_) {
      results_[twin] = results_[original];
      results_[twin].source = submissions_[twin].source.name;
    }
    return std::move(results_);
  }

 private:
  struct Task {
    std::size_t index;
    Job job;
    const std::vector<TestIdentity>* identities = nullptr;
    std::size_t steps_counted = 0;
  };
  using TaskPointer = std::shared_ptr<Task>;

  static std::size_t steps_of(const Submission& each) { return 1 + each.problem->tests.size(); }

  void work(Worker& worker) {
    while (const std::optional<std::size_t> index = claim_submission()) {
      const TaskPointer task = prepare(worker, *index);
      publish(*index, task);
      if (task) run_tests(worker, task);
    }
    if (!submissions_.empty() && records_ == nullptr) {
      const Gate::Pass pass(engine_.pool().gate());
      prepare_jury(worker, *submissions_.back().problem);
    }
    while (const TaskPointer task = await_tests()) run_tests(worker, task);
  }

  std::optional<std::size_t> claim_submission() {
    throw_if_interrupted();
    const std::lock_guard lock(mutex_);
    if (abandoned_ || claimed_ == submissions_.size()) return std::nullopt;
    return claimed_++;
  }

  /// Builds the submission if any test needs it. Gives no task for a copy of another.
  TaskPointer prepare(Worker& worker, std::size_t index) {
    const Gate::Pass pass(engine_.pool().gate());
    const Submission& submission = submissions_[index];
    auto task = std::make_shared<Task>(
        Task{index, Job(*submission.problem, marking_, identify(engine_, worker, submission))});
    Candidate& candidate = task->job.candidate();
    if (candidate.is_final) return task;
    if (is_twin(index, candidate.program.key)) return nullptr;
    if (records_ != nullptr) recall(worker, *task);
    if (!task->job.has_tests_left()) return task;

    if (is_second_build(submission.problem)) prepare_jury(worker, *submission.problem);
    build(engine_, worker, submission, candidate, preludes_[index]);
    if (records_ != nullptr && (candidate.executable || !candidate.program.failure.empty())) {
      records_->keep_program(candidate.program);
    }
    return task;
  }

  bool is_twin(std::size_t index, const std::string& key) {
    const std::lock_guard lock(mutex_);
    const auto [first, is_new] = originals_.try_emplace({submissions_[index].problem, key}, index);
    if (!is_new) twins_.emplace_back(index, first->second);
    return !is_new;
  }

  bool is_second_build(const Problem* problem) {
    const std::lock_guard lock(mutex_);
    return ++builds_[problem] == 2;
  }

  void recall(Worker& worker, Task& task) {
    const Problem& problem = *submissions_[task.index].problem;
    Candidate& candidate = task.job.candidate();
    try {
      task.identities = &identities_.get(problem.root / problem.name, [&] {
        return records_->identify(engine_, worker, problem);
      });
    } catch (const std::exception& error) {
      return candidate.fail(error);
    }
    const std::optional<ProgramRecord> program = records_->find_program(candidate.program.key);
    if (!program) return;
    candidate.apply(*program);
    const std::map<std::string, TestResult> runs = records_->find_runs(program->key);
    for (std::size_t i = 0; i < problem.tests.size(); ++i) {
      const auto run = runs.find((*task.identities)[i].key);
      if (run != runs.end()) task.job.recall(i, run->second);
    }
  }

  void publish(std::size_t index, const TaskPointer& task) {
    const std::lock_guard lock(mutex_);
    ++published_;
    if (task) {
      open_.push_back(task);
      account_for(task);
    } else {
      observer_.progressed(done_ += steps_of(submissions_[index]), total_);
    }
    changed_.notify_all();
  }

  /// Builds the checker while the others still compile, or they would all wait for it at once.
  void prepare_jury(Worker& worker, const Problem& problem) {
    try {
      Jury(engine_, worker, problem).prepare();
    } catch (const std::exception&) {
      worker.reset();  // The first test that needs the checker reports it.
    }
  }

  TaskPointer await_tests() {
    std::unique_lock lock(mutex_);
    for (; !abandoned_; changed_.wait(lock)) {
      for (const TaskPointer& task : open_) {
        if (task->job.has_tests_left()) return task;
      }
      if (published_ == submissions_.size()) break;
    }
    return nullptr;
  }

  void run_tests(Worker& worker, const TaskPointer& task) {
    std::unique_lock lock(mutex_);
    while (const std::optional<std::size_t> test = abandoned_ ? std::nullopt : task->job.claim()) {
      lock.unlock();
      TestResult result = run_test(worker, *task, *test);
      if (records_ != nullptr && result.verdict != Verdict::je) {
        records_->keep_run(task->job.candidate().program.key, (*task->identities)[*test], result);
      }
      lock.lock();
      task->job.settle(*test, std::move(result));
      account_for(task);
    }
  }

  TestResult run_test(Worker& worker, Task& task, std::size_t index) {
    const Problem& problem = *submissions_[task.index].problem;
    const TestCase& test = problem.tests[index];
    try {
      Gate::Pass pass(engine_.pool().gate());
      const Bench bench{engine_, worker, pass, problem, *task.job.candidate().executable};
      return judge_test(bench, test, tests_.get(test)).result;
    } catch (const std::exception& error) {
      worker.reset();
      return {.name = test.name,
              .verdict = Verdict::je,
              .message = one_line(error.what(), 1000),
              .is_jury_at_fault = dynamic_cast<const JuryError*>(&error) != nullptr};
    }
  }

  /// A package's own grader is a program, so it cannot run under the lock.
  void run_graders() {
    engine_.pool().for_each(
        awaiting_grader_.size(), [&](Worker& worker, Gate::Pass&, std::size_t i) {
          Task& task = *awaiting_grader_[i];
          const Problem& problem = *submissions_[task.index].problem;
          results_[task.index] = task.job.conclude(custom_grader(engine_, worker, problem));
        });
  }

  /// Reports the task's progress, and concludes it if it is complete. Call it under the lock.
  void account_for(const TaskPointer& task) {
    const bool complete = task->job.is_complete();
    const std::size_t steps = 1 + task->job.tests_done();
    observer_.progressed(done_ += steps - std::exchange(task->steps_counted, steps), total_);
    if (!complete) return;
    if (submissions_[task->index].problem->grader) {
      awaiting_grader_.push_back(task);
    } else {
      results_[task->index] = task->job.conclude();
    }
    open_.remove(task);
  }

  Engine& engine_;
  const std::vector<Submission>& submissions_;
  Marking marking_;
  Observer& observer_;
  Records* records_;
  std::vector<Prelude> preludes_;
  TestCache tests_;
  Once<std::vector<TestIdentity>> identities_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<SubmissionResult> results_;
  std::list<TaskPointer> open_;
  std::vector<TaskPointer> awaiting_grader_;
  std::map<std::pair<const Problem*, std::string>, std::size_t> originals_;
  std::vector<std::pair<std::size_t, std::size_t>> twins_;
  std::map<const Problem*, std::size_t> builds_;
  std::size_t claimed_ = 0;
  std::size_t published_ = 0;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  bool abandoned_ = false;
};

}  // namespace

std::vector<SubmissionResult> grade(Engine& engine, const std::vector<Submission>& submissions,
                                    Marking marking, Observer& observer, Records* records) {
  return Grading(engine, submissions, marking, observer, records).run();
}

}  // namespace judge
