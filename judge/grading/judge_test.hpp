#pragma once

#include "checking/check.hpp"
#include "grading/engine.hpp"
#include "model/result.hpp"

namespace judge {

/// Who judges, and what.
struct Bench {
  Engine& engine;
  Worker& worker;
  Gate::Pass& pass;
  const Problem& problem;
  const Executable& submission;
};

struct Judged {
  TestResult result;
  Blob output;
  Blob errors;
};

/// The settings for an input that is none of the package's tests: those of its last test.
TestCase typical_test(const Problem& problem);

/// Throws InputError.
TestData load_test(const TestCase& test);

/// Runs one test, in as many passes as the checker asks for, and decides its verdict.
/// Throws JudgeError if the host or the checker fails.
Judged judge_test(const Bench& bench, const TestCase& test, const TestData& data);

}  // namespace judge
