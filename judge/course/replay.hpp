#pragma once

#include <optional>
#include <string>

#include "grading/scheduler.hpp"
#include "marking/assignment.hpp"
#include "model/replay.hpp"

namespace judge::course {

/// One hand-in of a results folder, with all that is needed to run it again.
struct Appeal {
  std::string student_id;
  std::string student;
  Source source;
  SubmissionResult result;
  /// In the words of `grade_text`.
  std::string grade;
  marking::Snapshot snapshot;
  /// The absolute path of the language table that is to judge it.
  std::optional<std::string> languages;
  Problem problem;
  /// Whether `problem` is the folder's own copy.
  bool is_kept_copy = false;
};

/// The problem is read from where it was graded; from the folder's copy if it is gone from there,
/// or if `as_graded`. Throws InputError.
Appeal open_appeal(const fs::path& folder, const std::string& student, const std::string& problem,
                   bool as_graded);

struct ReplayOptions {
  /// Only the test of that name, or whose name ends so.
  std::optional<std::string> test;
  /// Gets the source, and the files of that test or else of the first that fails.
  std::optional<fs::path> keep;
};

/// Builds and runs it with no run cache. The problem must be settled. Throws InputError.
Replay replay(const Appeal& appeal, grading::Scheduler& scheduler, const ReplayOptions& options,
              grading::Observer& observer);

}  // namespace judge::course
