#include "cluster/engagement.hpp"

#include <fmt/core.h>

#include <future>

#include "cluster/demands.hpp"
#include "cluster/file_cache.hpp"
#include "cluster/judge_order.hpp"
#include "cluster/shipping.hpp"

namespace judge {

Engagement::Engagement(Engine& engine, Inbox inbox, std::string_view plan, Report card,
                       Notices& notices)
    : engine_(engine),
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
    engine_.pool().first().reset();
    card_.remarks = {fmt::format("declines the grading: {}", error.what())};
  }
  for (const std::string& remark : card_.remarks) notices_.remind(card_.worker + " " + remark);
}

void Engagement::admit(std::string_view plan) {
  plan_ = decode_plan(plan);
  if (const std::string objection = objection_to_plan(engine_, card_.calibration, plan_);
      !objection.empty()) {
    throw JudgeError(objection);
  }
  for (const ShippedProblem& shipped : plan_.problems) {
    problems_.push_back(
        unpack(engine_, shipped, folder_.path() / std::to_string(problems_.size()),
               [&](const std::string& digest) { return obtain_file(inbox_, digest); }));
  }
  for (const auto& [language, demand] : plan_.languages) {
    const std::string objection = objection_to_language(engine_, language, demand);
    if (objection.empty()) {
      card_.languages.push_back(language);
    } else {
      card_.remarks.push_back(fmt::format("declines {}: {}", language, objection));
    }
  }
}

void Engagement::show_life() {
  if (shown_at_ && Clock::now() - *shown_at_ < beat()) return;
  inbox_.show_life(encode(card_));
  shown_at_ = Clock::now();
}

bool Engagement::serve_one(const std::function<void()>& meanwhile) {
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

void Engagement::serve(const std::string& language, const Envelope& job,
                       const std::function<void()>& meanwhile) {
  const Report blank{card_.worker, card_.calibration, card_.languages};
  Report report = blank;
  try {
    const Order order = decode_order(job.body);
    if (order.problem >= problems_.size()) throw BadMessage("names an unknown problem");
    Submission submission{&problems_[order.problem], order.source};
    for (SourceFile& file : submission.source.files) {
      file.bytes = read_file(obtain_file(inbox_, file.bytes));
    }
    std::future<void> judged = std::async(std::launch::async, [&] {
      judge_order(engine_, submission, plan_.marking, order.known, report);
    });
    while (judged.wait_for(std::min(beat(), Seconds(1))) == std::future_status::timeout) {
      try {
        inbox_.hold(language, job);
        meanwhile();
      } catch (const QueueError&) {
        continue;  // Redis may be back before the job is over.
      }
    }
    judged.get();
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

}  // namespace judge
