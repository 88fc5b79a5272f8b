// A worker builds a submission and then runs its tests, so the program is copied into one sandbox
// and compiling overlaps with running. When nothing is left to build, it helps with the tests of
// the others.

#include "grading/grader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <span>

#include "grading/judge_test.hpp"
#include "grading/jury.hpp"
#include "grading/named_files.hpp"

namespace judge {
namespace {

struct Job {
  const Submission* submission;
  BuiltSubmission built;
  /// Tests handed out, and tests with a result.
  std::size_t claimed = 0;
  std::size_t settled = 0;
  std::optional<std::size_t> first_failure;

  const Problem& problem() const { return *submission->problem; }
  bool has_tests_left() const { return built.executable && claimed < problem().tests.size(); }
};

bool failed(const TestResult& test) {
  return test.verdict != Verdict::ac && test.verdict != Verdict::skipped;
}

/// Keeps the evidence that reports show, and adds the notes that the tests call for.
void tidy(const Problem& problem, SubmissionResult& result) {
  Strings repeated;
  bool is_first = true;
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    TestResult& test = result.tests[i];
    if (!test.repeated.empty()) repeated.push_back(test.name);
    if (!failed(test)) continue;
    if (!std::exchange(is_first, false) && !problem.tests[i].is_public) test.evidence.reset();
  }
  // A program that has written to the right place once knows where that is.
  const auto says_nothing_else = [](const TestResult& test) {
    return test.misplaced_output || test.verdict == Verdict::skipped;
  };
  if (!is_first && std::ranges::all_of(result.tests, says_nothing_else)) {
    result.notes.push_back(advice_on(problem.io));
  }
  if (repeated.empty()) return;
  result.notes.push_back("repeated alone for a fair time: " + join(repeated, ", "));
}

class Grading {
 public:
  Grading(Engine& engine, const std::vector<Submission>& submissions, Marking marking,
          Observer& observer)
      : engine_(engine), marking_(marking), observer_(observer) {
    for (const Submission& submission : submissions) {
      jobs_.push_back({&submission});
      total_ += 1 + submission.problem->tests.size();
    }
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
    std::vector<SubmissionResult> results;
    for (Job& job : jobs_) results.push_back(std::move(job.built.result));
    return results;
  }

 private:
  void work(Worker& worker) {
    while (Job* job = claim_build()) {
      build(worker, *job);
      run_tests(worker, *job);
    }
    if (!jobs_.empty()) prepare_jury(worker, jobs_.back().problem());
    while (Job* job = await_tests()) run_tests(worker, *job);
  }

  Job* claim_build() {
    const std::lock_guard lock(mutex_);
    return abandoned_ || builds_claimed_ == jobs_.size() ? nullptr : &jobs_[builds_claimed_++];
  }

  void build(Worker& worker, Job& job) {
    throw_if_interrupted();
    const Gate::Pass pass(engine_.pool().gate());
    BuiltSubmission built = build_submission(engine_, worker, *job.submission);
    const std::size_t tests = job.problem().tests.size();
    if (built.executable) built.result.tests.resize(tests);

    const std::lock_guard lock(mutex_);
    job.built = std::move(built);
    ++builds_done_;
    if (!job.built.executable) finish(job);
    observer_.progressed(done_ += job.built.executable ? 1 : 1 + tests, total_);
    changed_.notify_all();
  }

  void prepare_jury(Worker& worker, const Problem& problem) {
    const Gate::Pass pass(engine_.pool().gate());
    try {
      Jury(engine_, worker, problem).prepare();
    } catch (const std::exception&) {
      worker.reset();  // The first test that needs the checker reports it.
    }
  }

  Job* await_tests() {
    std::unique_lock lock(mutex_);
    for (; !abandoned_; changed_.wait(lock)) {
      const auto job = std::ranges::find_if(jobs_, &Job::has_tests_left);
      if (job != jobs_.end()) return &*job;
      if (builds_done_ == jobs_.size()) break;
    }
    return nullptr;
  }

  void run_tests(Worker& worker, Job& job) {
    std::unique_lock lock(mutex_);
    while (!abandoned_ && job.has_tests_left()) {
      const std::size_t index = job.claimed++;
      TestResult result{job.problem().tests[index].name};
      if (is_needed(job, index)) {
        lock.unlock();
        result = run_test(worker, job, job.problem().tests[index]);
        lock.lock();
      }
      if (failed(result)) job.first_failure = std::min(index, job.first_failure.value_or(index));
      job.built.result.tests[index] = std::move(result);
      if (++job.settled == job.problem().tests.size()) finish(job);
      observer_.progressed(++done_, total_);
    }
  }

  /// Only saves work: folding skips the same tests, whether or not they were run.
  bool is_needed(const Job& job, std::size_t index) const {
    if (!job.first_failure) return true;
    if (marking_ == Marking::all_or_nothing) return index < *job.first_failure;
    const std::span<const TestResult> results = job.built.result.tests;
    return std::ranges::none_of(prerequisites(job.problem(), index), [&](const TestGroup* group) {
      return std::ranges::any_of(results.subspan(group->begin, group->end - group->begin), failed);
    });
  }

  TestResult run_test(Worker& worker, const Job& job, const TestCase& test) {
    try {
      Gate::Pass pass(engine_.pool().gate());
      const Bench bench{engine_, worker, pass, job.problem(), *job.built.executable};
      return judge_test(bench, test, load_test(test)).result;
    } catch (const std::exception& error) {
      worker.reset();
      return {.name = test.name,
              .verdict = Verdict::je,
              .message = one_line(error.what(), 1000),
              .is_jury_at_fault = dynamic_cast<const JuryError*>(&error) != nullptr};
    }
  }

  void finish(Job& job) {
    SubmissionResult& result = job.built.result;
    if (job.built.executable) fold_results(job.problem(), marking_, result);
    tidy(job.problem(), result);
    observer_.finished(&job - jobs_.data(), result);
  }

  Engine& engine_;
  Marking marking_;
  Observer& observer_;
  std::vector<Job> jobs_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t builds_claimed_ = 0;
  std::size_t builds_done_ = 0;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  bool abandoned_ = false;
};

}  // namespace

std::vector<SubmissionResult> grade(Engine& engine, const std::vector<Submission>& submissions,
                                    Marking marking, Observer& observer) {
  return Grading(engine, submissions, marking, observer).run();
}

}  // namespace judge
