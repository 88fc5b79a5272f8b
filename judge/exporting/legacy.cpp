#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "exporting/icpc_parts.hpp"
#include "exporting/tex.hpp"
#include "exporting/writers.hpp"
#include "package/constants.hpp"
#include "package/package.hpp"

namespace judge {
namespace {

void state_differences(Parcel& parcel) {
  const Problem& problem = parcel.problem;
  refuse_test_extras(parcel);
  if (problem.passes > 1) parcel.refuse("it has no multi-pass problems");
  if (problem.included_files.contains("default")) parcel.refuse("it has no include/default");
  if (!problem.io.input.empty() || !problem.io.output.empty()) {
    if (problem.io.mode == IoMode::files) parcel.refuse("it cannot require named files");
    parcel.note("named files are lost: submissions must use the standard streams");
  }
  if (!problem.languages.empty()) parcel.note("'languages' is lost: any language is allowed");
  if (problem.allows_file_writing) parcel.note("'allow_file_writing' is lost");
  if (parcel.metadata()["embargo_until"]) parcel.note("'embargo_until' is lost");
  parcel.note("DOMjudge reads the time limit from .timelimit; Kattis derives its own");
}

std::string problem_yaml(const Parcel& parcel, const std::string& flags) {
  const Problem& problem = parcel.problem;
  std::string text = "name: " + yaml_text(problem.title) + "\n" + provenance(parcel);
  if (!authors(parcel).empty()) text += "author: " + yaml_text(authors(parcel)) + "\n";
  if (problem.scoring) text += "type: scoring\n";
  if (problem.checker || problem.interactor) {
    text += fmt::format("validation: custom{}{}\n", problem.interactor ? " interactive" : "",
                        problem.scoring && parcel.checker_mentions("score.txt") ? " score" : "");
  }
  if (!flags.empty()) text += "validator_flags: " + yaml_text(flags) + "\n";
  return text + "limits:\n" + size_limits(problem);
}

/// From U+0340 on, past the Latin letters that pdflatex sets without a further package.
bool needs_fonts(std::string_view text) {
  return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0xCD && byte != 0xE2; });
}

void write_statement(Parcel& parcel, const std::string& language, const fs::path& path) {
  const Problem& problem = parcel.problem;
  const std::string stem = "problem_statement/problem." + language;
  if (path.extension() == ".pdf") return parcel.copy(path, stem + ".pdf");
  std::string text = substitute(read_file(path), problem.constants, max_program_size);
  const std::string title =
      problem.titles.contains(language) ? problem.titles.at(language) : problem.title;
  if (path.extension() == ".md") {
    const TexStatement tex = markdown_to_tex(title, text);
    for (const std::string& kind : tex.unconverted) {
      parcel.note(fmt::format("{}.tex: not converted from Markdown: {}", stem, kind));
    }
    text = tex.text;
    if (needs_fonts(text)) parcel.note(stem + ".tex needs a TeX set-up with fonts for its script");
  }
  for (const auto& [name, value] : problem.constants) {
    text = replace_all(text, fmt::format("\\constant{{{}}}", name), value);
  }
  // The later format lets the name come from problem.yaml.
  const std::string heading = markdown_to_tex(title, "").text;
  text = contains(text, "\\problemname") ? replace_all(text, "\\problemname{}", heading)
                                         : heading + text;
  parcel.put(stem + ".tex", text);
}

/// The format allows one a language, and prefers TeX.
void write_statements(Parcel& parcel) {
  std::set<std::string> written;
  for (const char* ending : {".tex", ".md", ".pdf"}) {
    for (const auto& [language, path] : parcel.problem.statements) {
      if (path.extension() != ending || !written.insert(language).second) continue;
      write_statement(parcel, language, path);
      copy_statement_aids(parcel, path, "problem_statement");
    }
  }
}

/// Whether it can fail a test and still earn points, which the format calls accepted.
bool may_score(const Problem& problem, const Example& example) {
  const TestGroup* secret = problem.scoring ? find_group(*problem.scoring, "secret") : nullptr;
  return secret != nullptr && secret->aggregation == Aggregation::sum &&
         std::ranges::none_of(example.expectations, [](const Expectation& expected) {
           return expected.scope.empty() && expected.score && expected.score->most == 0;
         });
}

bool opens_named_files(const NamedFiles& io, const Source& source) {
  return std::ranges::any_of(source.files, [&](const SourceFile& file) {
    const auto opens = [&](const std::string& name) {
      return !name.empty() && contains(file.bytes, '"' + name + '"');
    };
    return opens(io.input) || opens(io.output);
  });
}

void write_example(Parcel& parcel, const Example& example) {
  const Problem& problem = parcel.problem;
  const Program& program = example.program;
  const Source source = load_program(problem, program);
  const auto leave_out = [&](std::string_view reason) {
    parcel.note(fmt::format("{} is left out: {}", program.name, reason));
  };
  std::string category = example.category;
  if (category != "accepted" && may_score(problem, example)) {
    category = "partially_accepted";
    parcel.note(
        "submissions that may earn points are in partially_accepted/; move any that earn 0");
  } else if (!contains(Strings{"accepted", "wrong_answer", "time_limit_exceeded", "run_time_error"},
                       category)) {
    return leave_out("the format has no such folder");
  }
  if (opens_named_files(problem.io, source)) return leave_out("it opens the named files");
  if (!program.entry_point.empty()) return leave_out("the format cannot name its entry point");
  const fs::path folder = fs::path("submissions") / category;
  if (fs::exists(parcel.folder / folder / source.name)) return leave_out("its name is taken");
  parcel.put_under(folder, program, source);
}

}  // namespace

void write_legacy(Parcel& parcel) {
  state_differences(parcel);
  parcel.put("problem.yaml", problem_yaml(parcel, write_legacy_data(parcel)));
  parcel.put(".timelimit", fmt::format("{}\n", parcel.problem.limits.time.count()));
  write_jury_files(parcel, "output_validators/checker");
  write_statements(parcel);
  for (const Example& example : parcel.problem.examples) write_example(parcel, example);
}

}  // namespace judge
