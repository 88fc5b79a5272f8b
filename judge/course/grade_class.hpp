#pragma once

#include "cluster/coordinator.hpp"
#include "explaining/explain.hpp"
#include "storage/ledger/ledger.hpp"
#include "storage/results_store.hpp"

namespace judge::course {

struct ClassGrading {
  /// The assignment's.
  std::vector<grading::Prepared> problems;
  /// None to judge on this machine.
  std::optional<cluster::QueueSettings> queue;
  Notices& notices;
};

/// Judges what the ledger has no result for under today's snapshots, and commits the runs to
/// `store`.
Work grade_class(storage::Ledger& ledger, grading::Scheduler& scheduler,
                 storage::ResultsStore& store, ClassGrading how, grading::Observer& observer);

/// Adds an explanation to the result of each submission that counts.
explaining::Explained explain_class(storage::Ledger& ledger, grading::Pool& pool,
                                    storage::ResultsStore& store, const ClassGrading& how,
                                    grading::Observer& observer);

}  // namespace judge::course
