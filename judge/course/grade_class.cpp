#include "course/grade_class.hpp"

#include <set>

namespace judge::course {
namespace {

using Chosen = std::vector<const marking::Submission*>;

const std::string& key_for(const marking::Gradebook& book, const marking::Submission& submission) {
  return book.assignment().problems[*book.assignment().index_of(submission.problem)].snapshot.key;
}

/// One call of `grade` gives all its problems the same.
Credit credit_of(const marking::Gradebook& book) {
  return book.assignment().problems[0].snapshot.credit;
}

std::vector<grading::Submission> programs_of(const Chosen& chosen, const marking::Gradebook& book,
                                             const storage::Ledger& ledger,
                                             const ClassGrading& how) {
  return mapped(chosen, [&](const marking::Submission* each) {
    return grading::Submission{how.problems[*book.assignment().index_of(each->problem)],
                               ledger.source(each->id)};
  });
}

void keep_results(const Chosen& chosen, const std::vector<SubmissionResult>& results,
                  const marking::Gradebook& book, storage::Ledger& ledger) {
  ledger.change([&](marking::Record& /*record*/) {
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      ledger.put(*chosen[i], key_for(book, *chosen[i]), results[i]);
    }
  });
}

}  // namespace

Work grade_class(storage::Ledger& ledger, grading::Scheduler& scheduler,
                 storage::ResultsStore& store, ClassGrading how, grading::Observer& observer) {
  const marking::Gradebook book = ledger.gradebook();
  Chosen chosen = book.submissions();
  // A verdict that a server gave stays, unless its problem is known to have changed. For a
  // download, the run cache tells what is new, as it knows the compilers too.
  std::erase_if(chosen, [&](const marking::Submission* each) {
    return each->origin == marking::Origin::sent && !each->is_open() &&
           (each->judgement->key.empty() || each->judgement->key == key_for(book, *each));
  });
  const std::vector<grading::Submission> programs = programs_of(chosen, book, ledger, how);
  if (how.queue) how.queue->commit = [&] { store.commit(); };
  const std::vector<SubmissionResult> results =
      how.queue ? cluster::grade_on_queue(scheduler, programs, credit_of(book), observer, store,
                                          *how.queue, how.notices)
                : grading::grade(scheduler, programs, credit_of(book), observer, &store);
  store.commit();
  keep_results(chosen, results, book, ledger);
  return grading::total_work(results);
}

explaining::Explained explain_class(storage::Ledger& ledger, grading::Pool& pool,
                                    storage::ResultsStore& store, const ClassGrading& how,
                                    grading::Observer& observer) {
  const marking::Gradebook book = ledger.gradebook();
  Chosen chosen;
  std::vector<SubmissionResult> results;
  std::set<int> seen;
  for (const std::size_t seat : book.students()) {
    for (const HandIn& hand_in : book.standing(seat).student.work) {
      const marking::Submission* counts =
          book.history().find(hand_in.submitter, hand_in.submission);
      if (counts == nullptr || !counts->judgement || !seen.insert(counts->id).second) continue;
      chosen.push_back(counts);
      results.push_back(ledger.result(counts->id).value());
    }
  }
  explaining::Explained explained = explaining::explain(
      pool, programs_of(chosen, book, ledger, how), results, credit_of(book), observer, &store);
  store.commit();
  keep_results(chosen, results, book, ledger);
  return explained;
}

}  // namespace judge::course
