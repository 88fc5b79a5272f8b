#include "grading/grader.hpp"

#include <latch>

#include "base/interrupt.hpp"
#include "grading/own_names.hpp"

namespace judge::grading {

std::vector<std::size_t> find_originals(Pool& pool, const std::vector<Submission>& submissions) {
  Lease lease(pool);
  std::map<std::pair<Prepared, std::string>, std::size_t> firsts;
  std::vector<std::size_t> originals;
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    throw_if_interrupted();
    const Candidate candidate = identify(lease, submissions[i]);
    const std::pair program(submissions[i].problem, candidate.program.key);
    originals.push_back(candidate.is_final ? i : firsts.try_emplace(program, i).first->second);
  }
  return originals;
}

std::vector<SubmissionResult> grade(Scheduler& scheduler,
                                    const std::vector<Submission>& submissions, Credit credit,
                                    Observer& observer, RunCache* cache) {
  const std::vector<std::size_t> originals = find_originals(scheduler.pool(), submissions);
  const std::vector<toolchain::Prelude> preludes =
      plan_preludes(scheduler.pool().languages(), submissions);
  std::mutex mutex;
  std::size_t done = 0, total = 0;
  std::vector<std::size_t> steps_left(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (originals[i] == i) total += steps_left[i] = 1 + submissions[i].problem->tests.size();
  }
  const auto advance = [&](std::size_t i, bool to_the_end) {
    const std::lock_guard lock(mutex);
    const std::size_t steps = to_the_end ? steps_left[i] : 1;
    steps_left[i] -= steps;
    observer.progressed(done += steps, total);
  };

  std::map<std::size_t, Scheduler::Ticket> tickets;
  const auto unfinished = std::make_shared<std::latch>(submissions.size());
  for (std::size_t i = 0; i < submissions.size(); ++i) {
    if (originals[i] != i) continue;
    tickets[i] = scheduler.submit(
        submissions[i], {.credit = credit, .cache = cache, .prelude = preludes[i]},
        {[&, i](const auto&) { advance(i, false); },
         [&, i](auto, const auto&) { advance(i, false); },
         [&, i, unfinished](const auto&) { advance(i, true), unfinished->count_down(); }});
  }
  unfinished->count_down(std::ssize(submissions) - std::ssize(tickets));

  std::vector<SubmissionResult> results;
  try {
    for (std::size_t i = 0; i < submissions.size(); ++i) {
      results.push_back(originals[i] == i ? tickets[i].outcome.get() : results[originals[i]]);
      results[i].source = submissions[i].source.name;
      const std::vector<SourceFile>&own = submissions[i].source.files,
            &first = submissions[originals[i]].source.files;
      if (own.size() == 1 && first.size() == 1) rename_file(results[i], first[0].name, own[0].name);
      if (tickets.erase(i) == 0) results[i].work = {};
    }
  } catch (...) {
    for (const auto& [i, ticket] : tickets) scheduler.cancel(ticket);
    unfinished->wait();
    throw;
  }
  unfinished->wait();
  return results;
}

Work total_work(const std::vector<SubmissionResult>& results) {
  Work work;
  for (const SubmissionResult& result : results) work += result.work;
  return work;
}

}  // namespace judge::grading
