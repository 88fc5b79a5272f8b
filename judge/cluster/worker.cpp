#include "cluster/worker.hpp"

#include <fmt/core.h>

#include <csignal>
#include <future>
#include <thread>

#include "base/digest.hpp"
#include "base/installation.hpp"
#include "base/interrupt.hpp"
#include "cluster/demands.hpp"
#include "cluster/queue.hpp"
#include "cluster/shipping.hpp"

namespace judge::cluster {
namespace {

constexpr auto idle_pause = std::chrono::milliseconds(100);

bool has_sigterm() {
  sigset_t pending;
  sigpending(&pending);
  return sigismember(&pending, SIGTERM) == 1;
}

/// Where a worker keeps what it was sent. No run can read it.
fs::path shipped_folder() { return cache_folder() / "shipped"; }

/// The cached file with that digest, which is fetched if it is missing or damaged. Throws
/// JudgeError if what arrives has another digest.
fs::path obtain_file(Inbox& inbox, const std::string& digest) {
  fs::path file = shipped_folder() / digest;
  if (fs::exists(file) && Digest().add(load_bytes(file, max_test_file_size)).hex() == digest) {
    return file;
  }
  const Blob bytes = Blob::writable();
  inbox.read_file(digest, [&](std::string_view piece) { bytes.append(piece); });
  if (Digest().add(bytes).hex() != digest) {
    throw JudgeError("the file {:.12} is missing or damaged in Redis", digest);
  }
  const TemporaryFolder draft(shipped_folder());
  write_file(draft.path() / digest, bytes);
  fs::rename(draft.path() / digest, file);
  return file;
}

/// A worker's part in one grading. Every method throws QueueError.
class WorkerSession {
 public:
  /// Fetches the problems, unless it must decline. `card` has the worker's name and calibration.
  WorkerSession(grading::Scheduler& scheduler, Inbox inbox, std::string_view plan, Report card,
                Notices& notices)
      : scheduler_(scheduler),
        inbox_(std::move(inbox)),
        card_(std::move(card)),
        notices_(notices),
        folder_(shipped_folder()) {
    try {
      admit(plan);
    } catch (const QueueError&) {
      throw;
    } catch (const BadMessage& error) {
      card_.remarks = {fmt::format("declines the grading: its plan {}", error.what())};
    } catch (const std::exception& error) {
      card_.remarks = {fmt::format("declines the grading: {}", error.what())};
    }
    for (const std::string& remark : card_.remarks) notices_.remind(card_.worker + " " + remark);
  }

  /// Tells the coordinator, now and then, what this worker takes and why not the rest.
  void show_life() {
    if (shown_at_ && Clock::now() - *shown_at_ < beat()) return;
    inbox_.show_life(encode(card_));
    shown_at_ = Clock::now();
  }

  /// Judges one job, if any waits. `meanwhile` is called now and then while that lasts.
  bool serve_one(const std::function<void()>& meanwhile) {
    for (std::size_t tried = 0; tried < card_.languages.size(); ++tried) {
      const std::string& language = card_.languages[turn_++ % card_.languages.size()];
      std::optional<Envelope> job = inbox_.reclaim(language, plan_.lease);
      if (!job) job = inbox_.take(language);
      if (!job) continue;
      serve(language, *job, meanwhile);
      return true;
    }
    return false;
  }

 private:
  using Clock = std::chrono::steady_clock;

  void admit(std::string_view plan) {
    plan_ = decode_plan(plan);
    grading::Lease lease(scheduler_.pool());
    if (const std::string objection = objection_to_plan(lease, card_.calibration, plan_);
        !objection.empty()) {
      throw JudgeError(objection);
    }
    for (const ShippedProblem& shipped : plan_.problems) {
      problems_.push_back(
          unpack(lease, shipped, folder_.path() / std::to_string(problems_.size()),
                 [&](const std::string& digest) { return obtain_file(inbox_, digest); }));
    }
    for (const auto& [language, demand] : plan_.languages) {
      const std::string objection = objection_to_language(lease, language, demand);
      if (objection.empty()) {
        card_.languages.push_back(language);
      } else {
        card_.remarks.push_back(fmt::format("declines {}: {}", language, objection));
      }
    }
  }

  void serve(const std::string& language, const Envelope& job,
             const std::function<void()>& meanwhile) {
    const Report blank{card_.worker, card_.calibration, card_.languages};
    Report report = blank;
    try {
      const JobRequest request = decode_request(job.body);
      if (request.problem >= problems_.size()) throw BadMessage("names an unknown problem");
      grading::Submission submission{problems_[request.problem], request.source};
      for (SourceFile& file : submission.source.files) {
        file.bytes = read_file(obtain_file(inbox_, file.bytes));
      }
      judge(submission, request.known, report, [&] {
        inbox_.hold(language, job);
        meanwhile();
      });
    } catch (const QueueError&) {
      throw;
    } catch (const BadMessage& error) {
      report.remarks = {fmt::format("left a job to the coordinator: it {}", error.what())};
    } catch (const std::exception& error) {
      report = blank;
      report.remarks = {fmt::format("left a job to the coordinator: {}", error.what())};
    }
    for (const std::string& remark : report.remarks) notices_.remind(card_.worker + " " + remark);
    inbox_.finish(language, job, encode(report));
  }

