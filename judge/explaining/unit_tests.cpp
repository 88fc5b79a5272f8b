#include "explaining/unit_tests.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "explaining/trace.hpp"
#include "grading/problem/submit.hpp"
#include "grading/unit_tests/run.hpp"
#include "unit_testing/suite.hpp"

namespace judge::explaining {
namespace {

constexpr std::size_t most_unit_runs = 8;
constexpr std::size_t most_faulty_lines = 3;

/// Public tests first, as their values may be shown.
std::vector<const TestCase*> failed_unit_tests(const GradedSubmission& graded) {
  std::vector<const TestCase*> failed;
  for (const Verdict verdict : {Verdict::rte, Verdict::wa}) {
    // Without a debug build, only a crash leaves a trace.
    if (verdict == Verdict::wa && graded.language().debug_compile.empty()) break;
    for (std::size_t i = 0; i < graded.result.tests.size(); ++i) {
      if (graded.result.tests[i].verdict == verdict) failed.push_back(&graded.problem.tests[i]);
    }
  }
  failed.resize(std::min(failed.size(), most_unit_runs));
  std::stable_partition(failed.begin(), failed.end(), std::mem_fn(&TestCase::is_public));
  return failed;
}

}  // namespace

std::vector<Advice> faulty_lines_of_unit_tests(const GradedSubmission& graded) {
  const toolchain::Language& language = graded.language();
  const unit_testing::Suite& suite = graded.problem.suite(graded.lease.pool);
  const Source own = grading::submitted_files(graded.problem, graded.source);
  Strings names;
  names.reserve(own.files.size());
  for (const SourceFile& file : own.files) names.push_back(file.name);
  const bool is_debug = !language.debug_compile.empty();
  const Limits timed = language.allow_for(graded.problem.limits);
  const grading::UnitRunOptions options{
      toolchain::run_limits({5 * timed.time + Seconds(5), timed.memory + timed.memory + mib(512),
                             timed.output + mib(1)}),
      language.debug_environment, is_debug};

  std::vector<Advice> advice;
  std::map<std::size_t, toolchain::Build> builds;
  for (const TestCase* test : failed_unit_tests(graded)) {
    graded.lease.permit.give_way();
    const auto [build, is_new] = builds.try_emplace(test->test_file);
    if (is_new) {
      unit_testing::Builder builder{graded.lease.pool.toolchain(), graded.lease.worker.builder};
      build->second = suite.build_file(builder, own.files, test->test_file, {.is_debug = is_debug});
      graded.lease.work.compiled += builder.compiled ? 1 : 0;
    }
    if (!build->second.executable) continue;
    const toolchain::Executable& program = *build->second.executable;
    const sandbox::Captured run =
        grading::run_unit_test(graded.context(program), program, *test, options).run;
    if (run.result.starved()) throw JudgeError("the machine is too busy to look for a crash");
    const auto fault = read_trace(language.trace, run.errors.tail(kib(256)), names);
    // A forged line number could carry a value of the test.
    if (!fault || fault->line > split_lines(own.files[fault->file].bytes).size()) continue;
    const std::string& file = names[fault->file];
    const auto is_same = [&](const Advice& said) {
      return said.file == file && said.line == fault->line;
    };
    if (std::ranges::any_of(advice, is_same)) continue;
    const bool is_open = graded.problem.unit_tests()->sources[test->test_file].is_public;
    advice.push_back({.text = fmt::format("{}:{}: {}", file, fault->line,
                                          is_open ? fault->detail : fault->cause),
                      .file = file,
                      .line = fault->line});
    if (advice.size() == most_faulty_lines) break;
  }
  return advice;
}

}  // namespace judge::explaining
