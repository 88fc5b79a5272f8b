#pragma once

#include <string>
#include <string_view>

#include "model/gradebook.hpp"
#include "model/result.hpp"

namespace judge::report {

struct Style {
  bool colour = false;

  /// `text` in the colour of `verdict`.
  std::string paint(Verdict verdict, std::string_view text) const;
  std::string bold(std::string_view text) const;
};

/// Rounded, but never so that a lost point shows as full marks.
std::string score_number(double score, double maximum);
/// "85 / 100", "85" when there is no maximum, or "no score".
std::string score_text(const SubmissionResult& result);

/// The advice, and what its slip cost `result`.
std::string advice_text(const Advice& advice, const SubmissionResult& result);

/// A heading, and `body` indented below it. `body` must be printable.
std::string text_block(std::string_view heading, std::string_view body);

/// The input, the program's output, a right answer and the reason.
std::string counter_example_text(const CounterExample& found);

/// The start of the compiler's messages, if the source did not build.
std::string compiler_block(const SubmissionResult& result);
std::string note_lines(const SubmissionResult& result);

/// Each test, then the first failure in full, then the score.
std::string result_text(const SubmissionResult& result, Style style);

/// What one unit of the tests' score is worth in the grade. Excused work and unbounded scores have
/// no scale, and give 1.
double points_per_score(const HandIn& hand_in);

}  // namespace judge::report
