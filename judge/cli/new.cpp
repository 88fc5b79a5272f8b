#include <fmt/core.h>

#include "authoring/generate/generate.hpp"
#include "base/error.hpp"
#include "base/installation.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "package/recipes.hpp"

namespace judge::cli {
namespace {

struct NewOptions {
  std::string folder;
  std::optional<std::string> template_name;
  std::optional<std::string> language;
  std::optional<std::string> subtasks;
  HostOptions host;
};

/// The package is of use without its data, so a host that cannot make it only gets a warning.
void make_first_data(const NewOptions& options) {
  try {
    const Problem problem =
        ProblemOptions().open(fs::absolute(options.folder), {.needs_data = false});
    authoring::Draft draft(problem, problem.root, std::nullopt);
    const auto engine = options.host.start(problem);
    Diagnostics faults;
    draft.generate(engine->pool, *progress_bar("Generating"), faults);
    faults.throw_errors("the template has mistakes:");
    draft.replace_data();
  } catch (const JudgeError& error) {
    tell(fmt::format("judge: warning: there is no data until 'judge generate' runs: {}",
                     error.what()));
  }
}

std::string next_steps(const fs::path& folder) {
  if (!fs::exists(folder / package::recipes_file)) {
    return "  1. Write the tests in tests/, and their points in judge.yaml.\n"
           "  2. Replace solution/, starter/, submissions/ and statement/.\n"
           "  3. In that folder, run 'judge verify .'.\n"
           "The manual's unit-tests.md describes each part.\n";
  }
  const char* first =
      fs::exists(folder / "generators/reference.cpp") ? "State the rules in rules/rules.hpp"
      : fs::exists(folder / "rules") ? "Read the input in rules/ and an answer in output_validator/"
      : fs::exists(folder / "output_validator")
          ? "Adapt input_validators/, and the interactor in output_validator/"
          : "State the input's bounds in input_validators/";
  return fmt::format(
      "  1. {}.\n"
      "  2. Replace the solutions in submissions/, and rewrite problem.yaml and statement/.\n"
      "  3. List the tests in generators/generators.yaml, and adapt the generator beside it.\n"
      "  4. In that folder, run 'judge generate .' and then 'judge verify .'.\n"
      "The manual's authoring.md walks through an example.\n",
      first);
}

Exit start(const NewOptions& options) {
  const fs::path folder = options.folder;
  authoring::write_new_package(
      Installation::of_this_program().starter() / options.template_name.value_or("search"),
      options.language.value_or("cpp"), options.subtasks, folder);
  if (fs::exists(folder / package::recipes_file) && !fs::exists(folder / "data/secret")) {
    make_first_data(options);
  }
  print(fmt::format("Wrote a working package to {}. To make it your own problem:\n{}",
                    one_line(options.folder), next_steps(folder)));
  return Exit::success;
}

}  // namespace

void declare_new(Arguments& arguments) {
  auto* options =
      arguments.command(start, "new", "Start a problem package from a small working one",
                        {"new roads --template optimal --language python3 --subtasks 30,70",
                         "new sums --template exact", "new knight"});
  arguments.required("DIR", options->folder, "A new or empty folder");
  arguments.option("--template NAME", options->template_name,
                   "The kind of problem: search (default), exact, any-answer, optimal, interactive "
                   "or unit-tests",
                   {"search", "exact", "any-answer", "optimal", "interactive", "unit-tests"});
  arguments.option("--language ID", options->language,
                   "That of its programs: cpp (default) or python3", {"cpp", "python3"});
  arguments.option("--subtasks POINTS", options->subtasks,
                   "The points of each subtask, such as 30,30,40");
  options->host.declare(arguments);
}

}  // namespace judge::cli
