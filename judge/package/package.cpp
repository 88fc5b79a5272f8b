#include "package/package.hpp"

#include <fmt/core.h>

#include <set>

#include "package/reading.hpp"

namespace judge {
namespace {

/// Reading on without these would give grades that the author did not mean.
void refuse_unsupported_folders(const Reading& reading) {
  constexpr std::pair<const char*, const char*> folders[] = {
      {"include", "files included with every submission are not supported yet"},
      {"static_validator", "static validators are not supported yet"},
      {"output_validators",
       "this is the legacy name; in 2025-09 the checker is output_validator/"}};
  for (const auto& [name, reason] : folders) {
    const Entry entry = reading.scan(name);
    if (entry.is_folder() && !entry.children.empty()) reading.diagnostics.error({name}, reason);
  }
}

void read_checker(const Reading& reading) {
  const Entry folder = reading.scan("output_validator");
  if (!folder) return;
  reading.problem.checker = program_at(folder);
  if (!expect_folder(folder, reading.diagnostics)) return;
  warn_of_ignored(folder, reading.diagnostics);
  if (folder.children.empty()) {
    reading.diagnostics.error({folder.name},
                              "this holds no program; remove it to use the default comparison");
  }
  for (const char* script : {"build", "run"}) {
    if (!folder[script].is_file()) continue;
    reading.diagnostics.error({folder[script].name}, "build and run scripts are not supported yet");
  }
}

/// No grade depends on it, so one that cannot be used is only a warning.
void read_visualizer(const Reading& reading) {
  const Entry folder = reading.scan("output_visualizer");
  if (!folder.is_folder() || folder.children.empty()) return;
  if (folder["build"].is_file() || folder["run"].is_file()) {
    reading.diagnostics.warning({folder.name},
                                "build and run scripts are not supported yet, so nothing is drawn");
    return;
  }
  reading.problem.visualizer = program_at(folder);
}

void read_input_validators(const Reading& reading) {
  const Entry folder = reading.scan("input_validators");
  if (!expect_folder(folder, reading.diagnostics)) return;
  warn_of_ignored(folder, reading.diagnostics);
  std::set<fs::path> names;
  for (const Entry& entry : folder.children) {
    reading.problem.input_validators.push_back(program_at(entry));
    if (names.insert(entry.path.stem()).second) continue;
    reading.diagnostics.warning({entry.name}, fmt::format("another input validator is called '{}'",
                                                          entry.path.stem().string()));
  }
}

void read_statements(const Reading& reading) {
  const Entry folder = reading.scan("statement");
  for (const Entry& entry : folder.children) {
    const fs::path stem = entry.path.stem();
    if (entry.is_file() && stem.stem() == "problem" && stem.has_extension() &&
        contains(Strings{".md", ".tex", ".pdf"}, entry.path.extension().string())) {
      reading.problem.statements.emplace(stem.extension().string().substr(1), entry.path);
    }
  }
}

}  // namespace

Problem read_package(const fs::path& folder, Diagnostics& diagnostics, const ReadOptions& options) {
  Problem problem;
  std::error_code error;
  problem.root = fs::canonical(folder, error);
  if (error || !fs::is_directory(problem.root, error)) {
    diagnostics.error({folder}, error ? error.message() : "a package must be a folder");
    return problem;
  }
  problem.name = problem.title = problem.root.filename();

  const Reading reading{problem, diagnostics, options};
  if (!read_problem_yaml(reading)) return problem;
  read_judge_yaml(reading);
  refuse_unsupported_folders(reading);
  read_checker(reading);
  read_visualizer(reading);
  read_input_validators(reading);
  read_statements(reading);
  read_test_data(reading);
  read_examples(reading);
  return problem;
}

}  // namespace judge
