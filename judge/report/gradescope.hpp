#pragma once

#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge {

/// Gradescope's results.json, which the student reads: of a secret test it tells only the verdict,
/// time and memory. After a judge error it holds no score at all.
std::string gradescope_json(const Problem& problem, const SubmissionResult& result);

}  // namespace judge
