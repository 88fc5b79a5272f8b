#include "report/gradescope.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "report/text.hpp"

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

std::string test_output(const TestResult& test, bool is_public) {
  if (test.verdict == Verdict::skipped) return std::string(describe(test.verdict));
  std::string text = fmt::format("{}, {:.1f} ms, {}\n", describe(test.verdict),
                                 milliseconds(test.cpu), to_string(test.memory));
  if (!is_public) return text;
  if (!test.message.empty()) text += test.message + "\n";
  if (const auto& evidence = test.evidence) {
    text += text_block("Input", evidence->input) + text_block("Output", evidence->output) +
            text_block("Jury's answer", evidence->answer);
    if (!evidence->errors.empty()) text += text_block("Standard error", evidence->errors);
  }
  return text;
}

Json tests_of(const Problem& problem, const SubmissionResult& result) {
  Json tests = Json::array();
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    const TestResult& test = result.tests[i];
    const bool is_public = problem.tests[i].is_public;
    // A secret test's name often says what it holds.
    tests.push_back({{"name", is_public ? test.name : fmt::format("test {} (secret)", i + 1)},
                     {"status", test.verdict == Verdict::ac ? "passed" : "failed"},
                     {"output", test_output(test, is_public)}});
  }
  return tests;
}

bool names_secret_test(std::string_view text, const Problem& problem) {
  return std::ranges::any_of(problem.tests, [&](const TestCase& test) {
    return !test.is_public && contains(text, test.name);
  });
}

std::string summary(const Problem& problem, const SubmissionResult& result) {
  std::string text = fmt::format("{}: {}\n", describe(result.verdict), score_text(result));
  // Once tests have run, the message is that of a test, which may be secret.
  if (result.tests.empty()) text += result.message + "\n";
  if (result.verdict == Verdict::ce && !result.compiler_output.empty()) {
    text += text_block("Compiler", excerpt(result.compiler_output, 40, 4000));
  }
  for (const std::string& note : result.notes) {
    if (!names_secret_test(note, problem)) text += "Note: " + printable(note) + "\n";
  }
  return text;
}

}  // namespace

std::string gradescope_json(const Problem& problem, const SubmissionResult& result) {
  Json document{
      {"output_format", "text"}, {"test_output_format", "text"}, {"test_name_format", "text"}};
  if (result.score) {
    document["score"] = *result.score;
    document["output"] = summary(problem, result);
    document["tests"] = tests_of(problem, result);
  } else {
    // No "tests" either: Gradescope would add an empty list up to zero.
    document["output"] = "The judge failed, so this submission has no score. Tell your teacher.";
  }
  return document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge
