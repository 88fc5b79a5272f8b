#include "grading/run/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

namespace judge::grading {
namespace {

bool mostly_stack(const sandbox::Usage& usage, const Limits& limits) {
  return usage.stack.count > limits.memory.count / 2;
}

Failure too_much_output(const sandbox::Captured& run, const std::string& ending,
                        const Limits& limits) {
  if (run.errors.size().count <= limits.output.count / 2) return {Verdict::ole, ending};
  const std::string cause = "most of it went to standard error: remove the debugging output";
  return {Verdict::ole, ending + "; " + cause, 0, cause};
}

Failure crash(const sandbox::Captured& run, const std::string& ending,
              const toolchain::Language& language, const Limits& limits) {
  const sandbox::RunResult& result = run.result;
  const std::string said = "\n" + run.errors.tail(kib(256));
  Failure failure{Verdict::rte, ending, result.signal == 0 ? result.exit_status : 0,
                  toolchain::cause_in(said, language)};
  if (!failure.cause.empty()) {
    const std::string package = toolchain::missing_package(said, language);
    failure.message += ": " + failure.cause + (package.empty() ? "" : ": " + package);
  } else if (result.signal != 0) {
    failure.cause = sandbox::meaning_of_signal(result.signal);
  }
  if (result.signal == SIGSEGV && mostly_stack(result.usage, limits)) {
    failure.message += ", the stack nearly full: recursion?";
  }
  return failure;
}

}  // namespace

std::optional<Failure> reported_memory_failure(const Blob& errors,
                                               const toolchain::Language& language,
                                               const Limits& limits) {
  // A stack trace is long, and debugging output may come before it.
  const std::string said = "\n" + errors.head(kib(4)) + errors.tail(kib(256));
  const auto mentions = [&](const Strings& marks) {
    return std::ranges::any_of(marks,
                               [&](const std::string& mark) { return contains(said, mark); });
  };
  const std::string limit = to_string(Bytes{limits.memory.count - language.memory_allowance.count});
  if (mentions(language.out_of_stack)) {
    return Failure{Verdict::mle, fmt::format("used all {} of stack: recursion too deep", limit)};
  }
  if (mentions(language.out_of_memory)) {
    // A student's page otherwise names only the limit with the language's allowance.
    return in_fixed_words(Verdict::mle, "an allocation failed: the limit is " + limit);
  }
  return std::nullopt;
}

std::optional<Failure> failure_of(const sandbox::Captured& run,
                                  const toolchain::Executable& submission, const Limits& limits) {
  sandbox::RunResult result = run.result;
  // The sandbox lets a run go on past the time limit, to tell a near miss from a clear one.
  const bool stopped_for_more =
      result.breach != sandbox::Breach::none && result.breach != sandbox::Breach::wall;
  if (!stopped_for_more && result.usage.cpu > limits.time) result.breach = sandbox::Breach::cpu;
  if (result.exited_with(0)) return std::nullopt;

  const std::string ending = sandbox::describe_ending(result, toolchain::run_limits(limits));
  const char* recursion = mostly_stack(result.usage, limits)
                              ? ", mostly on the stack: recursion too deep, or a huge local array"
                              : "";
  switch (result.breach) {
    case sandbox::Breach::memory:
      return Failure{Verdict::mle, ending + recursion};
    case sandbox::Breach::output:
      return too_much_output(run, ending, limits);
    case sandbox::Breach::files:
      return Failure{Verdict::ole, ending};
    case sandbox::Breach::cpu:
    case sandbox::Breach::wall:
      return Failure{Verdict::tle, ending};
    case sandbox::Breach::tasks:
      return Failure{Verdict::rte, ending};
    case sandbox::Breach::none:
      break;
  }
  if (auto failure = reported_memory_failure(run.errors, *submission.language, limits)) {
    return failure;
  }
  return crash(run, ending, *submission.language, limits);
}

}  // namespace judge::grading
