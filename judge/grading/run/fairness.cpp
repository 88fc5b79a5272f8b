#include "grading/run/fairness.hpp"

#include <fmt/core.h>

#include <csignal>

#include "base/error.hpp"

namespace judge::grading {
namespace {

constexpr int patience_when_starved = 10;

}  // namespace

sandbox::RunLimits with_overrun(sandbox::RunLimits limits, const Interference* interference) {
  const Overrun overrun = interference != nullptr ? interference->overrun() : unknown_overrun;
  limits.cpu_if_crowded = limits.cpu * (overrun.crowded - overrun.quiet);
  limits.cpu *= overrun.crowded;
  return limits;
}

std::string attempt_fairly(RunPermit& permit, Interference* interference,
                           const sandbox::RunLimits& limits, const Attempt& attempt) {
  sandbox::RunLimits allowed = with_overrun(limits, interference);
  const sandbox::RunResult first = attempt(allowed);
  const bool is_late = first.usage.cpu > limits.cpu;
  if (is_late && interference != nullptr) interference->measure(permit);
  const Seconds doubtful_until = with_overrun(limits, interference).cpu_when(first.usage.crowded);
  // A run that was stopped has had too short a chance if the host has since proved worse.
  const bool may_have_been_slowed = first.breach == sandbox::Breach::none ||
                                    (first.breach == sandbox::Breach::cpu &&
                                     allowed.cpu_when(first.usage.crowded) < doubtful_until);

  std::string reason;
  if (first.starved()) {
    reason = first.usage.paused > first.usage.wall / 5
                 ? "the machine was paused during the first run"
                 : "the first run reached the wall limit on an overloaded machine";
  } else if (first.breach == sandbox::Breach::none && first.signal == SIGKILL && !first.stopped) {
    reason = "the first run was killed, as when the machine is out of memory";
  } else if (is_late && may_have_been_slowed && first.usage.cpu <= doubtful_until) {
    reason = fmt::format("the first run took {}, near the limit", to_string(first.usage.cpu));
  } else {
    return "";
  }

  sandbox::RunResult last = first;
  if (!first.starved()) last = permit.alone([&] { return attempt(allowed); });
  if (last.starved()) {
    // The load may come from other programs, which the gate does not hold back.
    allowed.wall *= patience_when_starved;
    last = permit.alone([&] { return attempt(allowed); });
  }
  const bool had_its_time = last.usage.cpu - last.usage.paused > limits.cpu ||
                            last.usage.wall - last.usage.queued > limits.wall;
  if (last.starved() && !had_its_time) {
    throw JudgeError("the machine is too busy to time this program; try again when it is quieter");
  }
  return reason;
}

}  // namespace judge::grading
