#include "explaining/crash.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/stress/search_clock.hpp"
#include "explaining/budget.hpp"
#include "explaining/secrecy.hpp"
#include "explaining/trace.hpp"
#include "grading/own_names.hpp"
#include "grading/problem/jury.hpp"
#include "grading/run/named_files.hpp"

namespace judge::explaining {
namespace {

/// An input to look for the fault on.
struct Case {
  TestCase test;
  Blob input;
  bool is_secret = false;
};

/// The counter-example, the first crash and the first wrong answer.
std::vector<Case> cases_of(const GradedSubmission& graded,
                           const std::optional<CounterExample>& example) {
  std::vector<Case> cases;
  const std::vector<TestResult>& tests = graded.result.tests;
  for (const Verdict verdict : {Verdict::rte, Verdict::wa}) {
    // Without a debug build, only a crash leaves a trace.
    if (verdict == Verdict::wa && graded.language().debug_compile.empty()) break;
    if (example && example->verdict == verdict) {
      cases.push_back({grading::typical_test(graded.problem), Blob::of(example->input),
                       example->reveals_secret});
    }
    const auto failed = std::ranges::find(tests, verdict, &TestResult::verdict);
    if (failed == tests.end()) continue;
    const auto index = static_cast<std::size_t>(failed - tests.begin());
    const TestCase& test = graded.problem.tests[index];
    cases.push_back({test, graded.problem.data(index).input, !test.is_public});
  }
  return cases;
}

toolchain::Language debug_row(toolchain::Language row) {
  row.compile = row.debug_compile;
  append(row.environment, row.debug_environment);
  // The toolchain would run it as a submission, with no /proc.
  row.self_test.clear();
  return row;
}

/// Tells a host without sanitizers from a source that they cannot take.
void require_debug_builds(const GradedSubmission& graded, const toolchain::Language& debug) {
  if (graded.language().self_test.empty()) return;
  const Source source{"self-test", {{"selftest", graded.language().self_test}}};
  const toolchain::Build built = graded.lease.pool.toolchain().build(
      graded.lease.worker.builder, {source, debug, graded.problem.rules.compile_limits});
  if (built.executable) return;
  throw JudgeError(fmt::format("{} cannot make a debug build: {}", debug.name, built.failure));
}

std::string errors_of(const GradedSubmission& graded, const toolchain::Executable& program,
                      const Case& on) {
  Limits limits = graded.problem.limits;
  limits.time = 5 * limits.time + Seconds(5);
  limits.output = limits.output + mib(1);
  const bool is_debug = !graded.language().debug_compile.empty();
  if (is_debug) limits.memory = limits.memory + limits.memory + mib(512);

  graded.lease.permit.give_way();
  toolchain::SandboxSlot& slot = graded.lease.worker.solver;
  slot.reserve_for(program.key);
  sandbox::Command command = slot.prepare(program, limits, sandbox::Profile::submission);
  command.reads_own_proc = is_debug;
  append(command.arguments, on.test.args);
  const sandbox::Folder& box = slot.sandbox().box();
  grading::copy_test_files(graded.problem, on.test, box);
  ++graded.lease.work.ran;
  const sandbox::Captured run =
      slot.sandbox().capture(command, grading::offer_input(graded.problem.io(), on.input, box));
  if (run.result.starved()) throw JudgeError("the machine is too busy to look for a crash");
  const std::string errors = run.errors.tail(kib(256));
  return program.secrets ? program.secrets->conceal(errors) : errors;
}

std::optional<Fault> fault_on(const GradedSubmission& graded, const toolchain::Executable& program,
                              const Case& on) {
  const Strings names = grading::built_names(graded.problem, graded.source, graded.language());
  auto fault = read_trace(graded.language().trace, errors_of(graded, program, on), names);
  // A forged line number could carry a value of the input.
  if (fault && fault->line > split_lines(graded.source.files[fault->file].bytes).size()) {
    return std::nullopt;
  }
  return fault;
}

/// A debug build stops on many inputs that the plain one gets right by luck, so a generated input
/// may show the values of a fault that was found on a secret one.
std::optional<Fault> same_fault_in_public(const GradedSubmission& graded,
                                          const toolchain::Executable& program, const Fault& secret,
                                          authoring::GeneratedTests& generated) {
  grading::Jury jury(graded.lease, graded.problem);
  authoring::SearchClock clock(authoring::SearchClock::Draws::shared);
  std::set<std::size_t> seen;
  for (std::size_t i = 0; i < explaining_budget.runs; ++i) {
    if (!clock.may_draw(explaining_budget.time / 2)) break;
    // Past the inputs that were stressed, where many have the full size.
    const std::optional<authoring::GeneratedTest> candidate =
        clock.draw(generated, jury, explaining_budget.runs + i);
    if (!candidate || !seen.insert(std::hash<std::string>()(candidate->input)).second) continue;
    auto fault = fault_on(graded, program,
                          {grading::typical_test(graded.problem), Blob::of(candidate->input)});
    if (fault && fault->file == secret.file && fault->line == secret.line &&
        !could_reveal(graded.problem, candidate->input))
      return fault;
  }
  return std::nullopt;
}

std::optional<Advice> search(const GradedSubmission& graded, const toolchain::Executable& program,
                             const std::vector<Case>& cases, authoring::GeneratedTests* generated) {
  for (const Case& on : cases) {
    const std::optional<Fault> fault = fault_on(graded, program, on);
    if (!fault) continue;
    std::string words = on.is_secret ? fault->cause : fault->detail;
    if (on.is_secret && generated != nullptr) {
      if (const auto open = same_fault_in_public(graded, program, *fault, *generated)) {
        words = open->detail;
      }
    }
    const std::string& file = graded.source.files[fault->file].name;
    return Advice{fmt::format("{}:{}: {}", one_line(file), fault->line, words), std::nullopt, file,
                  fault->line};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Advice> faulty_line(const GradedSubmission& graded,
                                  const toolchain::Executable& program,
                                  const std::optional<CounterExample>& example,
                                  authoring::GeneratedTests* generated) {
  if (graded.language().trace == toolchain::Trace::none) return std::nullopt;
  const std::vector<Case> cases = cases_of(graded, example);
  if (cases.empty()) return std::nullopt;
  if (graded.language().debug_compile.empty()) return search(graded, program, cases, nullptr);

  const toolchain::Language debug = debug_row(graded.language());
  if (const auto checked = graded.build(debug)) return search(graded, *checked, cases, generated);
  require_debug_builds(graded, debug);
  return std::nullopt;
}

}  // namespace judge::explaining
