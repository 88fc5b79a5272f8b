#include "marking/changes.hpp"

#include <cmath>

namespace judge::marking {
namespace {

bool same_number(const std::optional<double>& one, const std::optional<double>& other) {
  return one && other ? std::abs(*one - *other) < 1e-9 : one == other;
}

}  // namespace

std::vector<ScoreChange> changes_since(const PublishedGrades& before, const ClassResults& book) {
  std::vector<ScoreChange> changes;
  for (const Student& student : book.students) {
    for (const HandIn& hand_in : student.work) {
      const SubmissionResult& now = hand_in.result;
      const auto found = before.find({student.id, now.problem});
      if (found == before.end() || now.verdict == Verdict::pending) continue;
      const Published& old = found->second;
      const Grade grade = hand_in.grade();
      const std::string text = grade_text(grade);
      if (same_number(old.score, now.score) && same_number(old.points, grade.points) &&
          (old.text.empty() || old.text == text)) {
        continue;
      }
      changes.push_back({student.id, student.name, now.problem, old.verdict, now.verdict, old.score,
                         now.score, old.points, grade.points,
                         old.text.empty()
                             ? grade_text({.points = old.points, .max_points = now.max_score})
                             : old.text,
                         text});
    }
  }
  return changes;
}

}  // namespace judge::marking
