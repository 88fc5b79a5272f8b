#pragma once

#include <atomic>
#include <functional>
#include <set>

#include "server/judging/judging.hpp"

namespace judge::server {

/// Judges a problem's submissions again on its mended folder, and changes nothing until told to.
/// Thread-safe.
class Rejudging {
 public:
  /// Reads the problem of that name afresh. Throws InputError or JudgeError.
  using Open = std::function<Served(const std::string& name)>;

  struct Change {
    Submission before;
    marking::Judgement after;
  };

  struct Preview {
    /// Tells this list of changes from any other, so that only what was seen is applied.
    int number = 0;
    std::size_t done = 0;
    std::size_t total = 0;
    bool is_same_problem = false;
    std::vector<Change> changes;
  };

  Rejudging(Contest& contest, Judges judges, Audience& audience, Open open)
      : contest_(contest),
        judges_(std::move(judges)),
        audience_(audience),
        open_(std::move(open)) {}

  /// It replaces an earlier one of the same problem. Throws what `Open` does.
  void begin(const std::string& problem);
  /// It takes in what has got a result since.
  std::optional<Preview> preview(const std::string& problem);
  /// Throws RuleError unless that preview is complete, and still lists all that would change.
  void apply(const std::string& problem, int number);
  void discard(const std::string& problem);

 private:
  struct Attempt {
    Served problem;
    /// Held while it takes in submissions and lists its changes.
    std::mutex listing;
    std::set<int> begun;
    /// The ids of the last complete list of changes, and its number.
    std::optional<std::vector<int>> listed;
    int number = 0;
    /// Under the rejudging's mutex.
    std::map<int, SubmissionResult> results;
    std::optional<Dispatcher> dispatcher;
  };

  std::shared_ptr<Attempt> attempt_of(const std::string& problem);
  void exchange(const std::string& problem, std::shared_ptr<Attempt> next);
  Preview preview_of(Attempt& attempt);

  Contest& contest_;
  Judges judges_;
  Audience& audience_;
  Open open_;
  std::atomic<int> lists_ = 0;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Attempt>> attempts_;
};

}  // namespace judge::server
