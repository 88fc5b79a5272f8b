#include <fmt/core.h>

#include <algorithm>

#include "authoring/stress/save_case.hpp"
#include "cli/authoring_reports/reports.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "intake/intake.hpp"
#include "package/recipes.hpp"

namespace judge::cli {
namespace {

constexpr double default_hardening_seconds = 120;
constexpr std::size_t default_draws = 400;

struct HardenArguments {
  std::string problem;
  std::optional<std::string> submissions;
  std::optional<double> seconds;
  std::optional<std::size_t> draws;
  std::optional<std::size_t> seed;
  bool save = false;
  bool json = false;
  ProblemOptions reading;
  HostOptions host;
};

/// A package may start with its samples alone.
Problem open_to_harden(const HardenArguments& options) {
  Diagnostics unheard;
  const Problem first = options.reading.read(options.problem, unheard, {.needs_data = false});
  const auto is_sample = [](const TestCase& test) { return test.name.starts_with("sample/"); };
  const bool has_only_samples = !first.tests.empty() && std::ranges::all_of(first.tests, is_sample);
  Problem problem = options.reading.open(options.problem, {.needs_data = !has_only_samples});
  if (problem.unit_tests()) {
    throw InputError(fmt::format("'judge harden' needs inputs and outputs, but {} has unit tests",
                                 problem.name));
  }
  grading::require_plain_outputs(problem, "judge harden");
  if (options.save) require_own_folder(problem, "--save");
  return problem;
}

std::vector<Source> programs_handed_in(const std::string& path, const Problem& problem,
                                       const toolchain::LanguageTable& languages) {
  std::vector<Source> sources;
  for (const Student& student :
       intake::read_submissions(path, {&problem}, languages, {}).students) {
    Source source = student.work.at(0).source;
    if (source.files.empty()) continue;
    source.name = printable(fmt::format("{}'s {}", student.id, source.name));
    sources.push_back(std::move(source));
  }
  return sources;
}

Exit harden(const HardenArguments& options) {
  Problem problem = open_to_harden(options);
  const authoring::Subtasks subtasks = authoring::subtasks_to_fill(problem);
  grading::Languages languages = options.host.load_languages();
  authoring::HardenOptions wanted{options.seed.value_or(1),
                                  Seconds(options.seconds.value_or(default_hardening_seconds)),
                                  options.draws.value_or(default_draws)};
  std::vector<fs::path> secrets{problem.root};
  if (options.submissions) {
    wanted.submissions = programs_handed_in(*options.submissions, problem, languages.all);
    secrets.emplace_back(*options.submissions);
  }

  const auto engine = options.host.start(std::move(languages), std::move(secrets));
  settle_time_limit(engine->scheduler, problem);
  const grading::Prepared prepared = grading::PreparedProblem::of(problem);
  const authoring::Hardening result = [&] {
    ProgressBar progress("Hardening");
    return authoring::harden(engine->pool, prepared, subtasks, wanted, progress);
  }();

  Strings saved;
  const auto report = [&] {
    print(options.json ? hardening_json(result, saved)
                       : hardening_text(result, saved, output_style()));
  };
  try {
    if (options.save) {
      saved =
          authoring::save_cases(problem, subtasks, result.tests, package::hardening_case_prefix);
    }
  } catch (const std::exception&) {
    report();  // It took minutes to find.
    throw;
  }
  report();
  return result.bugs.empty() ? Exit::success : Exit::finding;
}

Action declare_harden(Arguments& arguments) {
  const auto options = std::make_shared<HardenArguments>();
  arguments.required("PROBLEM", options->problem, problem_help);
  arguments.flag("--save", options->save, "Add a few tests that catch all that was found");
  arguments.option("--submissions PATH", options->submissions,
                   "A class's programs: those that pass the tests are suspected too");
  arguments.number("--seconds S", options->seconds, 0.01, 1e7,
                   "The most time to take (default: 120)");
  arguments.whole("--draws N", options->draws, 1, 1'000'000,
                  "Inputs to draw from the generators (default: 400)");
  arguments.whole("--seed N", options->seed, 0, SIZE_MAX, "Chooses the inputs (default: 1)");
  arguments.flag("--json", options->json, "Print the result as JSON");
  options->reading.declare(arguments);
  options->host.declare(arguments);
  return [options] { return harden(*options); };
}

}  // namespace

Subcommand harden_command() {
  return {"harden",
          "Find the bugs that a problem's tests miss, and tests that catch them",
          {"harden ./my-problem", "harden ./my-problem --save --seconds 300",
           "harden ./my-problem --submissions moodle.zip"},
          declare_harden};
}

}  // namespace judge::cli
