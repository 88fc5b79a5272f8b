#include <fmt/core.h>

#include <algorithm>

#include "authoring/stress/generated_tests.hpp"
#include "authoring/validation.hpp"
#include "authoring/verify/context.hpp"
#include "authoring/verify/corruption.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t audited_draws = 30;
constexpr std::size_t most_tests_audited = 30;

/// One program's requests, which all go to one process, so that whatever it carries over shows.
class BatchAudit {
 public:
  BatchAudit(const VerifyContext& context, VerifyContext::Step& step, const Program& program)
      : problem_(context.problem), step_(step), program_(program) {}

  void of_generator() {
    const std::size_t draws =
        std::max(audited_draws, 3 * problem_->authoring.stress.generators.size());
    const GeneratedTests generated(problem_, 1, draws, subtasks_of(*problem_));
    for (std::size_t i = 0; i < draws && step_.found.empty(); ++i) {
      const Draw draw = generated.draw(i);
      if (draw.call.program.name != program_.name) continue;
      const std::optional<grading::Generated> quick = step_.jury.generate_in_batch(draw.call);
      if (!quick) continue;
      const grading::Generated made = step_.jury.generate(draw.call);
      note(
          quick->input ? made.input && made.input->read() == quick->input->read() : made.is_refused,
          fmt::format("the arguments '{}'", join(draw.call.args, " ")));
    }
    conclude();
  }

  void of_validator(Tests tests) {
    std::erase_if(tests, [](const TestCase* test) {
      return !test->file_names.empty() ||
             fs::file_size(test->input) > checking::BatchProcess::max_request.count / 2;
    });
    if (tests.empty()) return;
    for (const TestCase* test : spread_over(tests, most_tests_audited)) {
      compare(*test, load_test_file(test->input), test->name);
    }
    for (const TestCase& test : problem_->authoring.invalid_inputs) {
      compare(test, load_bytes(test.input, max_test_file_size), test.name);
    }
    const TestCase& first = *tests[0];
    const Blob input = load_test_file(first.input);
    for (const Corruption& damage : corrupted_inputs(input.read(), FormatTraits())) {
      compare(first, Blob::of(damage.text), fmt::format("{} with {}", first.name, damage.name));
    }
    compare(first, input, first.name + ", when it comes again");
    conclude();
  }

 private:
  void compare(const TestCase& test, const Blob& input, const std::string& what) {
    if (!step_.found.empty()) return;
    if (const auto quick = validate_in_batch(step_.jury, program_, test, input)) {
      note(*quick == validate(step_.jury, *problem_, program_, test, input), what);
    }
  }

  void note(bool agrees, const std::string& what) {
    has_replied_ = true;
    if (!agrees) blame("under --batch it replies otherwise to " + what);
  }

  void conclude() {
    if (!has_replied_) blame("it gives no reply under --batch");
  }

  void blame(const std::string& fault) {
    step_.found.push_back(
        {{program_.name}, fault + "; remove it from 'stress: batch:' in judge.yaml"});
  }

  grading::Prepared problem_;
  VerifyContext::Step& step_;
  const Program& program_;
  bool has_replied_ = false;
};

}  // namespace

void verify_batches(VerifyContext& context, const Tests& valid) {
  const Problem& problem = *context.problem;
  std::vector<Program> programs;
  for (const Program& validator : problem.authoring.input_validators) {
    if (grading::speaks_batch(problem, validator) && !valid.empty()) programs.push_back(validator);
  }
  const std::size_t validators = programs.size();
  for (const GeneratorCall& call : problem.authoring.stress.generators) {
    if (!grading::speaks_batch(problem, call.program) ||
        std::ranges::count(programs, call.program.name, &Program::name) > 0) {
      continue;
    }
    programs.push_back(call.program);
  }
  if (programs.empty()) return;

  std::vector<std::optional<std::string>> obstacles(programs.size());
  Findings found = context.for_each("Batches", programs.size(), [&](VerifyContext::Step& step) {
    const Program& program = programs[step.index];
    BatchAudit audit(context, step, program);
    const auto fault = package_fault([&] {
      if (step.index < validators) return audit.of_validator(valid);
      obstacles[step.index] = context.obstacle_to(program);
      if (!obstacles[step.index]) audit.of_generator();
    });
    if (fault) step.found.push_back({{program.name}, *fault});
  });
  Strings audited;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    if (const auto& obstacle = obstacles[i]) {
      context.report.omit(programs[i].name, *obstacle);
    } else {
      audited.push_back(programs[i].name);
    }
  }
  if (audited.empty()) return;
  context.report.conclude(std::move(found), "--batch changes no reply of " + join(audited, " or "));
}

}  // namespace judge::authoring
