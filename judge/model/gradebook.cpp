#include "model/gradebook.hpp"

#include "model/score.hpp"

namespace judge {

std::optional<double> total_score(const Student& student) {
  double total = 0;
  for (const HandIn& hand_in : student.work) {
    if (!hand_in.result.score) return std::nullopt;
    total += *hand_in.result.score;
  }
  return total;
}

double total_max_score(const Gradebook& book) {
  double total = 0;
  for (const Problem* problem : book.problems) total += max_score(*problem);
  return total;
}

SubmissionResult unjudged(const Problem& problem, Verdict verdict, std::string cause) {
  return {.problem = problem.name,
          .verdict = verdict,
          .score = verdict == Verdict::missing ? std::optional(0.0) : std::nullopt,
          .max_score = max_score(problem),
          .message = std::move(cause),
          .limits = problem.limits};
}

}  // namespace judge
