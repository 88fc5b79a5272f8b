#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "exporting/domjudge.hpp"
#include "exporting/formats.hpp"
#include "exporting/icpc_parts.hpp"
#include "exporting/tex.hpp"

namespace judge::exporting {
namespace {

void state_differences(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  refuse_test_extras(writer);
  if (problem.passes() > 1) writer.refuse("it has no multi-pass problems");
  if (problem.rules.included_files.contains("default")) writer.refuse("it has no include/default");
  if (problem.io().names_any()) {
    if (problem.io().mode == IoMode::files) writer.refuse("it cannot require named files");
    writer.note("named files are lost: submissions must use the standard streams");
  }
  if (!problem.languages.empty()) writer.note("'languages' is lost: any language is allowed");
  if (problem.rules.allows_file_writing) writer.note("'allow_file_writing' is lost");
  if (writer.metadata()["embargo_until"]) writer.note("'embargo_until' is lost");
}

std::string problem_yaml(const PackageWriter& writer, const std::string& flags, Format site) {
  const Problem& problem = writer.problem;
  std::string text = "name: " + yaml_text(problem.title) + "\n" + provenance(writer);
  if (!authors(writer).empty()) text += "author: " + yaml_text(authors(writer)) + "\n";
  if (problem.scoring) text += "type: scoring\n";
  if (problem.has_output_validator()) {
    // DOMjudge reads score.txt unasked, and with this word it knows no interactor.
    const bool says_score = problem.scoring && writer.checker_mentions("score.txt") &&
                            !(site == Format::domjudge && problem.interactor());
    text += fmt::format("validation: custom{}{}\n", problem.interactor() ? " interactive" : "",
                        says_score ? " score" : "");
  }
  if (!flags.empty()) text += "validator_flags: " + yaml_text(flags) + "\n";
  return text + "limits:\n" + size_limits(problem);
}

void write_statement(PackageWriter& writer, const std::string& language, const fs::path& path) {
  const Problem& problem = writer.problem;
  const std::string stem = "problem_statement/problem." + language;
  if (path.extension() == ".pdf") return writer.copy(path, stem + ".pdf");
  std::string text = tex_statement(writer, language, path, stem + ".tex");
  for (const auto& [name, value] : problem.jury.constants) {
    text = replace_all(text, fmt::format("\\constant{{{}}}", name), value);
  }
  // The later format lets the name come from problem.yaml.
  const std::string heading = markdown_to_tex(title_in(problem, language), "").text;
  text = contains(text, "\\problemname") ? replace_all(text, "\\problemname{}", heading)
                                         : heading + text;
  writer.put(stem + ".tex", text);
}

/// The format allows one a language, and prefers TeX.
void write_statements(PackageWriter& writer) {
  std::set<std::string> written;
  for (const char* ending : {".tex", ".md", ".pdf"}) {
    for (const auto& [language, path] : writer.problem.materials.statements) {
      if (path.extension() != ending || !written.insert(language).second) continue;
      write_statement(writer, language, path);
      copy_statement_aids(writer, path, "problem_statement");
    }
  }
}

/// Whether it can fail a test and still earn points, which the format calls accepted.
bool may_score(const Problem& problem, const JurySolution& solution) {
  const TestGroup* secret = problem.scoring ? find_group(*problem.scoring, "secret") : nullptr;
  return secret != nullptr && secret->aggregation == Aggregation::sum &&
         std::ranges::none_of(solution.expectations, [](const Expectation& expected) {
           return expected.scope.empty() && expected.score && expected.score->most == 0;
         });
}

void write_solution(PackageWriter& writer, const JurySolution& solution, Format site) {
  const Problem& problem = writer.problem;
  const Program& program = solution.program;
  const Source source = portable_solution(problem, program);
  const auto leave_out = [&](std::string_view reason) {
    writer.note(fmt::format("{} is left out: {}", program.name, reason));
  };
  if (site != Format::domjudge && leave_out_for_pypy(writer, program)) return;
  std::string category = solution.category;
  if (category != "accepted" && may_score(problem, solution)) {
    category = "partially_accepted";
    writer.note(fmt::format("{} is in partially_accepted/, as it may earn points", program.name));
  } else if (!contains(Strings{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"},
                       category)) {
    return leave_out("the format has no such folder");
  }
  if (opens_named_files(problem.io(), source)) return leave_out("it opens the named files");
  if (!program.entry_point.empty()) return leave_out("the format cannot name its entry point");
  const fs::path folder = fs::path("submissions") / category;
  if (fs::exists(writer.folder / folder / source.name)) return leave_out("its name is taken");
  writer.put_under(folder, program, source);
}

}  // namespace

void write_legacy(PackageWriter& writer, Format site) {
  state_differences(writer);
  Strings names = data_names(writer.problem);
  if (site == Format::domjudge) {
    names = domjudge_names(writer, names);
    write_for_domjudge(writer);
  } else {
    writer.note("DOMjudge reads the time limit from .timelimit; Kattis derives its own");
    if (writer.problem.scoring) {
      writer.note(
          "scores stay the same, but the format calls a submission accepted if it earns any");
    }
    note_domjudge_differences(writer, names);
  }
  writer.put("problem.yaml", problem_yaml(writer, write_legacy_data(writer, names), site));
  writer.put(".timelimit", fmt::format("{}\n", writer.problem.limits.time.count()));
  write_jury_files(writer, "output_validators/checker");
  write_statements(writer);
  for (const JurySolution& solution : writer.problem.authoring.solutions)
    write_solution(writer, solution, site);
}

}  // namespace judge::exporting
