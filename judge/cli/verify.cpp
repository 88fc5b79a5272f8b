#include "authoring/verify/verify.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "report/text/text.hpp"

namespace judge::cli {
namespace {

constexpr std::size_t max_line = 1500;

std::string other_tests(const Strings& tests) {
  constexpr std::size_t named = 6;
  if (tests.size() < 2) return "";
  const std::size_t others = tests.size() - 1;
  const Strings names(tests.begin() + 1, tests.begin() + 1 + std::min(others, named));
  return fmt::format("  Likewise: {}{}\n", one_line(join(names, ", "), max_line),
                     others > named ? fmt::format(" and {} more", others - named) : "");
}

std::string finding_text(const authoring::Finding& finding, report::Style style) {
  std::string text = fmt::format(
      "{}  {}\n", style.paint(Verdict::wa, "wrong"),
      one_line(to_string(Diagnostic{Severity::error, finding.place, finding.message}), max_line));
  for (const authoring::Excerpt& shown : finding.excerpts)
    text += report::text_block(shown.heading, shown.text);
  return text + other_tests(finding.tests);
}

/// What was proved, what was not tried, each finding in full, and then the conclusion.
std::string verification_text(std::string_view problem, const authoring::Verification& verification,
                              report::Style style) {
  std::string text;
  for (const std::string& claim : verification.proved) {
    text += fmt::format("{}  {}\n", style.paint(Verdict::ac, "ok"), one_line(claim));
  }
  if (!verification.not_tried.empty()) text += "\n";
  for (const authoring::Omission& omission : verification.not_tried) {
    text += fmt::format("{}  {}: {}\n", style.paint(Verdict::skipped, "not tried"),
                        one_line(omission.what), one_line(omission.why));
  }
  for (const authoring::Finding& finding : verification.findings)
    text += "\n" + finding_text(finding, style);

  const std::string conclusion =
      !verification.is_sound() ? "is unsound: " + counted(verification.findings.size(), "finding")
      : verification.not_tried.empty() ? "is sound"
                                       : "is sound, as far as it was tried";
  return text + "\n" + style.bold(fmt::format("{} {}", one_line(problem), conclusion)) + "\n";
}

Exit verify(const OneProblemOptions& options) {
  Diagnostics diagnostics;
  Problem problem = options.reading.read(options.problem, diagnostics, {.only_judges = true});
  diagnostics.throw_errors(fmt::format("the package '{}' cannot be read:", options.problem));

  const auto engine = options.host.start(problem);
  settle_time_limit(engine->scheduler, problem);
  const authoring::Verification verification =
      authoring::verify(engine->scheduler, problem, diagnostics, progress_bar);
  print(verification_text(problem.name, verification, output_style()));
  return verification.is_sound() ? Exit::success : Exit::finding;
}

}  // namespace

void declare_verify(Arguments& arguments) {
  auto* options =
      arguments.command(verify, "verify", "Report everything that is wrong with a package",
                        {"verify pots", "verify ./my-problem --time-limit 2"});
  arguments.required("PROBLEM", options->problem, problem_help);
  options->reading.declare(arguments);
  options->host.declare(arguments);
}

}  // namespace judge::cli
