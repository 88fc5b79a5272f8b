#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "grading/problem/jury.hpp"
#include "grading/run/test_run.hpp"

namespace judge::cli {
namespace {

struct CheckOptions : OneProblemOptions {
  std::string input;
  std::string output;
  std::optional<std::string> answer;
};

checking::Check check_output(grading::Jury& jury, const Problem& problem, const Blob& input,
                             const Blob& output, const std::optional<Blob>& answer) {
  const TestCase test = grading::typical_test(problem);
  if (!answer) return jury.check(test, {input, jury.answer(input)}, output);
  try {
    return jury.check(test, {input, *answer}, output);
  } catch (const JudgeError&) {
    // A checker trusts its input. If that is at fault, the reference says so.
    if (problem.authoring.reference) jury.answer(input);
    throw;
  }
}

Exit check(const CheckOptions& options) {
  if ((options.input == "-") + (options.output == "-") + (options.answer == "-") > 1) {
    throw InputError("only one file can be '-', the standard input");
  }
  const Problem problem =
      options.reading.open(options.problem, {.needs_data = false, .only_judges = true});
  grading::require_plain_outputs(problem, "judge check");
  const Blob input = with_plain_line_ends(load_argument(options.input));
  const Blob output = with_plain_line_ends(load_argument(options.output));
  std::optional<Blob> answer;
  if (options.answer) answer = with_plain_line_ends(load_argument(*options.answer));

  const auto engine = options.host.start(problem);
  const grading::Prepared prepared = grading::PreparedProblem::of(problem);
  grading::Lease lease(engine->pool);
  grading::Jury jury(lease, *prepared);
  const checking::Check check = check_output(jury, problem, input, output, answer);
  const Verdict verdict = check.accepted ? Verdict::ac : Verdict::wa;
  print(fmt::format("{}  {}\n", output_style().paint(verdict, to_string(verdict)),
                    check.message.empty() ? "the output is right" : check.message));
  return check.accepted ? Exit::success : Exit::finding;
}

}  // namespace

void declare_check(Arguments& arguments) {
  auto* options = arguments.command(
      check, "check", "Say whether an output is right for an input",
      {"check pots case.in case.out", "check pots case.in - --answer case.ans < case.out"});
  arguments.required("PROBLEM", options->problem, problem_help);
  arguments.required("INPUT", options->input, "The input's file, or - for standard input");
  arguments.required("OUTPUT", options->output, "The output's file, or - for standard input");
  arguments.option("--answer FILE", options->answer,
                   "The jury's answer (default: the reference's)");
  options->reading.declare(arguments);
  options->host.declare(arguments);
}

}  // namespace judge::cli
