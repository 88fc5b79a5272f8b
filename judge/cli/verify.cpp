#include "authoring/verify/verify.hpp"

#include <fmt/core.h>

#include "cli/authoring_reports/reports.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace judge::cli {
namespace {

struct VerifyOptions {
  std::string problem;
  ProblemOptions reading;
  HostOptions host;
};

Exit run(const VerifyOptions& options) {
  Diagnostics diagnostics;
  Problem problem = options.reading.read(options.problem, diagnostics, {.only_judges = true});
  diagnostics.throw_errors(fmt::format("the package '{}' cannot be read:", options.problem));

  const auto engine = options.host.start(problem);
  settle_time_limit(engine->scheduler, problem);
  const authoring::Verification verification = authoring::verify(
      engine->scheduler, problem, diagnostics,
      [](const std::string& stage) { return std::make_unique<ProgressBar>(stage); });
  print(verification_text(problem.name, verification, output_style()));
  return verification.is_sound() ? Exit::success : Exit::finding;
}

Action declare_verify(Arguments& arguments) {
  const auto options = std::make_shared<VerifyOptions>();
  arguments.required("PROBLEM", options->problem, problem_help);
  options->reading.declare(arguments);
  options->host.declare(arguments);
  return [options] { return run(*options); };
}

}  // namespace

Subcommand verify_command() {
  return {"verify",
          "Report everything that is wrong with a package",
          {"verify pots", "verify ./my-problem --time-limit 2"},
          declare_verify};
}

}  // namespace judge::cli
