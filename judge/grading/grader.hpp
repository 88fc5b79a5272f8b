#pragma once

#include <vector>

#include "grading/scheduler.hpp"

namespace judge::grading {

/// Submits them all and waits. The results are in the same order. A failure of the host or the jury
/// becomes a JE, and the others carry on. Identical programs are judged once, and what `cache`
/// holds is not done again.
std::vector<SubmissionResult> grade(Scheduler& scheduler,
                                    const std::vector<Submission>& submissions, Credit credit,
                                    Observer& observer, RunCache* cache = nullptr);

/// For each submission, the place of the first with the same problem and program.
std::vector<std::size_t> find_originals(Pool& pool, const std::vector<Submission>& submissions);

Work total_work(const std::vector<SubmissionResult>& results);

}  // namespace judge::grading
