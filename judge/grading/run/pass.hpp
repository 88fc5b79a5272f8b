#pragma once

#include <optional>
#include <string>

#include "grading/run/failure.hpp"
#include "grading/run/named_files.hpp"

namespace judge::grading {

/// One fairly timed run of a submission, and what the jury made of it. A test is one of these,
/// or several in a multi-pass problem.
struct PassResult {
  sandbox::Captured run;
  /// Why it was run again alone, or "".
  std::string repeated;
  Output output;
  /// Set if the way that the run ended decides the verdict. Otherwise `check` does.
  std::optional<Failure> failure;
  checking::Check check;
};

/// Runs the submission on the input, and then checks its output.
PassResult run_pass(const TestContext& context, const TestCase& test,
                    const checking::TestData& data);

/// Runs the submission and the interactor together. If the interactor rejects and ends first, that
/// stands; otherwise a failure of the submission's comes before the interactor's verdict.
PassResult run_interactive_pass(const TestContext& context, const TestCase& test,
                                const checking::TestData& data);

}  // namespace judge::grading
