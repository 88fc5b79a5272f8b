#include "sandbox/host.hpp"

#include <linux/landlock.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "sandbox/filter.hpp"
#include "sandbox/sandbox.hpp"

namespace judge::sandbox {
namespace {

/// Runs a program from the shelf, as a submission is run.
void try_out(const Config& config) {
  Sandbox sandbox(config);
  sandbox.shelf().put("trial", "#!/bin/sh\nexit 42\n");
  const Command trial{.arguments = {sandbox.shelf().path_of("trial")},
                      .limits = {Seconds(10), Seconds(60), mib(64), mib(1)}};
  const Captured run = sandbox.capture(trial);
  if (run.result.exited_with(42)) return;
  throw JudgeError("a trial run failed: " + describe_failure(run, trial.limits));
}

}  // namespace

int landlock_abi() {
  long abi = syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (const char* cap = std::getenv("JUDGE_LANDLOCK_ABI"); cap != nullptr && *cap != '\0') {
    const std::optional<double> most = parse_decimal(cap);
    if (!most) throw InputError("JUDGE_LANDLOCK_ABI must be a number, not '" + one_line(cap) + "'");
    if (*most < static_cast<double>(abi)) abi = static_cast<long>(std::max(*most, 0.0));
  }
  return static_cast<int>(std::max(abi, 0L));
}

Config configure_sandbox(const fs::path& launcher, Isolation level, const Strings& readable,
                         int landlock_version) {
  if (level == Isolation::none) return {launcher, level};
  const bool signals_confined = level == Isolation::namespaces || landlock_version >= 6;
  return {launcher,
          level,
          landlock_version,
          readable,
          compile_filter(Profile::submission, signals_confined),
          compile_filter(Profile::tool, signals_confined)};
}

IsolationChoice choose_isolation(const fs::path& launcher, std::optional<Isolation> wanted,
                                 const Strings& readable) {
  IsolationChoice choice;
  for (const Isolation level : isolation_levels) {
    if (wanted ? level != *wanted : level == Isolation::none) continue;
    try {
      Config config = configure_sandbox(launcher, level, readable);
      try_out(config);
      choice.config = std::move(config);
      break;
    } catch (const JudgeError& error) {
      choice.unusable.push_back({level, error.what()});
    }
  }
  return choice;
}

}  // namespace judge::sandbox
