#pragma once

#include <functional>
#include <vector>

#include "grading/submission.hpp"
#include "model/gradebook.hpp"

namespace judge {

/// Gives one result for each submission, in order.
using Grader = std::function<std::vector<SubmissionResult>(const std::vector<Submission>&)>;

/// Gives each hand-in that has a source its result, after the notes that intake made.
void grade_class(Gradebook& book, const Grader& grader);

}  // namespace judge
