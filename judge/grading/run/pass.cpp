#include "grading/run/pass.hpp"

#include <algorithm>

#include "checking/protocols.hpp"
#include "grading/run/contest_rules.hpp"
#include "grading/run/fairness.hpp"
#include "grading/run/script.hpp"
#include "sandbox/conversation.hpp"

namespace judge::grading {
namespace {

sandbox::Speaker prepare_interactor(const TestContext& context,
                                    const toolchain::Executable& interactor, const TestCase& test,
                                    const checking::TestData& data, Seconds submission_wall) {
  toolchain::SandboxSlot& slot = context.lease.worker.jury;
  sandbox::Command command =
      slot.prepare(interactor, context.problem.jury.limits, sandbox::Profile::tool);
  // Waiting for the submission is not the interactor's own time.
  command.limits.wall += submission_wall;
  if (context.problem.jury.protocol == Protocol::testlib) {
    checking::offer_testlib_files(slot.sandbox(), data, command);
  } else {
    checking::offer_icpc_files(slot.sandbox(), data, test.checker_args, command);
  }
  return {slot.sandbox(), command};
}

/// Whether the interactor has rejected the submission, which can then be stopped. After full or
/// partial points, the submission runs to its own end.
bool ends_the_talk(Protocol protocol, const sandbox::RunResult& interactor) {
  return protocol == Protocol::icpc ? !checking::icpc_accepts(interactor)
                                    : !checking::testlib_may_accept(interactor);
}

/// The submission's run, with the interactor's share of the wall time counted as time without a
/// core. A slow or starved interactor then earns a repeat, and not a TLE.
sandbox::RunResult with_interactor_time(const sandbox::Conversation& talk) {
  sandbox::RunResult run = talk.guest.result;
  run.usage.queued += talk.host.result.usage.cpu + talk.host.result.usage.queued;
  return run;
}

checking::Check verdict_of_interactor(const TestContext& context, const TestCase& test,
                                      const checking::TestData& data, const sandbox::Captured& run,
                                      const sandbox::RunLimits& limits) {
  if (context.problem.jury.protocol == Protocol::testlib) {
    return checking::read_testlib_verdict(context.problem.jury.dialect, "interactor", run, limits,
                                          test);
  }
  return checking::read_icpc_verdict("interactor", run, limits,
                                     context.lease.worker.jury.sandbox().box(), data);
}

sandbox::Captured capture(const TestContext& context, const TestCase& test,
                          const checking::TestData& data, const sandbox::RunLimits& allowed,
                          const Strings& variables = {}) {
  auto [sandbox, command] = prepare_submission(context, test, allowed);
  append(command.environment, variables);
  return sandbox.capture(command, offer_input(context.problem.io(), data.input, sandbox.box()));
}

/// Fills in the rest of a pass whose run has just ended.
void assess(const TestContext& context, const TestCase& test, const checking::TestData& data,
            PassResult& pass) {
  pass.output = collect_output(context.problem.io(), pass.run.output,
                               context.lease.worker.solver.sandbox().box());
  pass.failure = failure_of(pass.run, context.submission, context.limits_for(test));
  if (test.script) observe_script(context, *test.script, pass);
  if (pass.failure) return;
  check_output(context, test, data, context.problem.rules.forgive, MendFor::grade, pass);
  if (!pass.check.accepted || context.submission.language->is_sanitized) return;
  const auto run_again = [&](const sandbox::RunLimits& allowed, const Strings& variables) {
    return capture(context, test, data, allowed, variables);
  };
  pass.failure = find_leak(context, context.submission, run_again, pass.run.result.exit_status);
}

/// The language's quick start, if it passes the test so far within the limits that the usual one
/// would too. A program that fails in this once is not tried so again, which bounds the waste.
std::optional<PassResult> pass_quickly(const TestContext& context, const TestCase& test,
                                       const checking::TestData& data) {
  const std::shared_ptr<std::atomic<bool>>& may = context.submission.may_start_quickly;
  if (!may || !*may || context.problem.passes() > 1) return std::nullopt;
  Limits limits = context.limits_for(test);
  limits.time = std::min(limits.time / 4, context.submission.language->quick.longest);
  limits.memory.count /= 2;
  const toolchain::Executable quick = context.submission.started_quickly();
  PassResult pass{
      capture({context.lease, context.problem, quick}, test, data, toolchain::run_limits(limits))};
  if (pass.run.result.exited_with(0)) {
    assess(context, test, data, pass);
    // A program that works until a deadline might earn more points in the usual way.
    const auto& [score, multiplier, points] = pass.check.scores;
    if (!pass.failure && pass.check.accepted && !score && !multiplier && !points) return pass;
  }
  *may = false;
  --context.lease.work.ran;
  return std::nullopt;
}

}  // namespace

sandbox::Speaker prepare_submission(const TestContext& context, const TestCase& test,
                                    const sandbox::RunLimits& limits, std::size_t copy) {
  Worker& worker = context.lease.worker;
  while (worker.other_solvers.size() < copy) worker.other_solvers.emplace_back(worker.config);
  toolchain::SandboxSlot& slot = copy == 0 ? worker.solver : worker.other_solvers[copy - 1];
  slot.reserve_for(context.submission.key);
  sandbox::Command command = slot.prepare(context.submission, limits_of(context.problem, test),
                                          sandbox::Profile::submission);
  command.limits = limits;
  hold_to_contest_rules(context, command);
  append(command.arguments, test.args);
  if (test.script && !test.script->call.empty()) make_it_a_call(context, *test.script, command);
  copy_test_files(context.problem, test, slot.sandbox().box());
  if (copy == 0) ++context.lease.work.ran;
  return {slot.sandbox(), command};
}

void check_output(const TestContext& context, const TestCase& test, const checking::TestData& data,
                  const std::map<Slip, double>& slips, MendFor purpose, PassResult& pass) {
  const auto check = [&](const Blob& output, const Blob& answer, const Comparison& comparison) {
    if (!test.script) {
      if (context.problem.checker()) return context.jury().check(test, data, output);
      return context.jury().check({.comparison = comparison}, {{}, answer}, output);
    }
    checking::Observed observed = pass.observed;
    observed.output = output;
    auto mismatch = checking::first_mismatch(*test.script, answer, observed, comparison);
    checking::Check outcome{!mismatch, mismatch ? mismatch->message : ""};
    if (!pass.mismatch) pass.mismatch = std::move(mismatch);
    return outcome;
  };
  pass.check = check(pass.output.bytes, data.answer, test.comparison);
  if (pass.check.accepted || slips.empty() || context.problem.passes() > 1) return;
  const std::string plain_fault = pass.check.message;
  const auto passes = [&](const Blob& output, const Blob& answer, const Comparison& comparison) {
    const checking::Check again = check(output, answer, comparison);
    if (again.accepted) {
      pass.check = again;
    } else if (output.descriptor() != pass.output.bytes.descriptor() &&
               !context.problem.checker() && again.message != plain_fault) {
      // Report the difference that is left once the prompts are forgiven.
      pass.check.message = "apart from its prompts: " + again.message;
    }
    return again.accepted;
  };
  pass.forgiven = mend_output({context.problem, context.problem.answer_words(),
                               context.submission.handed_in, test, data, pass.output.bytes, passes},
                              slips, purpose);
}

PassResult run_pass(const TestContext& context, const TestCase& test,
                    const checking::TestData& data) {
  if (std::optional<PassResult> passed = pass_quickly(context, test, data)) return *passed;
  PassResult pass;
  pass.repeated = attempt_fairly(context.lease.permit, context.interference,
                                 toolchain::run_limits(context.limits_for(test)),
                                 [&](const sandbox::RunLimits& allowed) {
                                   return (pass.run = capture(context, test, data, allowed)).result;
                                 });
  assess(context, test, data, pass);
  return pass;
}

PassResult check_handed_in(const TestContext& context, const TestCase& test,
                           const checking::TestData& data) {
  const std::vector<SourceFile>& files = context.submission.handed_in;
  const auto file = std::ranges::find(files, test.output_name, &SourceFile::name);
  PassResult pass;
  if (file == files.end()) {
    pass.failure = in_fixed_words(Verdict::wa, one_line(test.output_name) + " was not handed in");
    return pass;
  }
  pass.output.bytes = with_plain_line_ends(Blob::of(file->bytes)).sealed_copy();
  check_output(context, test, data, context.problem.rules.forgive, MendFor::grade, pass);
  return pass;
}

PassResult run_interactive_pass(const TestContext& context, const TestCase& test,
                                const checking::TestData& data) {
  const Problem& problem = context.problem;
  const toolchain::Executable& interactor =
      context.problem.executable(context.lease, *problem.interactor());
  const Limits limits = context.limits_for(test);
  sandbox::Conversation talk;
  sandbox::RunLimits host_limits;
  PassResult pass;
  pass.repeated = attempt_fairly(
      context.lease.permit, context.interference, toolchain::run_limits(limits),
      [&](const sandbox::RunLimits& allowed) {
        const sandbox::Speaker host =
            prepare_interactor(context, interactor, test, data, allowed.wall);
        host_limits = host.command.limits;
        talk = sandbox::converse(host, prepare_submission(context, test, allowed),
                                 [&](const sandbox::RunResult& run) {
                                   return ends_the_talk(problem.jury.protocol, run);
                                 });
        // An interactor that broke a limit is a judge error, however the submission is timed.
        return talk.host.result.breach == sandbox::Breach::none ? with_interactor_time(talk)
                                                                : sandbox::RunResult();
      });
  pass.run = talk.guest;
  pass.check = verdict_of_interactor(context, test, data, talk.host, host_limits);
  if (!pass.check.accepted && talk.host_ended_first()) return pass;

  pass.failure = failure_of(pass.run, context.submission, limits);
  if (pass.failure && pass.run.result.breach == sandbox::Breach::wall && !talk.host_ended_first()) {
    pass.failure->message += "; the interactor was waiting too: did you flush your output?";
  }
  if (!pass.failure && problem.checker() && talk.host.result.exited_with(0)) {
    pass.output.bytes = checking::testlib_report(context.lease.worker.jury.sandbox());
    pass.check = context.jury().check(test, data, pass.output.bytes);
  }
  return pass;
}

}  // namespace judge::grading
