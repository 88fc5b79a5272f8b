#pragma once

#include <vector>

#include "authoring/stress/stress.hpp"
#include "grading/grader.hpp"
#include "storage/results_store.hpp"

namespace judge::explaining {

/// For each program. Generated inputs reach their full size within these runs.
constexpr authoring::Budget explaining_budget{300, Seconds(10)};

struct Explained {
  /// For the teacher: what could not be explained, and why.
  Strings notes;
  /// Submissions and their repaired variants.
  Work work;
  /// What a problem does not offer. Unlike `notes`, none of it is a fault.
  Strings remarks;
  /// What the search for faulty lines took, added up over the workers.
  Seconds time_on_lines{};
};

/// Gives each result that has a score its `explanation`, and changes nothing else in it. `results`
/// are those of `submissions` under `credit`. Identical programs are explained once, and what
/// `store` holds is not done again. A failure of the host or the jury becomes a note.
/// Throws Interrupted once `stop` is requested.
Explained explain(grading::Pool& pool, const std::vector<grading::Submission>& submissions,
                  std::vector<SubmissionResult>& results, Credit credit,
                  grading::Observer& observer, storage::ResultsStore* store = nullptr,
                  const std::stop_token& stop = {});

}  // namespace judge::explaining
