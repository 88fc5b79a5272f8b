#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "grading/problem/jury.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t default_limit = 100;

struct SolveOptions : OneProblemOptions {
  std::string input;
  bool all = false;
  bool count = false;
  std::optional<std::size_t> limit;
};

/// An answer is data in a file or a pipe, but must not drive a terminal.
void print_answer(std::string_view text) {
  print(isatty(STDOUT_FILENO) == 1 ? printable(text) : text);
}

void print_all(grading::Jury& jury, const Blob& input, std::size_t limit) {
  const std::vector<checking::Record> answers = jury.list(input, limit + 1);
  // With no solution, the right answer is the one that says so.
  if (answers.empty()) print_answer(jury.answer(input).read());
  for (std::size_t i = 0; i < std::min(answers.size(), limit); ++i) {
    print_answer((i > 0 ? "\n" : "") + answers[i].text);
  }
  if (answers.size() > limit) tell(fmt::format("judge: there are more than these {}", limit));
}

Exit solve(const SolveOptions& options) {
  if (options.all && options.count) throw InputError("give --all or --count, not both");
  if (options.limit && !options.all) throw InputError("--limit goes with --all");
  const Problem problem =
      options.reading.open(options.problem, {.needs_data = false, .only_judges = true});
  grading::require_plain_outputs(problem, "judge solve");
  const Blob input = with_plain_line_ends(load_argument(options.input));

  const auto engine = options.host.start(problem);
  const grading::Prepared prepared = grading::PreparedProblem::of(problem);
  grading::Lease lease(engine->pool);
  grading::Jury jury(lease, *prepared);
  if (options.count) {
    print(jury.count(input) + "\n");
  } else if (options.all) {
    print_all(jury, input, options.limit.value_or(default_limit));
  } else {
    print_answer(jury.answer(input).read());
  }
  return Exit::success;
}

}  // namespace

void declare_solve(Arguments& arguments) {
  auto* options = arguments.command(
      solve, "solve", "Print the reference's answer to an input",
      {"solve pots case.in", "solve pots - --all <<< '1 4 2'", "solve pots case.in --count"});
  arguments.required("PROBLEM", options->problem, problem_help);
  arguments.required("INPUT", options->input, "The input's file, or - for standard input");
  arguments.flag("--all", options->all, "Print the optimal answers, a blank line between them");
  arguments.whole("--limit N", options->limit, 1, 1'000'000, "How many at most (default: 100)");
  arguments.flag("--count", options->count, "Print their exact number: 0 if there is no solution");
  options->reading.declare(arguments);
  options->host.declare(arguments);
}

}  // namespace judge::cli
