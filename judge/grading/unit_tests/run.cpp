// Tests share a process, as under their framework. But one must never cost another its points: so
// a test that ends the process or breaks a limit is tried again by itself, and the next process
// first runs the tests that the rest may build on.

#include "grading/unit_tests/run.hpp"

#include <algorithm>
#include <map>

#include "grading/run/fairness.hpp"
#include "grading/run/memory_errors.hpp"
#include "grading/unit_tests/verdict.hpp"

namespace judge::grading {
namespace {

using Indices = std::vector<std::size_t>;

/// The tests of one part that have no result yet.
class Sitting {
 public:
  /// `first` is one of them.
  Sitting(const TestContext& context, const std::vector<TestResult>& so_far, std::size_t first)
      : context_(context),
        tests_(context.problem.tests),
        suite_(context.problem.suite(context.lease.pool)),
        part_(suite_.part(*suite_.program_for(context.submission, first).first,
                          suite_.program_for(context.submission, first).second,
                          tests_[first].test_file, context.submission.handed_in)),
        limits_(suite_.language().allow_for(context.problem.limits)) {
    limits_.time += suite_.framework().time_allowance;
    for (std::size_t i = 0; i < tests_.size(); ++i) {
      const toolchain::Executable* program = suite_.program_for(context.submission, i).first;
      const bool is_here = program == &part_.program ||
                           (program->key == part_.program.key && program->failure.empty());
      if (is_here && so_far[i].verdict == Verdict::skipped) pending_.push_back(i);
    }
    // Earlier tests run again first, as later ones may build on them. They share one time limit,
    // since each crash repeats them. A test that used much memory is left out: what it kept may
    // have ended the last process.
    Seconds left = limits_.time;
    for (std::size_t i = pending_.back(); i-- > 0;) {
      const TestResult& past = so_far[i];
      if ((past.verdict == Verdict::ac || past.verdict == Verdict::wa) &&
          past.memory + past.memory <= limits_.memory && past.cpu <= left &&
          suite_.has_test(context.submission, part_.program, i)) {
        left -= past.cpu;
        repeated_.push_back(i);
      }
    }
    std::ranges::reverse(repeated_);
  }

  Runs judge(bool keeps_streams) {
    keeps_streams_ = keeps_streams;
    if (const std::string& failure = part_.program.failure; !failure.empty()) {
      for (const std::size_t i : pending_) {
        results_[i] = {
            .name = tests_[i].name, .verdict = Verdict::ce, .message = failure, .cause = failure};
      }
      return results_;
    }
    context_.lease.permit.give_way();
    run_together();
    context_.lease.work.ran += results_.size();
    look_for_leaks();
    look_for_memory_errors();
    const std::string tampering = suite_.tampering(oddities_, context_.submission.handed_in);
    for (auto& [index, result] : results_) {
      if (result.verdict == Verdict::ac) result.tampering = tampering;
    }
    return results_;
  }

  /// The run of the last test that was judged.
  const UnitRun& last_run() const { return last_; }

 private:
  SuiteRequest request_for(const Indices& tests, const sandbox::RunLimits& limits) const {
    return {.ids = mapped(tests, [&](std::size_t i) { return join(tests_[i].args, ""); }),
            .limits = limits,
            .keeps_streams = keeps_streams_};
  }

  SuiteRun run(const Indices& tests, const sandbox::RunLimits& limits) {
    SuiteRun made = run_suite(context_, part_, request_for(tests, limits));
    append(oddities_, made.oddities);
    return made;
  }

  void run_together() {
    Indices all;
    std::ranges::merge(repeated_, pending_, std::back_inserter(all));
    allowed_ = with_overrun(toolchain::run_limits(limits_), context_.interference);
    const SuiteRun made = run(all, allowed_);
    std::map<std::string, std::size_t> waiting;
    for (const std::size_t i : pending_) waiting[join(tests_[i].args, "")] = i;
    for (const UnitRun& each : made.tests) {
      const auto found = waiting.extract(each.id);
      if (found) settle(found.mapped(), each, &each == made.tests.data());
    }
    if (made.is_done && made.rest.kind.empty()) {
      for (const auto& [id, index] : waiting) conclude(index, never_run());
    }
    if (!results_.empty()) return;

    // The process ended before it reached any pending test.
    const std::size_t first = pending_[0];
    const auto is_in_its_file = [&](std::size_t i) {
      return tests_[i].test_file == tests_[first].test_file;
    };
    is_ready_ = made.is_ready && !made.is_done;
    settle(first, made.rest, repeated_.empty() && std::ranges::all_of(pending_, is_in_its_file));
    for (const std::size_t i : pending_) {
      if (is_ready_ || i == first || !is_in_its_file(i)) continue;
      (results_[i] = results_[first]).name = tests_[i].name;
    }
  }

  static UnitRun never_run() {
    return {.kind = "error", .text = "the framework did not run this test", .is_over = true};
  }

  UnitRun run_alone(std::size_t index, const sandbox::RunLimits& limits) {
    const SuiteRun made = run({index}, limits);
    is_ready_ = made.is_ready;
    const auto found = std::ranges::find(made.tests, join(tests_[index].args, ""), &UnitRun::id);
    if (found != made.tests.end()) return *found;
    return made.is_done && made.rest.kind.empty() ? never_run() : made.rest;
  }

