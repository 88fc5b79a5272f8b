#include "cluster/worker_session.hpp"

#include <fmt/core.h>

#include "cluster/demands.hpp"
#include "cluster/file_cache.hpp"
#include "cluster/shipping.hpp"

namespace judge::cluster {

WorkerSession::WorkerSession(grading::Scheduler& scheduler, Inbox inbox, std::string_view plan,
                             Report card, Notices& notices)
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

void WorkerSession::admit(std::string_view plan) {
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

void WorkerSession::show_life() {
  if (shown_at_ && Clock::now() - *shown_at_ < beat()) return;
  inbox_.show_life(encode(card_));
  shown_at_ = Clock::now();
}

bool WorkerSession::serve_one(const std::function<void()>& meanwhile) {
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

void WorkerSession::serve(const std::string& language, const Envelope& job,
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

void WorkerSession::judge(const grading::Submission& submission, const grading::Runs& known,
                          Report& report, const std::function<void()>& meanwhile) {
  const Clock::time_point start = Clock::now();
  const auto built = [&](const ProgramRecord& program) {
    // A compiler that ran out of time here may finish on the coordinator.
    const bool was_slow = Clock::now() - start > submission.problem->rules.compile_limits.time / 2;
    if (was_slow && !program.failure.empty()) return;
    report.built = program;
  };
  const auto tested = [&](std::size_t index, const TestResult& run) {
    if (run.verdict != Verdict::je) report.runs[index] = run;
  };
  const grading::Outcome outcome =
      scheduler_
          .submit(submission, {.marking = plan_.marking, .known = known, .shows_overrun = true},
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

}  // namespace judge::cluster
