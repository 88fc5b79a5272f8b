#include <fmt/core.h>

#include <set>

#include "package/reading.hpp"

namespace judge {
namespace {

constexpr std::string_view language_codes =
    "default ada algol68 apl bash c cgmp cobol cpp cppgmp crystal csharp d dart elixir erlang "
    "forth fortran fsharp gerbil go haskell java javaalgs4 javascript julia kotlin lisp lua "
    "modula2 "
    "nim objectivec ocaml octave odin pascal perl php prolog python2 python3 python3numpy racket "
    "ruby rust scala simula smalltalk snobol swift typescript visualbasic zig";

/// The programs in a folder that holds one in each file or folder.
std::vector<Program> programs_in(const Entry& folder, const Reading& reading) {
  std::vector<Program> programs;
  if (!expect_folder(folder, reading.diagnostics)) return programs;
  warn_of_ignored(folder, reading.diagnostics);
  for (const Entry& entry : folder.children) {
    // BAPCtools leaves its templates behind.
    if (!entry.name.ends_with(".template")) programs.push_back(program_at(entry));
  }
  return programs;
}

std::optional<Program> only_program_in(const Entry& folder, const Reading& reading) {
  const std::vector<Program> programs = programs_in(folder, reading);
  if (programs.size() > 1) {
    reading.diagnostics.error({folder.name},
                              "several programs here are not supported; if these files are one "
                              "program, put them in a folder");
  }
  return programs.empty() ? std::nullopt : std::optional(programs[0]);
}

std::optional<Program> folder_as_program(const Entry& folder, const Reading& reading) {
  if (!folder) return std::nullopt;
  if (!expect_folder(folder, reading.diagnostics)) return program_at(folder);
  warn_of_ignored(folder, reading.diagnostics);
  if (folder.children.empty()) {
    reading.diagnostics.error({folder.name},
                              "this holds no program; remove it to use the default comparison");
  }
  const bool is_nested = folder.children.size() == 1 && folder.children[0].is_folder();
  return program_at(is_nested ? folder.children[0] : folder);
}

std::optional<Program> find_validator(const Metadata& metadata, const Reading& reading) {
  const Entry folder = reading.scan("output_validator");
  const Entry older = reading.scan("output_validators");
  if (older.children.empty()) {
    if (!folder || metadata.is_custom.value_or(true)) return folder_as_program(folder, reading);
    reading.diagnostics.error({folder.name},
                              "problem.yaml asks for the default comparison; it needs "
                              "'problem_format_version: 2025-09' or 'validation: custom'");
  } else if (metadata.version == Version::current || folder) {
    reading.diagnostics.error(
        {older.name}, "this is the legacy name; in 2025-09 the checker is output_validator/");
    return folder_as_program(folder, reading);
  } else if (metadata.is_custom.value_or(true)) {
    return only_program_in(older, reading);
  } else {
    reading.diagnostics.warning({older.name}, "left out: problem.yaml lacks 'validation: custom'");
  }
  return std::nullopt;
}

void read_validator(const Metadata& metadata, const Reading& reading) {
  Problem& problem = reading.problem;
  const std::optional<Program> validator = find_validator(metadata, reading);
  (metadata.is_interactive ? problem.interactor : problem.checker) = validator;
  const bool is_needed =
      metadata.is_custom.value_or(false) || metadata.is_interactive || problem.passes > 1;
  if (validator || !is_needed) return;
  reading.diagnostics.error(
      {metadata.version == Version::legacy ? "output_validators" : "output_validator"},
      "problem.yaml calls for an output validator, but there is none");
}

void read_input_validators(Version version, const Reading& reading) {
  std::vector<Program>& validators = reading.problem.input_validators;
  validators = programs_in(reading.scan("input_validators"), reading);
  if (version != Version::current) {
    for (Program& program : programs_in(reading.scan("input_format_validators"), reading)) {
      validators.push_back(std::move(program));
    }
  }
  std::set<fs::path> names;
  for (const Program& validator : validators) {
    if (names.insert(validator.path.stem()).second) continue;
    reading.diagnostics.warning(
        {validator.name},
        fmt::format("another input validator is called '{}'", validator.path.stem().string()));
  }
}

void read_included_files(const Reading& reading) {
  const Entry include = reading.scan("include");
  if (!expect_folder(include, reading.diagnostics)) return;
  const Strings codes = split_words(language_codes);
  const auto refuse = [&](std::string_view leaf) {
    reading.diagnostics.error({fmt::format("include/{}", leaf)},
                              "this must be a folder named 'default', or by a language's code such "
                              "as 'cpp' or 'python3'" +
                                  did_you_mean(leaf, codes));
  };
  for (const std::string& leaf : include.ignored) {
    if (!leaf.starts_with('.')) refuse(leaf);
  }
  auto& folders = reading.problem.included_files;
  for (const Entry& entry : include.children) {
    if (entry.is_file() || !contains(codes, entry.leaf())) {
      refuse(entry.leaf());
    } else if (!entry.file_names().empty()) {
      warn_of_ignored(entry, reading.diagnostics);
      folders.emplace(entry.leaf(), program_at(entry));
    }
  }
  // The format has one code for Python 3, whichever interpreter runs it.
  if (folders.contains("python3")) folders.emplace("pypy3", folders.at("python3"));
}

}  // namespace

void read_programs(const Metadata& metadata, const Reading& reading) {
  read_validator(metadata, reading);
  read_input_validators(metadata.version, reading);
  read_included_files(reading);
  if (metadata.version != Version::current) {
    reading.problem.grader = only_program_in(reading.scan("graders"), reading);
  }
  if (const Entry folder = reading.scan("output_visualizer"); !folder.children.empty()) {
    reading.problem.visualizer = program_at(folder);
  }
  if (const Entry folder = reading.scan("static_validator"); !folder.children.empty()) {
    reading.diagnostics.error({folder.name}, "static validators are not supported yet");
  }
}

}  // namespace judge
