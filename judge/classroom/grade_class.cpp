#include "classroom/grade_class.hpp"

namespace judge {

void grade_class(Gradebook& book, const Grader& grader) {
  std::vector<Submission> submissions;
  std::vector<HandIn*> hand_ins;
  for (Student& student : book.students) {
    for (std::size_t i = 0; i < student.work.size(); ++i) {
      HandIn& hand_in = student.work[i];
      hand_in.result.isolation = book.isolation;
      if (hand_in.source.files.empty()) continue;
      submissions.push_back({book.problems[i], hand_in.source});
      hand_ins.push_back(&hand_in);
    }
  }
  std::vector<SubmissionResult> results = grader(submissions);
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Strings& earlier = hand_ins[i]->result.notes;
    results[i].notes.insert(results[i].notes.begin(), earlier.begin(), earlier.end());
    hand_ins[i]->result = std::move(results[i]);
  }
}

}  // namespace judge
