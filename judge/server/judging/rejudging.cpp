#include "server/judging/rejudging.hpp"

#include <utility>

#include "course/snapshots.hpp"
#include "server/contest/rule_error.hpp"

namespace judge::server {

std::shared_ptr<Rejudging::Attempt> Rejudging::attempt_of(const std::string& problem) {
  const std::lock_guard lock(mutex_);
  return attempts_[problem];
}

void Rejudging::exchange(const std::string& problem, std::shared_ptr<Attempt> next) {
  const std::string wanted = next ? next->problem->snapshot.copy : "";
  std::unique_lock lock(mutex_);
  std::shared_ptr<Attempt> old = std::exchange(attempts_[problem], std::move(next));
  // The jobs that its end cancels may be waiting for the lock.
  lock.unlock();
  const std::string copy = old ? old->problem->snapshot.copy : "";
  old.reset();
  for (const Served& served : contest_.problems()) {
    if (served->snapshot.copy == copy) return;
  }
  if (copy != wanted) course::drop_copy(contest_.ledger.folder, copy);
}

void Rejudging::begin(const std::string& problem) {
  const auto attempt = std::make_shared<Attempt>();
  attempt->problem = open_(problem);
  attempt->dispatcher.emplace(judges_.scheduler);
  exchange(problem, attempt);
  preview_of(*attempt);
}

Rejudging::Preview Rejudging::preview_of(Attempt& attempt) {
  const std::lock_guard listing(attempt.listing);
  const Served& served = attempt.problem;
  const std::string& name = served->problem->name;
  const marking::Gradebook book = contest_.ledger.gradebook();
  // One that still waits will be judged on whatever is served by then.
  std::vector<const Submission*> judged = book.history().all();
  std::erase_if(judged,
                [&](const Submission* it) { return it->problem != name || !it->judgement; });
  for (const Submission* each : judged) {
    if (!attempt.begun.insert(each->id).second) continue;
    attempt.dispatcher->submit(
        {served->problem, contest_.ledger.source(each->id)},
        {served->snapshot.credit, grading::Priority::low, &judges_.cache},
        [this, results = &attempt.results, id = each->id](const SubmissionResult& result) {
          const std::lock_guard lock(mutex_);
          (*results)[id] = result;
          audience_.tell("", "rejudging", "");
        });
  }
  Preview preview{.total = judged.size(),
                  .is_same_problem = served->snapshot.key == contest_.problem(name)->snapshot.key};
  std::vector<int> listed;
  const std::lock_guard lock(mutex_);
  for (const Submission* each : judged) {
    const auto found = attempt.results.find(each->id);
    if (found == attempt.results.end()) continue;
    ++preview.done;
    const SubmissionResult& result = found->second;
    if (each->has(result.verdict) && each->judgement->score == result.score &&
        each->judgement->max_score == result.max_score) {
      continue;
    }
    preview.changes.push_back({*each, {result.verdict, result.score}});
    listed.push_back(each->id);
  }
  if (preview.done < preview.total) return preview;
  if (std::exchange(attempt.listed, listed) != listed) attempt.number = ++lists_;
  preview.number = attempt.number;
  return preview;
}

std::optional<Rejudging::Preview> Rejudging::preview(const std::string& problem) {
  const std::shared_ptr<Attempt> attempt = attempt_of(problem);
  return attempt ? std::optional(preview_of(*attempt)) : std::nullopt;
}

void Rejudging::apply(const std::string& problem, int number) {
  const auto refuse = [] {
    throw RuleError(RuleError::Kind::outdated,
                    "That preview is unfinished, or more has come in since. Look at it again.");
  };
  const std::shared_ptr<Attempt> attempt = attempt_of(problem);
  if (!attempt) refuse();
  contest_.replace(attempt->problem, [&] {
    if (preview_of(*attempt).number != number) refuse();
    const std::lock_guard lock(mutex_);
    return attempt->results;
  });
  discard(problem);
}

void Rejudging::discard(const std::string& problem) { exchange(problem, nullptr); }

}  // namespace judge::server