  /// Adds the build and the runs to `report`. What a judge error spoilt is left out.
  void judge(const grading::Submission& submission, const grading::Runs& known, Report& report,
             const std::function<void()>& meanwhile) {
    const Clock::time_point start = Clock::now();
    const auto built = [&](const ProgramRecord& program) {
      // A compiler that ran out of time here may finish on the coordinator.
      const bool was_slow =
          Clock::now() - start > submission.problem->rules.compile_limits.time / 2;
      if (was_slow && !program.failure.empty()) return;
      report.built = program;
    };
    const auto tested = [&](std::size_t index, const TestResult& run) {
      if (run.verdict != Verdict::je) report.runs[index] = run;
    };
    const grading::Outcome outcome =
        scheduler_
            .submit(submission, {.credit = plan_.credit, .known = known, .shows_overrun = true},
                    {built, tested})
            .outcome;
    while (outcome.wait_for(std::min(beat(), Seconds(1))) == std::future_status::timeout) {
      try {
        meanwhile();
      } catch (const QueueError&) {
        continue;  // Redis may be back before the job is over.
      } catch (...) {
        outcome.wait();
        throw;
      }
    }
    const SubmissionResult& result = outcome.get();
    report.work = result.work;
    if (result.verdict == Verdict::je) {
      report.remarks.push_back("left a job to the coordinator: " + result.message);
    }
  }

  Seconds beat() const { return plan_.lease / beats_per_lease; }

  grading::Scheduler& scheduler_;
  Inbox inbox_;
  Report card_;
  Notices& notices_;
  Plan plan_{.lease = Seconds(30)};
  TemporaryFolder folder_;
  std::vector<grading::Prepared> problems_;
  std::optional<Clock::time_point> shown_at_;
  std::size_t turn_ = 0;
};

/// One job at a time, on one connection: a consumer, to Redis.
class Lane {
 public:
  Lane(grading::Scheduler& scheduler, const RedisAddress& address, Report card, std::size_t number,
       Notices& notices)
      : scheduler_(scheduler),
        redis_(address),
        card_(std::move(card)),
        consumer_(fmt::format("{}/{}", card_.worker, number)),
        notices_(notices) {}

  void run(const std::atomic<bool>& has_failed) {
    while (!has_sigterm() && !has_failed) {
      throw_if_interrupted();
      if (!try_turn()) std::this_thread::sleep_for(idle_pause);
    }
  }

 private:
  bool try_turn() {
    for (bool is_retry = false;; is_retry = true) {
      try {
        return take_turn();
      } catch (const QueueError& error) {
        // A grading that has just ended causes one error, and is not listed the next time.
        if (!is_retry) continue;
        notices_.remind(fmt::format("{}; trying again", error.what()));
        return false;
      }
    }
  }

  /// Takes a job from each grading, so that a large one does not hold up the others.
  bool take_turn() {
    follow_gradings();
    const auto show_life = [&] {
      for (auto& [id, session] : sessions_) session.show_life();
    };
    show_life();
    bool has_worked = false;
    for (auto& [id, session] : sessions_) {
      if (!has_sigterm() && session.serve_one(show_life)) has_worked = true;
    }
    return has_worked;
  }

  void follow_gradings() {
    const Strings ids = list_gradings(redis_);
    std::erase_if(sessions_, [&](const auto& each) { return !contains(ids, each.first); });
    for (const std::string& id : ids) {
      Inbox inbox(redis_, id, consumer_);
      if (sessions_.contains(id)) {
        if (!inbox.is_open()) sessions_.erase(id);
      } else if (const std::string plan = inbox.plan(); !plan.empty()) {
        sessions_.try_emplace(id, scheduler_, inbox, plan, card_, notices_);
      }
    }
  }

  grading::Scheduler& scheduler_;
  Redis redis_;
  Report card_;
  std::string consumer_;
  Notices& notices_;
  std::map<std::string, WorkerSession> sessions_;
};

}  // namespace

// The signal stays blocked, so the handler never runs; it only marks the signal as spoken for.
void reserve_sigterm() {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  std::signal(SIGTERM, [](int /*signal*/) {});
}

void serve_queue(grading::Scheduler& scheduler, const RedisAddress& address,
                 const std::string& name, Notices& notices) {
  const Report card{name, calibrate()};
  notices.once(fmt::format("{} takes {} at a time from {}:{}; its calibration is {:.1f} ms", name,
                           counted(scheduler.pool().size(), "job"), address.host, address.port,
                           milliseconds(card.calibration)));
  std::atomic<bool> has_failed = false;
  std::vector<std::future<void>> lanes;
  lanes.reserve(scheduler.pool().size());
  for (std::size_t i = 0; i < scheduler.pool().size(); ++i) {
    lanes.push_back(std::async(std::launch::async, [&, i] {
      try {
        Lane(scheduler, address, card, i, notices).run(has_failed);
      } catch (...) {
        has_failed = true;
        throw;
      }
    }));
  }
  for (std::future<void>& lane : lanes) lane.get();
}

}  // namespace judge::cluster
