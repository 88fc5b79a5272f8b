#pragma once

#include <map>
#include <set>
#include <vector>

#include "cluster/notices.hpp"
#include "cluster/queue.hpp"
#include "cluster/shipping.hpp"
#include "grading/submission.hpp"

namespace judge {

/// The coordinator's jobs: one for each distinct program that the records cannot grade yet.
/// What is in no job, or a report leaves out, is left for the coordinator's own engine.
class Backlog {
 public:
  /// `terms` is a plan that still lacks its problems and languages.
  Backlog(Engine& engine, const std::vector<Submission>& submissions, Records& records, Plan terms,
          Notices& notices);

  std::size_t size() const { return jobs_.size(); }
  std::size_t open() const { return open_; }
  /// Those of the open jobs.
  Strings languages() const;

  /// Sends the open jobs with their files, and the plan.
  void send(Outbox& outbox) const;

  // A job that is unknown or closed already is ignored, so one delivered twice counts once.

  /// Keeps what is beyond doubt. Throws BadMessage, and keeps nothing, if it does not fit the job.
  void accept(const std::string& job, const Report& report);
  void leave_to_coordinator(const std::string& job);
  void give_up(const std::string& job);

  /// Whether the submission is that of a job given up.
  bool is_given_up(std::size_t submission) const { return given_up_.contains(submission); }

 private:
  struct Entry {
    const Submission* submission;
    /// The places of all submissions with this program.
    std::vector<std::size_t> copies;
    ProgramRecord program;
    Seconds time_limit;
    Runs known;
    bool is_open = true;
  };
  struct Shipment {
    std::size_t index;
    std::vector<TestIdentity> identities;
  };

  void add_problem(const Problem& problem, const std::vector<Submission>& submissions);
  std::vector<Entry> find_work(const Problem& problem, const std::vector<TestIdentity>& identities,
                               const std::vector<Submission>& submissions);
  Entry* find_open(const std::string& job);
  void close(Entry& entry);

  Engine& engine_;
  Records& records_;
  Plan plan_;
  Cargo cargo_;
  std::map<const Problem*, Shipment> shipments_;
  std::vector<Entry> jobs_;
  std::map<std::string, std::size_t> open_by_language_;
  std::size_t open_ = 0;
  std::set<std::size_t> given_up_;
};

}  // namespace judge
