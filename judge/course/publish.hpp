#pragma once

#include "course/similar_work.hpp"
#include "report/student_view.hpp"
#include "storage/ledger/ledger.hpp"

// The sheets and reports of a class: views of its gradebook.

namespace judge::course {

/// Gives a gradebook's hand-in its files and its whole result.
void fill_in(HandIn& hand_in, const Problem& problem, const storage::Ledger& ledger);

/// All of the gradebook, with the commands that settle what is open. `problems` are its
/// assignment's.
ClassResults class_results(std::vector<const Problem*> problems, const storage::Ledger& ledger);

/// Lists in `results` the grades that changed, replaces the folder's reports, and then records what
/// they show, so that a call that dies first lists the changes again.
void publish(ClassResults& results, storage::Ledger& ledger, const storage::ResultsFolder& folder,
             const SimilaritySetup& similarity, report::Disclosure disclosure = {});

}  // namespace judge::course
