#pragma once

#include <string_view>
#include <vector>

#include "base/html.hpp"
#include "model/problem.hpp"

namespace judge::statement {

/// Whether students get this test with the statement. A secret test with `full_feedback` is shown
/// only after grading.
bool is_sample(const TestCase& test);

/// The file that the statement shows as a sample's output.
fs::path shown_output(const Problem& problem, const TestCase& test);

/// For a student whose handout has no checker.
constexpr std::string_view other_answers_remark =
    "Other right answers may exist. The handout only compares your output with the sample's, so it "
    "may reject one that grading accepts.";

/// Each sample: its input and output, or its dialogue with the interactor.
std::vector<Html> samples_html(const Problem& problem);

}  // namespace judge::statement
