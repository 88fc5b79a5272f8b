#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/program.hpp"
#include "model/result.hpp"

namespace judge {

/// What one student handed in for one problem, and what it earned.
struct HandIn {
  /// Its name is the path that the student gave it. No files when there is nothing to judge.
  Source source;
  bool late = false;
  /// With nothing to judge: MISSING or ATTENTION, and the cause as its message.
  SubmissionResult result;
};

/// Where a class's files came from.
enum class Site { folders, moodle, canvas, blackboard };

struct Student {
  /// Unique in the class, valid UTF-8, and the same from one download to the next: the course
  /// site's number or user name, or else the folder's name.
  std::string id;
  /// Printable. Namesakes share it.
  std::string name;
  /// One for each problem, in their order.
  std::vector<HandIn> work;
  /// Questions for the teacher about this student that no one problem has, such as a missing or
  /// ambiguous row in the roster.
  Strings attention;
};

/// A score that differs from the one that the same folder held before.
struct ScoreChange {
  std::string student_id;
  std::string student;
  std::string problem;
  Verdict verdict_before;
  Verdict verdict_after;
  std::optional<double> before;
  std::optional<double> after;
};

/// A class and its grades: what every report is made from.
struct Gradebook {
  std::vector<const Problem*> problems;
  Site site = Site::folders;
  /// Sorted by name, then id.
  std::vector<Student> students;
  /// Questions for the teacher that belong to no student, such as a file that names nobody.
  Strings attention;
  std::vector<ScoreChange> changes;
  std::string isolation;
  Work work;
};

/// None while any of the student's scores is open, after a judge error or for attention.
std::optional<double> total_score(const Student& student);

/// It may be `unbounded`.
double total_max_score(const Gradebook& book);

/// The result of a problem for which there is nothing to judge: MISSING with score 0, or
/// ATTENTION with none.
SubmissionResult unjudged(const Problem& problem, Verdict verdict, std::string cause);

}  // namespace judge
