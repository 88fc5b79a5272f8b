#pragma once

#include <string>

#include "grading/submission.hpp"
#include "model/score.hpp"

// An explanation is stored under the digest of everything behind it.

namespace judge::explaining {

/// The problem's part: its tests, scoring, jury programs and the budget. It builds nothing.
/// Throws JudgeError or InputError.
std::string problem_key(grading::Lease& lease, const grading::PreparedProblem& problem,
                        Credit credit);

/// The submission's part: its program, how it fared, and how its language is looked into.
std::string submission_key(const Source& source, const toolchain::Language& language,
                           const SubmissionResult& result);

}  // namespace judge::explaining