  /// `was_first` is whether no other test can have led to what happened.
  void settle(std::size_t index, const UnitRun& recorded, bool was_first) {
    if (recorded.is_over && recorded.result.usage.cpu <= limits_.time) {
      return conclude(index, recorded);
    }
    UnitRun again;
    const std::string repeated = attempt_fairly(
        context_.lease.permit, context_.interference, toolchain::run_limits(limits_),
        [&](const sandbox::RunLimits& limits) {
          const bool stands = std::exchange(was_first, false) && limits.cpu <= allowed_.cpu &&
                              limits.cpu_when(0) <= allowed_.cpu_when(0);
          again = stands ? recorded : run_alone(index, limits);
          return again.result;
        });
    // If it fails alone, it may only lack what earlier tests set up, so the first run is reported.
    const bool says_less = again.is_over && !again.has_passed() && !recorded.id.empty();
    conclude(index, says_less ? recorded : again);
    results_[index].repeated = repeated;
  }

  void conclude(std::size_t index, const UnitRun& run) {
    const sandbox::Usage& usage = run.result.usage;
    results_[index] = {tests_[index].name, Verdict::ac, "", usage.cpu, usage.wall, usage.memory};
    if (const auto failure = failure_of_test(run, part_.program, suite_, tests_[index], limits_)) {
      const bool has_lines = run.kind != "missing" && is_long_report(run.text);
      fail(index, *failure,
           {.output = as_evidence(run.output),
            .errors = as_evidence(run.errors),
            .report = has_lines ? as_evidence(run.text) : ""});
    }
    if (keeps_streams_) last_ = run;
  }

  void fail(std::size_t index, const Failure& failure, Evidence evidence = {}) {
    TestResult& result = results_[index];
    result.verdict = failure.verdict;
    result.message = failure.message;
    result.cause = failure.cause;
    if (part_.is_public || !tests_[index].is_public) {
      result.evidence = std::move(evidence);
      return;
    }
    result.team_message = failure.cause + (failure.cause.empty() ? "" : "; ") +
                          "this test runs beside secret ones, so no more is shown";
  }

  std::optional<Failure> leak_in(const Indices& tests) const {
    return find_leak(context_, part_.program,
                     [&](const sandbox::RunLimits& limits, const Strings& more) {
                       SuiteRequest request = request_for(tests, limits);
                       request.environment = more;
                       request.awaits_exit = true;
                       return sandbox::Captured{run_suite(context_, part_, request).rest.result};
                     });
  }

  void look_for_leaks() {
    Indices passed;
    for (const auto& [index, result] : results_) {
      if (result.verdict == Verdict::ac) passed.push_back(index);
    }
    if (passed.size() > 1 && !leak_in(passed)) return;
    for (const std::size_t i : passed) {
      context_.lease.permit.give_way();
      if (const std::optional<Failure> leak = leak_in({i})) fail(i, *leak);
    }
  }

  void look_for_memory_errors() {
    if (!looks_for_memory_errors(context_.problem, suite_.language())) return;
    const std::vector<SourceFile>& own = context_.submission.handed_in;
    const std::size_t file = tests_[pending_[0]].test_file;
    unit_testing::Builder builder{context_.lease.pool.toolchain(), context_.lease.worker.builder};
    const toolchain::Build built =
        suite_.build_part(builder, own, {part_.is_public, {file}}, {.is_debug = true});
    if (!built.executable)
      throw JudgeError("it does not build with the sanitizers: " + built.failure);
    const toolchain::Language row = sanitized_row(suite_.language());
    for (auto& [index, result] : results_) {
      if (!may_hide_memory_error(result.verdict)) continue;
      context_.lease.permit.give_way();
      SuiteRequest request = request_for({index}, toolchain::run_limits(row.allow_for(limits_)));
      request.environment = row.debug_environment;
      request.reads_own_proc = request.keeps_streams = true;
      const SuiteRun made =
          run_suite({context_.lease, context_.problem, *built.executable},
                    suite_.part(*built.executable, part_.is_public, file, own), request);
      const UnitRun& checked = made.tests.empty() ? made.rest : made.tests[0];
      if (fail_for_finding(checked.errors, own, result)) {
        fail(index, {result.verdict, result.message, 0, result.cause});
      } else if (result.verdict == Verdict::ac && !made.is_ready) {
        throw JudgeError("it does not start under the sanitizers: " + one_line(checked.errors));
      }
    }
  }

  const TestContext& context_;
  const std::vector<TestCase>& tests_;
  const unit_testing::Suite& suite_;
  unit_testing::Part part_;
  Limits limits_;
  sandbox::RunLimits allowed_;
  Indices pending_, repeated_;
  unit_testing::Oddities oddities_ = part_.program.oddities;
  /// Whether the last process got as far as to have its tests.
  bool is_ready_ = true;
  bool keeps_streams_ = false;
  UnitRun last_;
  Runs results_;
};

}  // namespace

Runs judge_unit_tests(const TestContext& context, const std::vector<TestResult>& so_far) {
  const unit_testing::Suite& suite = context.problem.suite(context.lease.pool);
  // The public ones go first, as a secret test in their file may build on them.
  std::optional<std::size_t> first;
  for (std::size_t i = so_far.size(); i-- > 0;) {
    const auto is_public = [&](std::size_t test) { return suite.public_copy().has_test[test]; };
    if (so_far[i].verdict == Verdict::skipped && (!first || is_public(i) || !is_public(*first))) {
      first = i;
    }
  }
  return Sitting(context, so_far, first.value()).judge(false);
}

Judged judge_unit_test(const TestContext& context, std::size_t test) {
  std::vector<TestResult> so_far(context.problem.tests.size(), {.verdict = Verdict::ac});
  so_far[test].verdict = Verdict::skipped;
  Sitting sitting(context, so_far, test);
  const TestResult result = sitting.judge(true).at(test);
  return {result, Blob::of(sitting.last_run().output), Blob::of(sitting.last_run().errors)};
}

}  // namespace judge::grading
