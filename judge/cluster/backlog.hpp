#pragma once

#include <set>
#include <vector>

#include "base/notices.hpp"
#include "cluster/queue.hpp"
#include "cluster/shipping.hpp"
#include "grading/submission.hpp"

namespace judge::cluster {

/// The coordinator's jobs: one for each distinct program that the cache cannot grade yet.
/// What is in no job, or a report leaves out, is left for the coordinator's own workers.
class Backlog {
 public:
  /// `terms` is a plan that still lacks its problems and languages.
  Backlog(grading::Pool& pool, const std::vector<grading::Submission>& submissions,
          grading::RunCache& cache, Plan terms, Notices& notices);

  std::size_t size() const { return jobs_.size(); }
  std::size_t open() const { return open_; }
  /// Those of the open jobs.
  Strings languages() const;

  /// Sends the open jobs with their files, and the plan.
  void send(Outbox& outbox) const;

  // A job that is unknown or closed already is ignored, so one delivered twice counts once.

  /// Keeps what is beyond doubt. Throws BadMessage, and keeps nothing, if it does not fit the job.
  /// A report without a build leaves the whole job to the coordinator.
  void accept(const std::string& job, const Report& report);
  void give_up(const std::string& job);

  /// What the workers did.
  Work work() const { return work_; }
  /// Whether the submission is that of a job given up.
  bool is_given_up(std::size_t submission) const {
    return given_up_.contains(&submissions_[originals_[submission]]);
  }

 private:
  struct Entry {
    const grading::Submission* submission;
    /// Its problem's place in the plan, and the keys of that problem's tests.
    std::size_t problem;
    const Strings* test_keys;
    ProgramRecord program;
    Seconds time_limit;
    grading::Runs known;
    bool is_open = true;
  };

  void add_problem(grading::Lease& lease, const grading::Prepared& problem);
  Entry* find_open(const std::string& job);
  void close(Entry& entry);

  const std::vector<grading::Submission>& submissions_;
  std::vector<std::size_t> originals_;
  grading::RunCache& cache_;
  Plan plan_;
  Cargo cargo_;
  std::vector<Entry> jobs_;
  std::size_t open_ = 0;
  std::set<const grading::Submission*> given_up_;
  Work work_;
};

}  // namespace judge::cluster
