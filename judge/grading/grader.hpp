#pragma once

#include <cstddef>
#include <vector>

#include "grading/engine.hpp"
#include "grading/submission.hpp"
#include "model/score.hpp"

namespace judge {

/// Told of progress from the workers' threads, one call at a time.
class Observer {
 public:
  virtual ~Observer() = default;
  /// `done` of `total` steps are over.
  virtual void progressed(std::size_t /*done*/, std::size_t /*total*/) {}
};

/// Builds and judges the submissions on all workers, and returns their results in the same order.
/// A failure of the host or the jury becomes a JE, and the others carry on. Identical programs are
/// judged once, and what `records` holds is not done again.
std::vector<SubmissionResult> grade(Engine& engine, const std::vector<Submission>& submissions,
                                    Marking marking, Observer& observer,
                                    Records* records = nullptr);

}  // namespace judge
