#pragma once

#include <optional>
#include <string>

#include "grading/grader.hpp"

// Running the jury's own submissions to learn what their package does not state.

namespace judge::grading {

struct InferredLimit {
  Seconds time;
  /// How it was derived, as part of a sentence.
  std::string basis;
};

/// The time limit of a problem that states none, from the jury's solutions that bound it from
/// below. They are timed once: the outcome is kept in the cache until they or the tests change.
/// A record in `keepsake`, a folder, outranks the cache, and is written if there is none.
/// Throws InputError if no solution can be timed, and JudgeError if one gets no verdict.
InferredLimit infer_time_limit(Scheduler& scheduler, const Problem& problem, Observer& observer,
                               const std::optional<fs::path>& keepsake = {});

/// Judges the submissions outside accepted/, and from then on expects 0 of those that earn nothing.
/// One that cannot be judged here stays as it is.
void expect_zero_of_scoreless(Scheduler& scheduler, Problem& problem, Observer& observer);

}  // namespace judge::grading
