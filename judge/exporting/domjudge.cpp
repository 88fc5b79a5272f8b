
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "exporting/formats.hpp"
#include "exporting/standalone.hpp"
#include "statement/statement.hpp"

namespace judge::exporting {
namespace {

std::optional<fs::path> pdf_statement(const Problem& problem) {
  const Strings languages = statement::languages_of(problem);
  for (const auto& [language, path] : problem.materials.statements) {
    if (language == languages.at(0) && path.extension() == ".pdf") return path;
  }
  return std::nullopt;
}

/// It builds the first source that it finds, with every file in one folder.
void refuse_unbuildable_checker(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  const Program* program = problem.interactor() ? problem.interactor() : problem.checker();
  if (!program) return;
  std::size_t sources = 0;
  for (const SourceFile& file : writer.standalone(*program).files) {
    if (file.name == "build" || file.name == "run") return;
    if (is_c_or_cpp_source(file.name) || file.name.ends_with(".py") ||
        file.name.ends_with(".java")) {
      ++sources;
    }
  }
  if (sources == 1) return;
  writer.refuse(fmt::format(
      "DOMjudge needs {} to be one source in C, C++, Java or Python, or to have a build script",
      program->name));
}

}  // namespace

Strings domjudge_names(const PackageWriter& writer, Strings names) {
  if (!writer.problem.scoring) return names;
  const TestGroup& secret = *find_group(*writer.problem.scoring, "secret");
  const bool is_scored_by_checker = writer.checker_mentions("score.txt");
  for (const TestGroup& group : secret.groups.empty() ? std::vector{secret} : secret.groups) {
    const bool adds_up_tests = group.aggregation == Aggregation::sum && group.end - group.begin > 1;
    const std::size_t width = std::to_string(group.end - group.begin).size();
    const bool is_nested = std::any_of(
        names.begin() + std::ptrdiff_t(group.begin), names.begin() + std::ptrdiff_t(group.end),
        [&](const std::string& name) { return fs::path(name).parent_path() != group.name; });
    for (std::size_t i = group.begin; i < group.end; ++i) {
      std::string leaf = fs::path(names[i]).filename();
      if (is_nested) leaf = fmt::format("{:0{}}-{}", i - group.begin + 1, width, leaf);
      names[i] = group.name + "/" + leaf;
      if (adds_up_tests && !is_scored_by_checker) names[i] += "/" + leaf;
    }
  }
  return names;
}

void write_for_domjudge(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  refuse_unbuildable_checker(writer);
  if (!problem.rules.included_files.empty()) writer.refuse("DOMjudge has no include/");
  if (const auto pdf = pdf_statement(problem)) return writer.copy(*pdf, "problem.pdf");
  if (problem.materials.statements.empty()) return;
  const statement::Statement shown = statement::render(problem);
  for (const std::string& note : shown.notes) writer.note(note);
  if (!shown.files.empty())
    return writer.copy(problem.materials.statements.find(shown.language)->second, "problem.html");
  writer.put("problem.html", statement::offline_page(shown.title, shown.html).text);
}

void note_domjudge_differences(PackageWriter& writer, const Strings& names) {
  const Problem& problem = writer.problem;
  Strings faults;
  if (problem.scoring && problem.interactor() && writer.checker_mentions("score.txt")) {
    faults.emplace_back("take the interactor for a checker");
  }
  if (domjudge_names(writer, names) != names) faults.emplace_back("give other scores");
  if (!problem.rules.included_files.empty()) faults.emplace_back("ignore include/");
  if (const auto pdf = pdf_statement(problem)) {
    writer.copy(*pdf, "problem.pdf");
  } else if (!problem.materials.statements.empty()) {
    faults.emplace_back("show no statement");
  }
  if (faults.empty()) return;
  writer.note(fmt::format("for DOMjudge, add '--site domjudge': with this copy it would {}",
                          join(faults, ", and ")));
}

}  // namespace judge::exporting
