#include "grading/unit_tests/run.hpp"

#include <fmt/core.h>

#include <random>

#include "grading/run/failure.hpp"
#include "grading/run/fairness.hpp"
#include "unit_testing/sources.hpp"
#include "unit_testing/suite.hpp"

namespace judge::grading {
namespace {

constexpr Bytes max_report_size = mib(8);

std::string new_token() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

/// The lines of a framework's report as one.
std::string as_sentence(std::string_view text) {
  std::string sentence;
  for (const std::string_view line : split_lines(text)) {
    if (trim(line).empty()) continue;
    if (!sentence.empty()) sentence += sentence.ends_with(':') ? " " : "; ";
    sentence += trim(line);
  }
  return one_line(sentence, 1000);
}

/// The runner's word for a name that is missing, if the test file does have that name: the
/// student's code can write any report, and a secret test shows this.
std::optional<Failure> missing_name(const SourceFile& test_file, std::string_view text) {
  const std::string name(text.substr(0, text.find('\n')));
  if (name.find_first_of("*?") != name.npos || !unit_testing::uses_name(test_file, {name})) {
    return std::nullopt;
  }
  const std::string cause = fmt::format("the tests use `{}`, which is missing", printable(name));
  return Failure{.verdict = Verdict::rte,
                 .message = cause + ": " + as_sentence(text.substr(name.size())),
                 .cause = cause};
}

std::optional<Failure> failure_of_test(const UnitRun& attempt, const toolchain::Executable& file,
                                       const SourceFile& test_file, const Limits& limits) {
  std::optional<Failure> ending = failure_of(attempt.run, file, limits);
  if (ending && ending->verdict != Verdict::rte) return ending;
  const auto& [kind, text] = attempt.report;
  if (kind == "fail") {
    const std::string after = ending && ending->exit_status == 0 ? "; then " + ending->message : "";
    return Failure{.verdict = Verdict::wa, .message = as_sentence(text) + after};
  }
  if (kind == "skip") {
    const char* words = "the test was skipped, which earns nothing";
    return Failure{.verdict = Verdict::wa, .message = words, .cause = words};
  }
  if (kind == "error" || kind == "missing") {
    if (auto memory = reported_memory_failure(attempt.run.errors, *file.language, limits)) {
      return memory;
    }
    if (auto missing = kind == "missing" ? missing_name(test_file, text) : std::nullopt) {
      return missing;
    }
    return Failure{.verdict = Verdict::rte, .message = as_sentence(text)};
  }
  if (ending || attempt.is_proven) return ending;
  const char* words = "the program ended before the test was over";
  return Failure{.verdict = Verdict::rte, .message = words, .cause = words};
}

}  // namespace

UnitRun run_unit_test(const TestContext& context, const toolchain::Executable& file,
                      const TestCase& test, const UnitRunOptions& options) {
  const unit_testing::Suite& suite = context.problem.suite(context.lease.pool);
  toolchain::SandboxSlot& slot = context.lease.worker.solver;
  // No other test file is on the shelf, so a public test cannot print a secret one.
  slot.reserve_for(file.key);
  sandbox::Command command = slot.prepare(
      file, context.problem.limits,
      suite.forks(test.test_file) ? sandbox::Profile::tool : sandbox::Profile::submission);
  command.limits = options.limits;
  command.reads_own_proc = options.reads_own_proc;
  append(command.environment, options.environment);
  const sandbox::Folder& box = slot.sandbox().box();
  for (const SourceFile* data : suite.data()) box.put(data->name, data->bytes);

  const std::string token = new_token();
  ++context.lease.work.ran;
  UnitRun made{slot.sandbox().capture(
      command, Blob::of(fmt::format("{}\n{}\n", token, join(test.args, ""))))};
  const std::string report = box.get("_judge_report").value_or(Blob()).head(max_report_size);
  if (const std::size_t end = report.find('\n'); end != report.npos) {
    made.report = {report.substr(0, end), report.substr(end + 1)};
  }
  made.is_proven = made.report.kind == "pass" && made.report.text == token;
  return made;
}

Judged judge_unit_test(const TestContext& context, const TestCase& test) {
  const toolchain::Executable& file = context.submission.parts.at(test.test_file);
  if (!file.failure.empty()) {
    return {{.name = test.name,
             .verdict = Verdict::ce,
             .message = file.failure,
             .cause = file.failure}};
  }
  const unit_testing::Suite& suite = context.problem.suite(context.lease.pool);
  Limits limits = file.language->allow_for(context.problem.limits);
  limits.time += suite.framework().time_allowance;
  context.lease.permit.give_way();
  UnitRun attempt;
  TestResult result{test.name, Verdict::ac};
  result.repeated =
      attempt_fairly(context.lease.permit, context.interference, toolchain::run_limits(limits),
                     [&](const sandbox::RunLimits& allowed) {
                       attempt = run_unit_test(context, file, test, {allowed});
                       return attempt.run.result;
                     });
  const sandbox::Captured& run = attempt.run;
  result.cpu = run.result.usage.cpu;
  result.wall = run.result.usage.wall;
  result.memory = run.result.usage.memory;
  if (!attempt.is_proven) attempt.report.text = suite.conceal(attempt.report.text.substr(0, 8000));

  std::optional<Failure> failure =
      failure_of_test(attempt, file, suite.files().tests[test.test_file], limits);
  if (!failure) {
    failure = find_leak(context, file, [&](const sandbox::RunLimits& allowed, const Strings& more) {
      return run_unit_test(context, file, test, {allowed, more}).run;
    });
  }
  if (!failure) return {result, run.output, run.errors};
  result.verdict = failure->verdict;
  result.message = failure->message;
  result.cause = failure->cause;
  // Beside secret tests, a public one could print them.
  const bool is_mixed =
      test.is_public && !context.problem.unit_tests()->sources[test.test_file].is_public;
  const auto shown = [&](const Blob& bytes) {
    if (bytes.size() == Bytes()) return std::string();
    return is_mixed ? "(not shown, as this test's file has secret tests too)"
                    : excerpt(suite.conceal(bytes.head(kib(16))), 40, 2000);
  };
  result.evidence = {.output = shown(run.output), .errors = shown(run.errors)};
  return {result, run.output, run.errors};
}

}  // namespace judge::grading
