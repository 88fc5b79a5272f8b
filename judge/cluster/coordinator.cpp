#include "cluster/coordinator.hpp"

#include <fmt/core.h>

#include <thread>

#include "base/interrupt.hpp"
#include "cluster/backlog.hpp"
#include "cluster/demands.hpp"

namespace judge::cluster {
namespace {

using Clock = std::chrono::steady_clock;

/// One sending of the open jobs. It ends when none is open, or with a QueueError.
class Round {
 public:
  Round(Redis& redis, Backlog& backlog, const QueueSettings& settings, Notices& notices)
      : backlog_(backlog),
        notices_(notices),
        commit_(settings.commit),
        beat_(settings.lease / beats_per_lease),
        outbox_(redis, settings.origin, backlog.languages(), settings.lease) {}

  ~Round() {
    try {
      outbox_.withdraw();
    } catch (const std::exception&) {
      return;  // The next round removes the keys, or else they expire.
    }
  }

  void run(grading::Observer& observer) {
    backlog_.send(outbox_);
    started_ = Clock::now();
    for (Clock::time_point tended = started_; backlog_.open() > 0;) {
      throw_if_interrupted();
      const std::vector<Envelope> envelopes = outbox_.collect();
      for (const Envelope& envelope : envelopes) read(envelope);
      observer.progressed(backlog_.size() - backlog_.open(), backlog_.size());
      if (Clock::now() - tended < std::min(beat_, Seconds(1))) continue;
      tended = Clock::now();
      commit_();
      outbox_.flush();
      for (const std::string& job : outbox_.take_exhausted()) backlog_.give_up(job);
      if (envelopes.empty()) say_who_is_missing();
    }
  }

 private:
  void read(const Envelope& envelope) {
    try {
      const Report report = decode_report(envelope.body);
      for (const std::string& remark : report.remarks) {
        notices_.once(fmt::format("worker {} {}", report.worker, one_line(remark, 500)));
      }
      for (const std::string& language : report.languages) heard_[language] = Clock::now();
      backlog_.accept(envelope.job, report);
    } catch (const BadMessage& error) {
      notices_.once(fmt::format("ignored a worker's message that {}", error.what()));
      backlog_.accept(envelope.job, {});
    }
  }

  void say_who_is_missing() {
    Strings unserved;
    for (const std::string& language : backlog_.languages()) {
      const auto heard = heard_.find(language);
      const bool is_served = heard == heard_.end()
                                 ? Clock::now() - started_ < std::min(3 * beat_, Seconds(3))
                                 : Clock::now() - heard->second < 3 * beat_;
      if (!is_served) unserved.push_back(language);
    }
    if (unserved.empty()) return;
    notices_.remind(fmt::format(
        "no worker is alive that takes {}; start 'judge worker', or resume without --queue",
        join(unserved, ", ")));
  }

  Backlog& backlog_;
  Notices& notices_;
  const std::function<void()>& commit_;
  Seconds beat_;
  Outbox outbox_;
  Clock::time_point started_;
  /// When a worker last offered each language.
  std::map<std::string, Clock::time_point> heard_;
};

void drain(Redis& redis, Backlog& backlog, const QueueSettings& settings,
           grading::Observer& observer, Notices& notices) {
  while (backlog.open() > 0) {
    try {
      Round(redis, backlog, settings, notices).run(observer);
    } catch (const QueueFull& error) {
      settings.commit();
      throw JudgeError(
          "{}; raise its maxmemory above the size of the tests and sources, "
          "or resume without --queue",
          error.what());
    } catch (const QueueError& error) {
      settings.commit();
      notices.remind(fmt::format("{}; the open jobs will be sent again", error.what()));
      std::this_thread::sleep_for(std::chrono::milliseconds(500));
      throw_if_interrupted();
    }
  }
}

void require_redis_7(Redis& redis) {
  try {
    // Older servers lack this command's last word.
    redis.call({"PEXPIRE", "judge:probe", "1", "NX"});
  } catch (const QueueError& error) {
    throw JudgeError("{}; --queue needs a running Redis 7 or later", error.what());
  }
}

SubmissionResult given_up(grading::Pool& pool, const grading::Submission& submission) {
  grading::Lease lease(pool);
  grading::Candidate candidate = grading::identify(lease, submission);
  candidate.fail(fmt::format(
      "gave up after {} tries: each worker that took this submission died or fell silent",
      max_tries));
  return std::move(candidate.result);
}

}  // namespace

std::vector<SubmissionResult> grade_on_queue(grading::Scheduler& scheduler,
                                             const std::vector<grading::Submission>& submissions,
                                             Credit credit, grading::Observer& observer,
                                             grading::RunCache& cache,
                                             const QueueSettings& settings, Notices& notices) {
  Redis redis(settings.address);
  require_redis_7(redis);
  Backlog backlog(scheduler.pool(), submissions, cache,
                  {.credit = credit,
                   .isolation = scheduler.pool().isolation(),
                   .release = release_digest(),
                   .calibration = calibrate(),
                   .speed_tolerance = settings.speed_tolerance,
                   .lease = settings.lease},
                  notices);
  drain(redis, backlog, settings, observer, notices);

  // What killed three workers must not get its turn at the coordinator.
  std::vector<grading::Submission> harmless;
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (!backlog.is_given_up(i)) harmless.push_back(submissions[i]);
  }
  std::vector<SubmissionResult> graded =
      grading::grade(scheduler, harmless, credit, observer, &cache);
  std::vector<SubmissionResult> results;
  results.reserve(submissions.size());
  for (std::size_t i = 0, next = 0; i < submissions.size(); ++i) {
    results.push_back(backlog.is_given_up(i) ? given_up(scheduler.pool(), submissions[i])
                                             : std::move(graded[next++]));
  }
  if (!results.empty()) results[0].work += backlog.work();
  return results;
}

}  // namespace judge::cluster
